"""The keyboard and gamepads: what is held down, and which actions that stands for."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from typing import Literal

from pentacade.kit.actions import CHORD, DIRECTIONS, Action
from pentacade.kit.platform import KeyboardKind
from pentacade.kit.platform.events import Axis, Event, KeyDown, KeyUp, PadButton, PadTilt
from pentacade.kit.preferences import Preferences

Device = Literal["keys", "buttons"]

STICK_ON, STICK_OFF = 0.49, 0.34  # The gap stops a stick chattering at the edge.
REPEAT_DELAY, REPEAT_EVERY = 0.4, 0.08  # seconds
SWIPE_GAP = 0.15  # Seconds without scrolling, after which more of it is a new swipe.

# The left stick does whatever the direction pad does. Each axis has a name for either way.
WAYS: dict[Axis, tuple[str, str]] = {
    "across": ("Left", "Right"),
    "down": ("Up", "Down"),
    "LT": ("LT", "LT"),
    "RT": ("RT", "RT"),
}


@dataclass(frozen=True)
class Press:
    """A key or a gamepad button going down."""

    device: Device
    name: str  # By position.
    label: str = ""  # What is printed on the key, which shortcuts follow.
    shift: bool = False
    command: bool = False
    repeat: bool = False


class Controls:
    """Turns events into presses, and knows each action's bindings."""

    def __init__(self, preferences: Preferences, keyboard: KeyboardKind = "pc") -> None:
        self.device: Device = "keys"  # The one used last, whose names key caps show.
        self._preferences, self._keyboard = preferences, keyboard
        self._down: dict[Hashable, Press] = {}
        self._prints: dict[str, str] = {}
        self._until_repeat = REPEAT_DELAY

    def bound(self, action: Action, device: Device) -> tuple[str, ...]:
        chosen = self._preferences.bindings.get(f"{action.name} {device}")
        if chosen is not None:
            return tuple(chosen.split())
        return action.keys if device == "keys" else action.buttons

    def label(self, action: Action) -> str:
        """Name the key or button for an action, on the device in use."""
        return next(iter(self.labels(action, self.device)), "")

    def labels(self, action: Action, device: Device) -> list[str]:
        """Name all of an action's bindings, keys by their print once they have been pressed."""
        names = self.bound(action, device)
        if device == "buttons":
            return list(names)
        labels = [self._prints.get(name, name) for name in names]
        if self._keyboard != "pc":
            labels.sort(key=lambda label: not label.startswith(CHORD))
        return (
            [label.replace(CHORD, "Cmd+") for label in labels]
            if self._keyboard == "mac"
            else labels
        )

    def means(self, press: Press, action: Action) -> bool:
        return press.name in self.bound(action, press.device)

    def held(self, action: Action) -> bool:
        return any(self.means(press, action) for press in self._down.values())

    def rebind(self, action: Action, press: Press, rivals: Iterable[Action]) -> None:
        """Bind an action to a press. A rival that this leaves with nothing gets the old binding."""
        device, bindings = press.device, self._preferences.bindings
        old = [name for name in self.bound(action, device) if name != press.name]
        for rival in rivals:
            if rival != action and self.means(press, rival):
                rest = [name for name in self.bound(rival, device) if name != press.name]
                bindings[f"{rival.name} {device}"] = " ".join(rest or old[:1])
        bindings[f"{action.name} {device}"] = press.name

    def reset(self, actions: Iterable[Action]) -> None:
        for action in actions:
            for device in ("keys", "buttons"):
                self._preferences.bindings.pop(f"{action.name} {device}", None)

    def release_all(self) -> None:
        self._down.clear()

    def read(self, event: Event) -> Press | None:
        """Take note of an event, and return the press that it is, if it is one."""
        match event:
            case KeyDown(name):
                press = self._key_press(event)
                self._prints[press.name] = press.label
                return self._press(name, press)
            case KeyUp(name):
                self._down.pop(name, None)
            case PadButton(pad, name, down=True):
                return self._press((pad, "button", name), Press("buttons", name))
            case PadButton(pad, name):
                self._down.pop((pad, "button", name), None)
            case PadTilt():
                return self._tilt(event)
        return None

    def repeated(self, seconds: float) -> Press | None:
        """Let time pass, and return the direction or Backspace that is held if it is due again."""
        if not self._down:
            return None
        self._until_repeat -= seconds
        press = next(reversed(self._down.values()))
        repeats = press.name == "Bksp" or any(self.means(press, way) for way in DIRECTIONS)
        if self._until_repeat > 0 or not repeats:
            return None
        self._until_repeat = REPEAT_EVERY
        return replace(press, repeat=True)

    def _press(self, origin: Hashable, press: Press) -> Press:
        self._down[origin] = press
        self.device, self._until_repeat = press.device, REPEAT_DELAY
        return press

    def _tilt(self, event: PadTilt) -> Press | None:
        origin = event.pad, "axis", event.axis
        press = Press("buttons", WAYS[event.axis][event.tilt > 0])
        if abs(event.tilt) >= STICK_ON and self._down.get(origin) != press:
            return self._press(origin, press)
        if abs(event.tilt) < STICK_OFF or self._down.get(origin) != press:
            self._down.pop(origin, None)
        return None

    def _key_press(self, key: KeyDown) -> Press:
        """A Latin letter is known by its print. Other keys, Cyrillic ones too, go by their place.

        With Ctrl or Cmd it is another key altogether, so that no system shortcut makes a move.
        """
        name = label = key.name
        in_a_letters_place = len(name) == 1 and name.isalpha()
        if key.prints and key.prints.isascii() and (key.prints.isalpha() or in_a_letters_place):
            label = key.prints.upper()
        if key.command and len(name) == 1 and not self._playing_with_ctrl():
            name = label = CHORD + label
        return Press("keys", name, label, key.shift, key.command)

    def _playing_with_ctrl(self) -> bool:
        """Someone who has bound an action to Ctrl holds it along with other keys."""
        chosen = self._preferences.bindings.values()
        return "Ctrl" in self._down and any("Ctrl" in names.split() for names in chosen)


class Wheel:
    """Makes one step of each notch of a wheel, and of each whole swipe on a trackpad."""

    def __init__(self) -> None:
        self._way, self._quiet = 0, 0.0

    def wait(self, seconds: float) -> None:
        self._quiet += seconds

    def turn(self, down: float) -> int:
        """Return 1 or -1 if this scrolling is a new step, and 0 if it belongs to the last."""
        way = 1 if down > 0 else -1
        is_new = way != self._way or self._quiet >= SWIPE_GAP
        self._way, self._quiet = way, 0.0
        return way if is_new else 0
