"""What a player can ask for, and the keys and gamepad buttons that ask for it by default."""

from dataclasses import dataclass
from string import ascii_uppercase, digits

import pygame

# Keys are named after their place on a US keyboard, whatever is printed on them.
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

# The left stick does whatever the direction pad does. Each axis has a name for either way.
AXIS_NAMES: dict[int, tuple[str, str]] = {
    pygame.CONTROLLER_AXIS_LEFTX: ("Left", "Right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("Up", "Down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("LT", "LT"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("RT", "RT"),
}


@dataclass(frozen=True)
class Action:
    """Something that the player can do, and bind to other keys and buttons in Settings."""

    name: str  # Stored with its bindings. A game's begin with its id: "chess.castle".
    label: str
    keys: tuple[str, ...] = ()
    buttons: tuple[str, ...] = ()


UP = Action("up", "Up", ("Up",), ("Up",))
DOWN = Action("down", "Down", ("Down",), ("Down",))
LEFT = Action("left", "Left", ("Left",), ("Left",))
RIGHT = Action("right", "Right", ("Right",), ("Right",))
CONFIRM = Action("confirm", "Choose", ("Enter", "Space"), ("A",))
NEXT = Action("next", "Next control", ("Tab",), ("RB",))
BACK = Action("back", "Back", ("Esc",), ("B",))
HINT = Action("hint", "Hint", ("F1",), ("Y",))
UNDO = Action("undo", "Undo", ("F2",), ("LB",))
SOUND = Action("sound", "Sound on or off", ("F3",), ("Select",))
PAUSE = Action("pause", "Pause", ("F4",), ("Start",))
FULL_SCREEN = Action("full-screen", "Full screen", ("F11",))

DIRECTIONS = {UP: (0, -1), DOWN: (0, 1), LEFT: (-1, 0), RIGHT: (1, 0)}
COMMON = (UP, DOWN, LEFT, RIGHT, CONFIRM, NEXT, BACK, HINT, UNDO, SOUND, PAUSE, FULL_SCREEN)
