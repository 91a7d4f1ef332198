from pentacade.kit.app import LONGEST_STEP
from pentacade.kit.modal import Modal
from pentacade.kit.platform import events
from pentacade.kit.widgets import Button


def frames_in(driver, seconds):
    """Count the frames that reach the screen, whole or not."""
    before = driver.platform.screen.frames_shown
    for _ in range(round(seconds * 30)):
        driver.advance()
        driver.app.draw()
    return driver.platform.screen.frames_shown - before


def test_a_still_screen_is_not_drawn_again(driver, scene):
    scene.focus = scene.add(Button((100, 100, 200, 60), "Go", print))
    assert frames_in(driver, 1) > 0
    assert frames_in(driver, 10) == 0


def test_a_tween_is_drawn_but_a_wait_is_not(driver, scene):
    frames_in(driver, 1)
    scene.motion.after(5, print)
    assert frames_in(driver, 1) == 0
    scene.motion.tween(0, 1, 1)
    assert frames_in(driver, 1) == 30


def test_a_minimised_window_draws_nothing_until_it_is_restored(driver, scene):
    scene.real_time = True
    driver.send(events.Hidden())
    assert frames_in(driver, 1) == 0
    driver.send(events.Resumed())
    assert frames_in(driver, 1) == 30


def test_ambient_motion_stops_with_reduced_motion(driver, scene):
    scene.ambient = (0, 0, 10, 10)
    frames_in(driver, 1)
    assert 0 < frames_in(driver, 3) <= 45
    driver.app.preferences.reduced_motion = True
    assert frames_in(driver, 3) == 0


def test_a_stall_is_not_charged_to_the_scene(driver, scene):
    driver.app.step(5)
    assert scene.seconds == LONGEST_STEP


def test_time_stands_still_under_a_modal_page(driver, scene):
    driver.app.push(Modal(driver.app, "Paused", (400, 300)))
    driver.advance(1)
    assert scene.seconds == 0
    driver.press("Esc")
    assert driver.scene is scene


def test_closing_the_window_closes_every_scene(driver, scene):
    scene.on_close = scene.noting("closed")
    driver.app.push(Modal(driver.app, "Paused", (400, 300)))
    driver.send(events.Quit())
    assert (scene.heard, driver.app.scenes) == (["closed"], [])


def test_the_design_may_have_any_size_and_keeps_to_the_safe_area(driver, scene):
    driver.resize((720, 1700))
    driver.platform.screen.safe_area = 0, 100, 720, 1600
    driver.advance()
    scene.add(Button((0, 0, 50, 50), "", scene.noting("hit")))
    for pixel in ((20, 90), (20, 110)):
        driver.send(events.PointerDown(pixel), events.PointerUp(pixel))
    assert scene.heard == ["hit"]
    assert driver.app.frames.canvas().visible == (0, -50, 360, 850)


def test_one_swipe_of_a_trackpad_is_one_step_and_so_is_each_notch(driver, scene):
    scene.on_scroll = scene.heard.append
    for _ in range(15):
        driver.send(events.Scrolled(2))
        driver.advance()
    assert scene.heard == [1]
    for _ in range(2):
        driver.scroll(-1)
    assert scene.heard == [1, -1, -1]


def test_toasts_take_turns_and_do_not_repeat(driver):
    for text in ("One", "One", "Two"):
        driver.app.toast(text)
    shown = []
    for _ in range(12):
        driver.advance(1)
        shown += driver.texts()
    assert list(dict.fromkeys(shown)) == ["One", "Two"]
    assert shown.count("One") <= 3
    assert driver.texts() == []
