import pytest

from pentacade.kit.geometry import Rect
from pentacade.kit.theme import HEADING
from pentacade.kit.widgets import Button, TopBar

NOTICE = "This game could not be saved, so it goes on without saving."


def show(driver, text=NOTICE):
    driver.app.toast(text)
    driver.advance(0.5)
    driver.draw()
    return driver.app.toasts.plate


@pytest.mark.parametrize(("size", "touch"), [((1280, 720), False), ((360, 640), True)])
def test_a_notice_keeps_clear_of_headings_and_controls(driver, scene, size, touch):
    driver.turn(size, touch)
    bar = TopBar(scene, "Yahtzee", on_back=print)
    button = scene.add(Button((0, 150, size[0], 200), "Roll", print))
    heading = Rect(size[0] / 2, 100, 70, 20)

    def card(canvas):
        canvas.text("Upper", heading.midleft, 24, font=HEADING)

    scene.draw = lambda canvas: canvas.layer("card", canvas.design, card)
    plate = show(driver)
    assert Rect((0, 0), size).contains(plate)
    assert plate.collidelist([heading, button.rect, bar.back.rect]) == -1
    assert driver.app.announcements[-1] == NOTICE


def test_a_notice_keeps_clear_of_a_picture_that_matters(driver, scene):
    scene.keep_clear = [(0, 0, 1280, 400)]
    assert 400 <= show(driver).top < 460


def test_a_notice_finds_a_new_place_when_the_device_is_turned(driver):
    assert show(driver).right > 360
    driver.turn((360, 640))
    driver.draw()
    assert Rect(0, 0, 360, 640).contains(driver.app.toasts.plate)


def test_a_tap_on_a_notice_sends_it_away_and_presses_nothing(driver, scene):
    scene.add(Button((0, 0, 1280, 720), "Quit", scene.noting("quit")))
    driver.click(show(driver).center)
    driver.advance(0.3)
    assert (scene.heard, driver.app.toasts.showing) == ([], "")
