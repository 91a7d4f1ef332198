"""What a game adds to its reviews: names for its mistakes, its traps, and words for its events."""

from typing import Any, Generic, NamedTuple

from pentacade.core.coach import Advice
from pentacade.core.rules import Move, View
from pentacade.core.table_game import AnyTableGame
from pentacade.core.voices import Saying


class Habit(NamedTuple):
    """A kind of mistake."""

    name: str
    """As in `Holding too early`, in at most 32 characters."""
    cure: str
    """One short sentence that a child can follow."""


ANY_MISTAKE = Habit("Missing a better move", "Look at every move before you pick one.")


class Lessons(Generic[View, Move]):
    """A game's `lessons.py` exports one as `LESSONS`. It must need no solver."""

    def habit(self, view: View, move: Move, best: Move) -> Habit:
        """Name the kind of mistake that a move is."""
        return ANY_MISTAKE

    def tempting(self, view: View, advice: Advice[Move]) -> Move | None:
        """Give the move that a rule of thumb makes. A position is hard if that one is costly."""
        return None

    def happened(self, view: View, outcome: Move) -> Saying | None:
        """Tell of some luck in the words that follow `you`, given the view just before it."""
        return None

    def comes_first(self, view: View) -> bool:
        """Say whether the luck due in a view belongs to the next move, and not to the last."""
        return False


def lessons_of(game: AnyTableGame) -> Lessons[Any, Any]:
    """Load a game's lessons, or the plain ones if it has none."""
    try:
        lessons: Lessons[Any, Any] = game.module("lessons").LESSONS
    except ModuleNotFoundError as error:
        if not str(error.name).endswith(".lessons"):
            raise
        return Lessons()
    return lessons
