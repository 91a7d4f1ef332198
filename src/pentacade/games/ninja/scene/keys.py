"""The player's controls, and how they become the buttons of each step."""

from collections.abc import Iterable

from pentacade.games.ninja.world.buttons import BUTTONS, Buttons
from pentacade.kit.actions import Action
from pentacade.kit.controls import Controls

MOVES = {
    "left": Action("ninja.left", "Run left", ("Left", "A"), ("Left",)),
    "right": Action("ninja.right", "Run right", ("Right", "D"), ("Right",)),
    "jump": Action("ninja.jump", "Jump", ("Up", "W"), ("A",)),
    "down": Action("ninja.down", "Crouch or drop", ("Down", "S"), ("Down",)),
    "roll": Action("ninja.roll", "Roll", ("Space",), ("B", "RB")),
    "throw": Action("ninja.throw", "Throw", ("M",), ("X", "RT")),
    "checkpoint": Action("ninja.checkpoint", "Go to checkpoint", ("9",), ("Y",)),
}
# It has no gamepad button until one is chosen: a slip of the thumb would spoil a best time.
GOD_MODE = Action("ninja.god-mode", "God mode", ("T",))
ACTIONS = (*MOVES.values(), GOD_MODE)

_BUTTON_OF = {action: BUTTONS[name] for name, action in MOVES.items()}


def key_names(controls: Controls) -> dict[str, str]:
    """Name each button's key, or its gamepad button if that was used last."""
    return {name: controls.label(action) or "?" for name, action in MOVES.items()}


class Hands:
    """What the player is holding, and any tap that no step has seen yet."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._tapped: Buttons = 0
        self._last: Buttons = 0

    def tap(self, action: Action) -> None:
        """Keep a press for the next step, even if the key is up again by then."""
        self._tapped |= _BUTTON_OF[action]

    def let_go(self) -> None:
        self._tapped = 0

    def buttons(self, touched: Iterable[str]) -> Buttons:
        """Return one step's buttons. One pressed anew while it seems held is let go for a step."""
        held = sum(button for action, button in _BUTTON_OF.items() if self._controls.held(action))
        held |= sum(BUTTONS[name] for name in touched)
        again = self._tapped & self._last
        self._last, self._tapped = (held | self._tapped) & ~again, again
        return self._last
