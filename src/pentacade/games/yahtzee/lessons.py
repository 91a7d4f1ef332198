"""Yahtzee's habits, traps and events."""

from pentacade.core.coach import Advice
from pentacade.core.lessons import Habit, Lessons
from pentacade.core.voices import Saying, dice, say
from pentacade.games.yahtzee.moves import Keep, Move, Roll, Score
from pentacade.games.yahtzee.rules import ROLLS_A_TURN, View
from pentacade.games.yahtzee.scoring import FIXED_POINTS, UPPER, Box, Dice

STRAIGHTS = {Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT}
SHORTEST_RUN = PAR = 3  # dice. Three of each face earn the bonus.

HASTY = Habit("Stopping with rolls to spare", "Rolls are free, so use them to better your dice.")
RESTLESS = Habit("Rolling a good hand away", "When the dice already fill a hard box, take it.")
EARLY_CHANCE = Habit("Spending Chance too soon", "Save Chance for big dice that fit nowhere else.")
NEEDLESS_ZERO = Habit("Taking a 0 in the wrong box", "Give up the box that you will miss least.")
NO_BONUS = Habit("Passing over the top boxes", "Try the top boxes first: they earn the bonus.")
WRONG_BOX = Habit("Choosing the wrong box", "Fill the hard boxes, and keep the easy ones free.")
MISSED_RUN = Habit("Missing a straight", "Look for numbers in a row before you keep a pair.")
CHASED_RUN = Habit("Chasing straights", "Dice that match are often worth more than a run.")
HOARDING = Habit("Keeping too many dice", "Keep only the dice that help, and roll the rest.")
WRONG_DICE = Habit("Keeping the wrong dice", "Look at your free boxes before you pick dice.")


class YahtzeeLessons(Lessons[View, Move]):
    """The rule of thumb keeps the commonest face, and takes the most points."""

    def habit(self, view: View, move: Move, best: Move) -> Habit:
        if isinstance(move, Score):
            return _box_habit(view, move.box, best.box) if isinstance(best, Score) else HASTY
        if isinstance(move, Keep) and isinstance(best, Keep):
            return _keep_habit(view, move.dice, best.dice)
        return RESTLESS

    def tempting(self, view: View, advice: Advice[Move]) -> Move:
        possible = view.sheet.possibles(view.dice, view.jokers)
        richest = max(possible, key=possible.__getitem__)
        if not view.rolls_left or any(possible.get(box) for box in FIXED_POINTS):
            return Score(richest)
        useful = [face for face in view.dice if UPPER[face - 1] in view.sheet.free] or view.dice
        face = max(useful, key=lambda face: (view.dice.count(face), face))
        return Keep((face,) * view.dice.count(face))

    def happened(self, view: View, outcome: Move) -> Saying:
        assert isinstance(outcome, Roll)
        return say("rolled ", dice(*sorted(outcome.dice)))

    def comes_first(self, view: View) -> bool:
        return view.rolls_left == ROLLS_A_TURN


def _box_habit(view: View, box: Box, best: Box) -> Habit:
    if box is Box.CHANCE:
        return EARLY_CHANCE
    if not view.possible[box.word]:
        return NEEDLESS_ZERO
    counts = best in UPPER and view.dice.count(best.face) >= PAR
    return NO_BONUS if counts and box not in UPPER and view.sheet.upper_needed else WRONG_BOX


def _keep_habit(view: View, kept: Dice, best: Dice) -> Habit:
    if STRAIGHTS & set(view.sheet.free) and _is_run(kept) != _is_run(best):
        return MISSED_RUN if _is_run(best) else CHASED_RUN
    return HOARDING if all(kept.count(face) >= best.count(face) for face in best) else WRONG_DICE


def _is_run(kept: Dice) -> bool:
    """Say whether some dice are part of a straight, and nothing else."""
    return len(set(kept)) == len(kept) >= SHORTEST_RUN and not {1, 6} <= set(kept)


LESSONS = YahtzeeLessons()
