"""The page's keys, pointers and gamepads, as the kit's events."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase, digits

from pentacade.browser.page import Message
from pentacade.kit.platform import events
from pentacade.kit.theme import Point

NOWHERE = (-1e6, -1e6)  # Where a touch ends that the system takes for itself.

# By `KeyboardEvent.code`. F5, F6, F11, F12 and Tab are left to the browser.
KEY_NAMES = {
    **{f"Key{letter}": letter for letter in ascii_uppercase},
    **{f"{row}{digit}": digit for digit in digits for row in ("Digit", "Numpad")},
    **{f"F{number}": f"F{number}" for number in (1, 2, 3, 4, 7, 8, 9, 10)},
    **{f"Arrow{way}": way for way in ("Up", "Down", "Left", "Right")},
    **{name: name for name in ("Space", "Enter", "Home", "End")},
    "NumpadEnter": "Enter",
    "Escape": "Esc",
    "Backspace": "Bksp",
    "Delete": "Del",
    "Insert": "Ins",
    "PageUp": "PgUp",
    "PageDown": "PgDn",
    "ShiftLeft": "Shift",
    "ShiftRight": "Shift",
    "ControlLeft": "Ctrl",
    "ControlRight": "Ctrl",
    "Comma": ",",
    "Period": ".",
    "Slash": "/",
    "Backslash": "\\",
    "Semicolon": ";",
    "Quote": "'",
    "BracketLeft": "[",
    "BracketRight": "]",
    "Minus": "-",
    "Equal": "=",
    "Backquote": "`",
}

# In the order of the Gamepad API's standard mapping.
PAD_BUTTONS = (
    *("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "LS", "RS"),
    *("Up", "Down", "Left", "Right"),
)
PAD_AXES: tuple[events.Axis, ...] = ("across", "down")
TRIGGERS: dict[str, events.Axis] = {"LT": "LT", "RT": "RT"}

PAGE_EVENTS: dict[str, events.Event] = {
    "blur": events.FocusLost(),
    "hidden": events.Hidden(),
    "resumed": events.Resumed(),
    "stale": events.Stale(),
    "leave": events.PointerMoved(None),
    "unplugged": events.PadRemoved(),
}


class Input:
    """Reads messages. Of several fingers, the newest is also the pointer."""

    def __init__(self) -> None:
        self.takes_text = True
        self._pointer: int | None = None
        self._pads: dict[int, dict[str, float]] = {}

    def read(self, message: Message, density: float) -> Iterator[events.Event]:
        match message:
            case ["keydown", code, key, shift, command, repeat]:
                yield from self._key(code, key if len(key) == 1 else "", shift, command, repeat)
            case ["keyup", code]:
                yield events.KeyUp(_key_name(code))
            case ["paste", text]:
                yield events.Pasted(text)
            case ["mouse", phase, _, x, y]:
                yield _pointer_event(phase, (x * density, y * density))
            case ["finger", phase, finger, x, y]:
                yield from self._finger(phase, finger, (x * density, y * density))
            case ["wheel", down]:
                yield events.Scrolled(down)
            case ["pad", pad, buttons, axes]:
                yield from self._pad(pad, buttons, axes)
            case [kind]:
                yield PAGE_EVENTS[kind]

    def _key(
        self, code: str, prints: str, shift: bool, command: bool, repeat: bool
    ) -> Iterator[events.Event]:
        if not repeat and (code in KEY_NAMES or prints):
            yield events.KeyDown(_key_name(code), prints.lower(), shift, command)
        if prints and self.takes_text and not command:
            yield events.Typed(prints)

    def _finger(self, phase: str, finger: int, at: Point) -> Iterator[events.Event]:
        lifted = phase in ("up", "cancel")
        yield events.Finger(finger, None if lifted else at)
        if phase == "down":
            self._pointer = finger
        if finger == self._pointer:
            yield _pointer_event(phase, at)
            if lifted:
                yield events.PointerMoved(None)

    def _pad(
        self, pad: int, buttons: Sequence[float], axes: Sequence[float]
    ) -> Iterator[events.Event]:
        before = self._pads.get(pad, {})
        now = dict(zip(PAD_BUTTONS, buttons, strict=False)) | dict(
            zip(PAD_AXES, axes, strict=False)
        )
        self._pads[pad] = now
        tilting = TRIGGERS | {axis: axis for axis in PAD_AXES}
        for name, value in now.items():
            if value == before.get(name, 0):
                continue
            if name in tilting:
                yield events.PadTilt(pad, tilting[name], value)
            elif bool(value) != bool(before.get(name)):
                yield events.PadButton(pad, name, bool(value))


def _key_name(code: str) -> str:
    return KEY_NAMES.get(code, f"#{code}")


def _pointer_event(phase: str, at: Point) -> events.Event:
    if phase == "down":
        return events.PointerDown(at)
    if phase == "move":
        return events.PointerMoved(at)
    return events.PointerUp(at if phase == "up" else NOWHERE)
