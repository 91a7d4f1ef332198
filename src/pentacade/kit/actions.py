"""What a player can ask for, and the keys and gamepad buttons that ask for it by default."""

from dataclasses import dataclass
from string import ascii_uppercase, digits

# Keys are named after their place on a US keyboard, whatever is printed on them.
KEYS = (
    *ascii_uppercase,
    *digits,
    *",./\\;'[]-=`",
    *(f"F{number}" for number in range(1, 13)),
    *("Up", "Down", "Left", "Right", "Space", "Enter", "Esc", "Tab", "Bksp", "Del", "Ins"),
    *("Home", "End", "PgUp", "PgDn", "Shift", "Ctrl"),
)
BUTTONS = (
    *("A", "B", "X", "Y", "Select", "Start", "LB", "RB", "LS", "RS"),
    *("Up", "Down", "Left", "Right"),
)
CHORD = "Ctrl+"  # Begins the name of a letter that is pressed with Ctrl or Cmd.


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
HINT = Action("hint", "Hint", ("F1", "Ctrl+I"), ("Y",))
UNDO = Action("undo", "Undo", ("F2", "Ctrl+Z"), ("LB",))
SOUND = Action("sound", "Sound on or off", ("F3", "Ctrl+S"), ("Select",))
PAUSE = Action("pause", "Pause", ("F4", "Ctrl+P"), ("Start",))
FULL_SCREEN = Action("full-screen", "Full screen", ("F11", "Ctrl+F"))

DIRECTIONS = {UP: (0, -1), DOWN: (0, 1), LEFT: (-1, 0), RIGHT: (1, 0)}
COMMON = (UP, DOWN, LEFT, RIGHT, CONFIRM, NEXT, BACK, HINT, UNDO, SOUND, PAUSE, FULL_SCREEN)
