"""Higher or Lower's habits, traps and events."""

from fractions import Fraction
from random import Random

from pentacade.core.coach import Advice
from pentacade.core.lessons import Habit, Lessons
from pentacade.core.voices import Saying, say
from pentacade.games.highlow.coach import odds
from pentacade.games.highlow.computers import midpoint
from pentacade.games.highlow.moves import CALLS, Call, Move, Turn
from pentacade.games.highlow.rules import View
from pentacade.games.highlow.tokens import card

UNCOUNTED = Habit("Going by the card alone", "Count the cards that are left, and the heavy ones.")
LONG_SHOT = Habit("Calling against the odds", "Say higher on a low card, and lower on a high one.")
BOLD = Habit("Staking too much", "Raise the stake only when you are nearly sure.")
SHY = Habit("Staking too little", "When you are nearly sure, raise the stake.")


class HighLowLessons(Lessons[View, Move]):
    """The rule of thumb is the `midpoint` computer's, which remembers no card."""

    def habit(self, view: View, move: Move, best: Move) -> Habit:
        assert isinstance(move, Call)
        assert isinstance(best, Call)
        if odds(view, move).chance < Fraction(1, 2):
            return UNCOUNTED if move.side == midpoint(view, CALLS, Random(0)) else LONG_SHOT
        return BOLD if move.stake > best.stake else SHY

    def tempting(self, view: View, advice: Advice[Move]) -> Move:
        return midpoint(view, [rated.move for rated in advice.options], Random(0))

    def happened(self, view: View, outcome: Move) -> Saying | None:
        if not (isinstance(outcome, Turn) and view.card and view.call):
            return None
        return say(f"said {view.call} on ", card(view.card), " and met ", card(outcome.card))


LESSONS = HighLowLessons()
