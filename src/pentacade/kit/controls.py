"""The keyboard and gamepads: what is held down, and which actions that stands for."""

from collections.abc import Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

import pygame
from pygame._sdl2 import controller

from pentacade.kit.actions import AXIS_NAMES, BUTTON_NAMES, DIRECTIONS, KEY_NAMES, Action
from pentacade.kit.preferences import Preferences

Device = Literal["keys", "buttons"]

STICK_ON, STICK_OFF = 16_000, 11_000  # Of 32,767. The gap stops a stick chattering at the edge.
REPEAT_DELAY, REPEAT_EVERY = 0.4, 0.08  # seconds
COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI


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

    def __init__(self, preferences: Preferences) -> None:
        self.device: Device = "keys"  # The one used last, whose names key caps show.
        self._preferences = preferences
        self._down: dict[Hashable, Press] = {}
        self._prints: dict[str, str] = {}
        self._pads: dict[int, controller.Controller] = {}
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
        prints = self._prints if device == "keys" else {}
        return [prints.get(name, name) for name in self.bound(action, device)]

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

    def read(self, event: pygame.Event) -> Press | None:
        """Take note of an event, and return the press that it is, if it is one."""
        match event.type:
            case pygame.KEYDOWN:
                press = _key_press(event)
                self._prints[press.name] = press.label
                return self._press(event.scancode, press)
            case pygame.KEYUP:
                self._down.pop(event.scancode, None)
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTON_NAMES:
                press = Press("buttons", BUTTON_NAMES[event.button])
                return self._press((event.instance_id, "button", event.button), press)
            case pygame.CONTROLLERBUTTONUP:
                self._down.pop((event.instance_id, "button", event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in AXIS_NAMES:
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

    def plug_in(self, index: int) -> None:
        with suppress(pygame.error):  # It may be gone again already.
            pad = controller.Controller(index)
            self._pads[pad.as_joystick().get_instance_id()] = pad

    def unplug(self, instance: int) -> None:
        self._pads.pop(instance, None)
        self.device = "keys"

    def _press(self, origin: Hashable, press: Press) -> Press:
        self._down[origin] = press
        self.device, self._until_repeat = press.device, REPEAT_DELAY
        return press

    def _tilt(self, event: pygame.Event) -> Press | None:
        origin = event.instance_id, "axis", event.axis
        press = Press("buttons", AXIS_NAMES[event.axis][event.value > 0])
        if abs(event.value) >= STICK_ON and self._down.get(origin) != press:
            return self._press(origin, press)
        if abs(event.value) < STICK_OFF or self._down.get(origin) != press:
            self._down.pop(origin, None)
        return None


def _key_press(event: pygame.Event) -> Press:
    """A Latin letter is known by its print. Other keys, Cyrillic ones too, go by their place."""
    name = label = KEY_NAMES.get(event.scancode, f"#{event.scancode}")
    if pygame.K_a <= event.key <= pygame.K_z:
        label = chr(event.key).upper()
    elif len(name) == 1 and name.isalpha() and 0 < event.key < 128:
        label = chr(event.key)
    shift, command = bool(event.mod & pygame.KMOD_SHIFT), bool(event.mod & COMMAND_KEYS)
    return Press("keys", name, label, shift, command)
