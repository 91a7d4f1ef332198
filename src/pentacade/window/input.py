"""pygame's events, as the kit's."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase, digits

import pygame
from pygame._sdl2 import controller

from pentacade.kit.platform import events
from pentacade.window.display import Display

COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI
FULL_TILT = 32_767
LAST_CHARACTER = 0x10FFFF  # Keys that type nothing have codes above this.

KEY_NAMES: dict[int, str] = {
    **{getattr(pygame, f"KSCAN_{name}"): name for name in ascii_uppercase + digits},
    **{getattr(pygame, f"KSCAN_F{number}"): f"F{number}" for number in range(1, 13)},
    **{getattr(pygame, f"KSCAN_KP_{digit}"): digit for digit in digits},
    pygame.KSCAN_UP: "Up",
    pygame.KSCAN_DOWN: "Down",
    pygame.KSCAN_LEFT: "Left",
    pygame.KSCAN_RIGHT: "Right",
    pygame.KSCAN_SPACE: "Space",
    pygame.KSCAN_RETURN: "Enter",
    pygame.KSCAN_KP_ENTER: "Enter",
    pygame.KSCAN_ESCAPE: "Esc",
    pygame.KSCAN_TAB: "Tab",
    pygame.KSCAN_BACKSPACE: "Bksp",
    pygame.KSCAN_DELETE: "Del",
    pygame.KSCAN_INSERT: "Ins",
    pygame.KSCAN_HOME: "Home",
    pygame.KSCAN_END: "End",
    pygame.KSCAN_PAGEUP: "PgUp",
    pygame.KSCAN_PAGEDOWN: "PgDn",
    pygame.KSCAN_LSHIFT: "Shift",
    pygame.KSCAN_RSHIFT: "Shift",
    pygame.KSCAN_LCTRL: "Ctrl",
    pygame.KSCAN_RCTRL: "Ctrl",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_SLASH: "/",
    pygame.KSCAN_BACKSLASH: "\\",
    pygame.KSCAN_SEMICOLON: ";",
    pygame.KSCAN_APOSTROPHE: "'",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
    pygame.KSCAN_GRAVE: "`",
}

BUTTON_NAMES: dict[int, str] = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_BACK: "Select",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "LS",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "RS",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
}

AXES: dict[int, events.Axis] = {
    pygame.CONTROLLER_AXIS_LEFTX: "across",
    pygame.CONTROLLER_AXIS_LEFTY: "down",
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: "LT",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "RT",
}

WINDOW_EVENTS: dict[int, events.Event] = {
    pygame.QUIT: events.Quit(),
    pygame.WINDOWCLOSE: events.Quit(),
    pygame.WINDOWFOCUSLOST: events.FocusLost(),
    pygame.WINDOWMINIMIZED: events.Hidden(),
    pygame.WINDOWFOCUSGAINED: events.Resumed(),
    pygame.WINDOWRESTORED: events.Resumed(),
    pygame.WINDOWMAXIMIZED: events.Resumed(),
    pygame.WINDOWEXPOSED: events.Stale(),
    pygame.WINDOWSIZECHANGED: events.Stale(),
    pygame.WINDOWLEAVE: events.PointerMoved(None),
}


class Input:
    """Reads the keyboard, the mouse, gamepads and the window."""

    def __init__(self, display: Display) -> None:
        self._display = display
        self._pads: dict[int, controller.Controller] = {}  # Only an open one sends events.
        controller.init()

    def read(self) -> Iterator[events.Event]:
        for event in pygame.event.get():
            if event.type in WINDOW_EVENTS:
                yield WINDOW_EVENTS[event.type]
            else:
                yield from _from_keyboard(event)
                yield from self._from_mouse(event)
                yield from self._from_pad(event)

    def _from_mouse(self, event: pygame.Event) -> Iterator[events.Event]:
        match event.type:
            case pygame.MOUSEMOTION:
                yield events.PointerMoved(self._display.to_pixel(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                yield events.PointerDown(self._display.to_pixel(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                yield events.PointerUp(self._display.to_pixel(event.pos))
            case pygame.MOUSEWHEEL if event.y:
                yield events.Scrolled(-event.y)
            case pygame.DROPFILE:
                yield events.FileGiven(Path(event.file))

    def _from_pad(self, event: pygame.Event) -> Iterator[events.Event]:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                if name := BUTTON_NAMES.get(event.button):
                    down = event.type == pygame.CONTROLLERBUTTONDOWN
                    yield events.PadButton(event.instance_id, name, down)
            case pygame.CONTROLLERAXISMOTION if event.axis in AXES:
                yield events.PadTilt(event.instance_id, AXES[event.axis], event.value / FULL_TILT)
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # It may be gone again already.
                    pad = controller.Controller(event.device_index)
                    self._pads[pad.as_joystick().get_instance_id()] = pad
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                yield events.PadRemoved()


def _from_keyboard(event: pygame.Event) -> Iterator[events.Event]:
    match event.type:
        case pygame.KEYDOWN:
            yield (key := _key_down(event))
            if key.command and (key.prints if key.prints.isascii() else key.name.lower()) == "v":
                with suppress(pygame.error):
                    yield events.Pasted(pygame.scrap.get_text())
        case pygame.KEYUP:
            yield events.KeyUp(_name(event))
        case pygame.TEXTINPUT:
            yield events.Typed(event.text)


def _key_down(event: pygame.Event) -> events.KeyDown:
    prints = chr(event.key) if ord(" ") <= event.key <= LAST_CHARACTER else ""
    alt_gr = event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_ALT  # As Windows reports it.
    command = bool(event.mod & COMMAND_KEYS) and not alt_gr
    return events.KeyDown(_name(event), prints, bool(event.mod & pygame.KMOD_SHIFT), command)


def _name(event: pygame.Event) -> str:
    return KEY_NAMES.get(event.scancode, f"#{event.scancode}")
