"""The kit under a finger."""

import pytest

from pentacade.kit.faces import numbered
from pentacade.kit.geometry import Rect
from pentacade.kit.layout import across, grid
from pentacade.kit.modal import Modal
from pentacade.kit.platform.drawing import Text
from pentacade.kit.widgets import (
    ROW,
    Button,
    Chip,
    Chooser,
    Paged,
    PlayerStrip,
    TopBar,
    strip_height,
)
from tests.window.pixels import painted
from tools.screens.check import faults

PHONE, SIDEWAYS = (360, 640), (720, 400)


@pytest.fixture(autouse=True)
def phone(driver):
    driver.turn(PHONE)


def test_an_area_is_cut_into_shares_with_gaps_between():
    assert across((10, 0, 108, 50), (2, 3)) == [(10, 0, 40, 50), (58, 0, 60, 50)]
    assert grid((0, 0, 22, 22), 2, 2, gap=2)[2] == (0, 12, 10, 10)


def test_the_bar_follows_the_screen_and_drops_the_end_of_a_long_subtitle(driver, scene):
    subtitle = "Round 7 of 13 · Official rules, with jokers"
    buttons = dict.fromkeys(("on_back", "on_hint", "on_undo", "on_pause"), print)
    bar = TopBar(scene, "Yahtzee", subtitle, **buttons)
    assert driver.texts() == ["Yahtzee", "Round 7 of 13"]
    assert (list(faults(driver.app)), bar.sound.visible) == ([], False)
    driver.turn(SIDEWAYS)
    assert driver.texts() == ["Yahtzee", subtitle]
    assert (list(faults(driver.app)), bar.sound.visible) == ([], True)
    driver.turn((1280, 720), touch=False)
    assert {"Hint", "F1"} <= set(driver.texts())


def test_a_finger_leaves_no_ring_or_hover_until_a_key_is_used(driver, scene):
    button = scene.add(Button((20, 100, 200, 62), "Roll", print, shortcut="R"))
    driver.click(button)
    driver.advance(0.5)
    assert (button.hover, button.glow, driver.texts()) == (0, 0, ["Roll"])
    driver.press("Tab")
    driver.advance(0.5)
    assert button.glow == 1


def test_text_shrinks_to_the_smallest_size_and_no_further(driver, scene):
    def draw(canvas):
        canvas.text("A rather long line", (0, 50), 20, width=60)
        canvas.text("Small print", (0, 90), 9)

    scene.draw = draw
    driver.draw()
    assert [text.size for text in driver.platform.screen.frame.images(Text)] == [14, 14]


def test_a_row_puts_its_label_above_only_when_its_captions_need_the_width(scene):
    short = scene.add(Chooser(ROW, "Owl", {1: "Hints"}, 1, print))
    long = scene.add(Chooser(ROW, "Rules", {1: "Classic", 2: "Official, with jokers"}, 1, print))
    for row in (short, long):
        row.rect = Rect(8, 60, 344, row.height_in(344))
    assert (short.stacked, long.stacked, long.control.width) == (False, True, 344)
    assert long.height_in(700) == short.rect.height


def test_a_modal_fits_each_screen_in_turn(driver):
    driver.app.push(modal := Modal(driver.app, "Paused", (900, 600)))
    assert modal.panel == (8, 8, 344, 624)
    driver.turn(SIDEWAYS)
    assert (modal.panel, list(faults(driver.app))) == ((8, 8, 704, 384), [])


@pytest.mark.parametrize("size", [PHONE, (390, 844), (844, 390), (1024, 768)])
def test_a_backdrop_reaches_every_corner(driver, size):
    driver.turn(size)
    art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9">{}</svg>'.format(
        '<rect width="16" height="9" fill="#F00"/><rect x="8" width="8" height="9" fill="#00F"/>'
    )
    pixels = painted(lambda canvas: canvas.backdrop(art), size, layout=driver.app.layout)
    assert pixels.get_at((0, 0))[:3] == (255, 0, 0)
    assert pixels.get_at((size[0] - 1, size[1] - 1))[:3] == (0, 0, 255)


def listing(scene, count):
    paged = Paged(scene)
    paged.fill([Button(ROW, f"Game {number}", print) for number in range(count)])
    return paged


def shown(paged):
    return [int(item.label.split()[1]) for item in paged.items if item.visible]


def test_a_list_that_just_fits_has_no_pages(scene):
    (paged := listing(scene, 4)).arrange((8, 60, 344, paged.height_in(344)))
    assert (shown(paged), paged.turner.visible) == ([0, 1, 2, 3], False)


def test_a_longer_list_turns_round_its_pages(driver, scene):
    (paged := listing(scene, 7)).arrange((8, 60, 344, 226))
    pages = []
    for _ in range(4):
        pages.append(shown(paged))
        assert list(faults(driver.app)) == []
        driver.click("Next page")
    assert pages == [[0, 1, 2], [3, 4, 5], [6], [0, 1, 2]]
    assert driver.app.announcements[-1] == "Page 2 of 3"


def test_a_list_keeps_its_place_when_it_is_arranged_again_or_grows_shorter(scene):
    (paged := listing(scene, 9)).arrange((8, 60, 344, 226))
    paged.turner.turn(2)
    paged.arrange((8, 60, 700, 170), columns=2)
    assert shown(paged) == [4, 5, 6, 7]
    paged.fill(paged.items[:2])
    assert (shown(paged), len(scene.stops)) == ([0, 1], 2)


@pytest.mark.parametrize("count", range(1, 7))
@pytest.mark.parametrize("one_row", [False, True])
def test_a_strip_holds_up_to_six_players(driver, scene, count, one_row):
    strip = PlayerStrip(scene, scene.heard.append)
    strip.place((8, 60, 344, 44 if one_row else strip_height(count, 344)))
    strip.show([Chip(f"Ann {n}", str(300 + n), numbered(n)) for n in range(count)], turn=0)
    assert list(faults(driver.app)) == []
    assert str(299 + count) in driver.texts()
    driver.click("Ann 0, 300, to play")
    assert scene.heard == [0]
