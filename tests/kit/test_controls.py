import pytest

from pentacade.kit.actions import BACK, COMMON, CONFIRM, HINT, UNDO, Action
from pentacade.kit.controls import Controls, Press
from pentacade.kit.platform import events
from pentacade.kit.preferences import Preferences
from pentacade.kit.text_field import TextField
from pentacade.kit.widgets import Button, Slider

RUN = Action("demo.run", "Run", keys=("Left", "A"), buttons=("Left",))
AREA = (100, 100, 400, 60)


@pytest.fixture
def controls(driver):
    driver.scene.actions = (RUN,)
    return driver.app.controls


def test_an_action_is_held_until_its_last_key_comes_up(driver, controls):
    driver.key_down("Left")
    driver.key_down("A")
    driver.key_up("Left")
    assert controls.held(RUN)
    driver.key_up("A")
    assert not controls.held(RUN)


def test_losing_the_focus_interrupts_with_no_key_left_held(driver, scene, controls):
    driver.key_down("A")
    driver.send(events.FocusLost())
    assert scene.heard == ["demo.run", "interrupted"]
    assert not controls.held(RUN)


def test_a_gamepad_unplugged_with_its_stick_held_interrupts_and_then_works_again(
    driver, scene, controls
):
    driver.stick(x=-1)
    assert controls.held(RUN)
    driver.send(events.PadRemoved())
    assert not controls.held(RUN)
    driver.stick(x=-1)
    assert controls.held(RUN)
    assert scene.heard == ["demo.run", "interrupted", "demo.run"]


def test_a_stick_that_trembles_at_its_threshold_presses_once(driver, scene, controls):
    for tilt in (-0.5, -0.45, -0.52, -0.4, -0.5):
        driver.stick(x=tilt)
    assert scene.heard == ["demo.run"]


@pytest.mark.parametrize("letter", ["q", "ф"], ids=["AZERTY", "Cyrillic"])
def test_movement_follows_the_position_of_a_key(driver, controls, letter):
    driver.key_down("A", prints=letter)
    assert controls.held(RUN)


@pytest.mark.parametrize("letter", ["q", "ф"], ids=["AZERTY", "Cyrillic"])
def test_names_follow_the_typed_text(driver, scene, controls, letter):
    scene.focus = scene.add(TextField(AREA))
    driver.press("A", prints=letter)
    assert (scene.focus.text, scene.heard) == (letter, [])


def test_a_letter_shortcut_follows_the_print_on_the_key(driver, scene):
    scene.add(Button(AREA, "Q", scene.noting("Q"), shortcut="Q"))
    driver.press("Q", prints="a")
    driver.press("A", prints="q")
    assert scene.heard == ["a", "Q"]


def test_shortcuts_go_by_position_where_the_keys_have_no_latin_print(driver, scene):
    scene.add(Button(AREA, "Q", scene.noting("Q"), shortcut="Q"))
    scene.add(Button(AREA, "1", scene.noting("1"), shortcut="1"))
    driver.press("Q", prints="й")
    driver.press("1", prints="&")
    assert scene.heard == ["Q", "1"]


def test_a_held_arrow_repeats_but_a_held_enter_does_not(driver, scene):
    slider = scene.focus = scene.add(Slider(AREA, "", range(100), 0, lambda _: None))
    driver.key_down("Right")
    driver.advance(1)
    assert slider.value > 5
    scene.focus = scene.add(Button(AREA, "Go", scene.noting("go")))
    driver.key_down("Enter")
    driver.advance(1)
    assert scene.heard == ["go"]


def test_taking_another_actions_only_key_swaps_the_two(controls):
    controls.rebind(HINT, Press("keys", "Esc"), COMMON)
    assert controls.bound(HINT, "keys") == ("Esc",)
    assert controls.bound(BACK, "keys") == ("F1",)
    assert controls.bound(BACK, "buttons") == ("B",)


def test_taking_one_of_two_keys_leaves_the_other(controls):
    controls.rebind(HINT, Press("keys", "Space"), COMMON)
    assert controls.bound(CONFIRM, "keys") == ("Enter",)
    controls.reset(COMMON)
    assert controls.bound(CONFIRM, "keys") == ("Enter", "Space")


def test_key_caps_name_the_device_in_use(driver, controls):
    driver.pad("X")
    assert controls.label(BACK) == "B"
    driver.press("Z")
    assert controls.label(BACK) == "Esc"


@pytest.mark.parametrize("letter", ["A", "H", "1"])
def test_a_letter_with_ctrl_or_cmd_does_nothing_that_it_would_do_alone(
    driver, scene, controls, letter
):
    scene.add(Button(AREA, "Higher", scene.noting("higher"), shortcut="H"))
    driver.send(events.KeyDown(letter, letter.lower(), command=True), events.Typed(letter))
    assert scene.heard == []
    assert not controls.held(RUN)


def test_someone_who_plays_with_ctrl_can_hold_it_with_a_letter(driver, controls):
    controls.rebind(Action("demo.throw", "Throw"), Press("keys", "Ctrl"), ())
    driver.key_down("Ctrl", command=True)
    driver.key_down("A", command=True)
    assert controls.held(RUN)


def test_every_function_key_has_a_twin_that_any_laptop_has():
    for action in COMMON:
        assert not all(key[0] == "F" and key[1:].isdigit() for key in action.keys), action


@pytest.mark.parametrize(("place", "prints"), [("Z", "z"), ("W", "z"), ("Z", "я")])
def test_ctrl_z_undoes_on_any_layout(driver, scene, place, prints):
    scene.add(Button(AREA, "Undo", scene.noting("undo"), shortcut=UNDO))
    driver.press(place, prints=prints, command=True)
    assert scene.heard == ["undo"]


@pytest.mark.parametrize(
    ("keyboard", "label"), [("pc", "F2"), ("mac", "Cmd+Z"), ("chromebook", "Ctrl+Z")]
)
def test_a_key_cap_names_the_key_that_the_keyboard_has(keyboard, label):
    assert Controls(Preferences(), keyboard).label(UNDO) == label


def test_pasted_text_goes_only_to_a_field(driver, scene):
    driver.send(events.Pasted("royg"))
    scene.focus = scene.add(TextField(AREA))
    driver.send(events.Pasted(" Ada\n"))
    assert (scene.heard, scene.focus.text) == ([], "Ada")
