import pytest

from pentacade.kit.platform import events
from pentacade.kit.text_field import TextField
from pentacade.kit.widgets import Button, Chooser, Slider, Toggle, TopBar

AREA = (100, 100, 520, 52)


@pytest.fixture
def grid(scene):
    """Four buttons: a and b above c and d."""
    for place, name in enumerate("abcd"):
        area = 100 + 300 * (place % 2), 200 + 100 * (place // 2), 200, 60
        scene.add(Button(area, name, scene.noting(name)))
    scene.focus = scene.widgets[0]
    return scene.widgets


def test_arrows_and_the_direction_pad_move_the_focus_by_place(driver, scene, grid):
    driver.press("Down", "Enter", "Right", "Space")
    driver.pad("Up", "A", "Up", "Left", "A")
    assert scene.heard == list("cdba")


def test_tab_goes_round_and_skips_what_cannot_be_used(driver, scene, grid):
    grid[1].enabled = grid[2].visible = False
    driver.press("Tab", "Enter", "Tab", "Enter")
    driver.press("Tab", shift=True)
    driver.press("Enter")
    assert scene.heard == list("dad")


def test_a_click_that_slides_off_a_button_does_nothing(driver, scene, grid):
    driver.send(events.PointerDown(driver.hover("a")))
    driver.send(events.PointerUp(driver.hover("b")))
    assert scene.heard == []


def test_a_greyed_out_space_does_not_press_the_focused_button_instead(driver, scene, grid):
    grid[1].shortcut, grid[1].enabled = "Space", False
    driver.press("Space")
    assert scene.heard == []


def test_the_top_bar_hides_idle_buttons_and_leaves_the_focus_alone(driver, scene, grid):
    bar = TopBar(scene, "Title", on_hint=scene.noting("hint"))
    driver.click("Hint")
    driver.press("Enter", "F1", "F2")
    assert scene.heard == ["hint", "a", "hint"]
    assert not bar.undo.visible


def test_a_chooser_steps_either_way_and_wraps(driver, scene):
    scene.add(Chooser(AREA, "", {1: "one", 2: "two", 3: "three"}, 1, scene.heard.append))
    driver.click((120, 126))
    driver.click((600, 126))
    driver.press("Right", "Left")
    assert scene.heard == [3, 1, 2, 1]


def test_a_toggle_says_its_state_in_words(driver, scene):
    scene.add(Toggle(AREA, "Light", False, scene.heard.append))
    assert "Off" in driver.texts()
    driver.click("Light")
    assert "On" in driver.texts()
    assert scene.heard == [True]


def test_a_slider_follows_a_drag_and_stops_at_its_ends(driver, scene):
    slider = scene.add(Slider(AREA, "", range(1, 11), 5, scene.heard.append))
    driver.send(events.PointerDown(driver.hover((slider.x_of(7), 126))))
    driver.hover((1200, 600))
    driver.press("Right")
    assert scene.heard == [7, 10]


def test_typing_replaces_the_old_text_and_fires_no_shortcut(driver, scene, grid):
    grid[0].shortcut = "Z"
    field = scene.add(TextField(AREA, "Player 1", limit=5))
    driver.click((200, 126))
    driver.type("Zoë Bell")
    driver.press("Bksp")
    assert (field.text, scene.heard) == ("Zoë ", [])


def test_the_key_that_opens_a_field_is_not_typed_into_it(driver, scene):
    field = scene.add(TextField(AREA))
    scene.add(Button((0, 0, 90, 60), "Name", lambda: setattr(scene, "focus", field), shortcut="N"))
    driver.press("N", "O")
    assert field.text == "o"


def test_a_name_can_be_entered_with_only_a_mouse(driver, scene):
    field = scene.add(TextField(AREA))
    driver.click((600, 126))
    for key in ("Z", "o", "x", "Erase", "é ñ ü", "ë", "Done"):
        driver.click(key)
    assert (field.text, driver.scene) == ("Zoë", scene)


def test_a_name_can_be_entered_with_only_a_gamepad(driver, scene):
    field = scene.focus = scene.add(TextField(AREA))
    driver.pad("A", "Down", "A", "Right", "Right", "A", "Left", "Left", "A", "B")
    assert (field.text, driver.scene) == ("Ada", scene)
