"""What hints, the tutor, reviews and `advise` need of a turn-based game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Generic, final

from pentacade.core.coach import Advice, Coach
from pentacade.core.options import Options
from pentacade.core.progress import Progress
from pentacade.core.rules import Move, View
from pentacade.core.voices import Hint, Saying, Voice, say, spaced

if TYPE_CHECKING:  # It loads NumPy.
    from pentacade.core.solver_cache import SolverCache

NOT_SURE = "I think that is best, but I am not sure."


class Coaching(ABC, Generic[View, Move]):
    """The way to a game's coach, and its words for positions and moves.

    Import solvers inside the methods that need them.
    """

    plays_to_win = False
    """True if, against others, a move may be right for the win and not for the game's scale."""

    @abstractmethod
    def coach(self, options: Options) -> Coach[View, Move]: ...

    @abstractmethod
    def describe(self, view: View) -> str:
        """Sum up a coached decision's position in about 30 characters."""

    def briefly(self, view: View) -> str:
        """Name that position in about 10 characters, where its description does not fit."""
        return self.describe(view)

    @abstractmethod
    def phrase(self, view: View, move: Move) -> str:
        """Put a coached move in words that can follow `Better:`, such as `roll again`."""

    @abstractmethod
    def view_of(self, options: Options, position: Options) -> View:
        """Build the view that `advise` was given, or raise `ImpossiblePosition`."""

    def hint(self, view: View, advice: Advice[Move], voice: Voice) -> Hint:
        """Put advice in steps. A game with no words of its own has these."""
        move = f"Best: {self.phrase(view, advice.best)}." if voice == "simple" else advice.reason
        return Hint(say("Think what could come of each move."), say(advice.gist), say(move))

    def simply(self, view: View, advice: Advice[Move], move: Move) -> Saying:
        """Say in the simple voice why the best move beats this one, or is right if it is this."""
        hint = self.hint(view, advice, "simple")
        return spaced((hint.reason, hint.move))

    @final
    def hints(self, view: View, advice: Advice[Move]) -> dict[Voice, Hint]:
        """Word a hint in each voice. The simple one has no small print, so it owns to a doubt."""
        simple = self.hint(view, advice, "simple")
        return {
            "full": self.hint(view, advice, "full"),
            "simple": simple._replace(move=_hedged(simple.move, advice)),
        }

    @final
    def simple_verdict(self, view: View, advice: Advice[Move], move: Move) -> Saying:
        """Judge a move in the simple voice, with the same doubt."""
        return _hedged(self.simply(view, advice, move), advice)

    def caches(self, options: Options) -> Sequence[SolverCache]:
        """List the solved values that the coach and the best computers load on first use."""
        return ()

    def prepare(self, options: Options, progress: Progress) -> None:
        """Load those now, so that no later question has to wait for them."""
        for cache in self.caches(options):
            cache.load(progress)


def _hedged(said: Saying, advice: Advice[Move]) -> Saying:
    return said if advice.exact or not advice.options[1:] else spaced((said, NOT_SURE))
