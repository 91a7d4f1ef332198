from pentacade.browser.input import KEY_NAMES, NOWHERE, PAD_BUTTONS, Input
from pentacade.kit.actions import BUTTONS, KEYS
from pentacade.kit.platform import events


def read(*messages, reader=None):
    reader = reader or Input()
    return [event for message in messages for event in reader.read(message, 2)]


def test_only_the_browsers_own_keys_are_missing():
    assert set(KEYS) - set(KEY_NAMES.values()) == {"F5", "F6", "F11", "F12", "Tab"}
    assert set(BUTTONS) <= set(PAD_BUTTONS)


def test_a_key_is_named_by_its_place_and_a_held_one_only_types():
    held = [["keydown", "KeyQ", "A", True, False, repeat] for repeat in (False, True)]
    assert read(*held) == [events.KeyDown("Q", "a", shift=True), *[events.Typed("A")] * 2]


def test_every_finger_is_reported_and_the_newest_is_the_pointer():
    assert read(
        ["finger", "down", 1, 10, 10],
        ["finger", "down", 2, 50, 50],
        ["finger", "up", 1, 10, 10],
        ["finger", "cancel", 2, 50, 50],
    ) == [
        *(events.Finger(1, (20, 20)), events.PointerDown((20, 20))),
        *(events.Finger(2, (100, 100)), events.PointerDown((100, 100))),
        *(events.Finger(1, None), events.Finger(2, None)),
        *(events.PointerUp(NOWHERE), events.PointerMoved(None)),
    ]


def test_a_gamepad_reports_only_what_has_changed():
    assert read(["pad", 0, [1, 0], [0, 0]], ["pad", 0, [1, 0], [-1, 0]], ["pad", 0, [0], [-1]]) == [
        events.PadButton(0, "A", down=True),
        events.PadTilt(0, "across", -1),
        events.PadButton(0, "A", down=False),
    ]
