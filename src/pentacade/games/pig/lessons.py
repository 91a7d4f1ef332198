"""Pig's habits, traps and events."""

from pentacade.core.coach import Advice
from pentacade.core.lessons import Habit, Lessons
from pentacade.core.voices import Saying, dice, say
from pentacade.games.pig.moves import BUST, HOLD, ROLL, Face, Move
from pentacade.games.pig.rules import View

USUAL_TURN = 20  # points: the rule of thumb holds here, and a rival may well make as many.

LAST_CHANCE = Habit("Holding on your last chance", "When a rival is nearly home, keep rolling.")
TIMID_BEHIND = Habit("Holding too early when behind", "When you are behind, be brave and roll on.")
TIMID = Habit("Holding too early", "A small pile is worth risking: five faces in six are safe.")
RASH_AHEAD = Habit("Pushing your luck when ahead", "When you are ahead, bank your points sooner.")
RASH = Habit("Rolling once too often", "A big pile is too much to lose, so bank it.")


class PigLessons(Lessons[View, Move]):
    """Behind and ahead count the points at risk as banked."""

    def habit(self, view: View, move: Move, best: Move) -> Habit:
        lead = view.score + view.turn_total - view.opponent
        if move == ROLL:
            return RASH_AHEAD if lead > 0 else RASH
        if view.opponent > view.goal / 2 and view.goal - view.opponent <= USUAL_TURN:
            return LAST_CHANCE
        return TIMID_BEHIND if lead < 0 else TIMID

    def tempting(self, view: View, advice: Advice[Move]) -> Move:
        return HOLD if view.turn_total >= USUAL_TURN else ROLL

    def happened(self, view: View, outcome: Move) -> Saying:
        assert isinstance(outcome, Face)
        lost = f" with {view.turn_total} at risk" if outcome == BUST and view.turn_total else ""
        return say("rolled a ", dice(outcome.pips), lost)


LESSONS = PigLessons()
