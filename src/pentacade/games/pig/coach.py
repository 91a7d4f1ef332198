"""Pig's coach: the chance of winning after each move, and the reason in plain words."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np

from pentacade.core.coach import Advice, Rated
from pentacade.core.words import plural
from pentacade.games.pig import solver
from pentacade.games.pig.estimate import turn_shares
from pentacade.games.pig.moves import HOLD, ROLL, Move
from pentacade.games.pig.rules import CrowdedView, View, legal_moves

OBJECTIVE = "the best chance of winning"
CLOSE_CALL = 0.005  # The chances differ by less than this.
CLEAR_LEAD = 10  # points
# Chances of reaching the goal in one unbroken run of rolls.
WITHIN_REACH, NEARLY_HOME = 0.3, 0.6
REAL_RISK = 10  # Points. With fewer at risk, a small gap does not make a close call.
TURNS_KEPT = 256
MOST_DECIMALS = 4
AGAIN = "Roll again"

Reason: TypeAlias = tuple[str, str]
"""An advice's `action` and `why`. A close call is one sentence, with no action before it."""


class Odds(NamedTuple):
    """The chances of winning by rolling and by holding."""

    roll: float
    hold: float


@lru_cache(TURNS_KEPT)
def _turn_odds(goal: int, score: int, opponent: int) -> Mapping[int, Odds]:
    starts = solver.cache_for(goal).load()["starts"]
    choices = solver.choices(starts, np.array(score), np.array(opponent))
    return {total: Odds(float(roll), float(hold)) for total, roll, hold in choices}


def odds_of(view: View) -> Odds:
    """Value both moves for the player whose turn it is."""
    if isinstance(view, CrowdedView):
        roll, hold = turn_shares(view.goal, view.score, view.rivals)[view.turn_total]
        return Odds(float(roll[0]), float(hold[0]))
    return _turn_odds(view.goal, view.score, view.opponent)[view.turn_total]


def _share_of(view: CrowdedView) -> float:
    """Estimate a seat's chance of winning, on anyone's turn."""
    scores = view.score, *view.rivals
    score, *rivals = scores[view.mover :] + scores[: view.mover]
    shares = turn_shares(view.goal, score, tuple(rivals))[view.turn_total]
    must_roll = view.rolling or not view.turn_total
    return float((shares.roll if must_roll else shares.best)[-view.mover])


def unbroken_run(points: int) -> float:
    """Return the chance of making this many more points before a 1 comes up."""
    chances = [1.0] * solver.SIDES
    for _ in range(points):
        chances.append(sum(chances[-solver.SIDES : -1]) / solver.SIDES)
    return chances[-1]


class PigCoach:
    """Exact for two players who play perfectly from here on, and an estimate for more."""

    def advise(self, view: View) -> Advice[Move]:
        odds = odds_of(view)
        values = {ROLL: odds.roll, HOLD: odds.hold}
        rated = [Rated(move, values[move]) for move in legal_moves(view.turn_total)]
        rated.sort(key=lambda option: -option.value)
        action, why = (_why_roll if rated[0].move == ROLL else _why_hold)(view, odds)
        exact = not isinstance(view, CrowdedView)
        figures = _figures(odds, exact) if view.turn_total else ""
        return Advice(tuple(rated), OBJECTIVE, exact, action=action, why=why, figures=figures)

    def value(self, view: View) -> float:
        if max(view.score, view.opponent) >= view.goal:
            return float(view.score > view.opponent)
        if isinstance(view, CrowdedView):
            return _share_of(view)
        if not view.my_turn:
            across = View(view.opponent, view.score, view.turn_total, view.goal, True, view.rolling)
            return 1 - self.value(across)
        odds = odds_of(view)
        return odds.roll if view.rolling else max(odds)

    def explain(self, view: View, move: Move) -> str:
        # With only two moves, the reason for one is the reason against the other.
        return self.advise(view).reason


def _why_roll(view: View, odds: Odds) -> Reason:
    if view.turn_total == 0:
        return "Roll", "you have no points at risk yet, so there is nothing to lose."
    needed = view.goal - view.score - view.turn_total
    at_risk = plural(view.turn_total, "point")
    if unbroken_run(needed) >= NEARLY_HOME:
        return AGAIN, f"you need only {plural(needed, 'more point')} to win."
    if unbroken_run(view.goal - view.opponent) >= WITHIN_REACH:
        left = plural(view.goal - view.opponent, "point")
        rival = "a rival" if isinstance(view, CrowdedView) else "your opponent"
        return AGAIN, f"{rival} needs only {left}, so this may be your last turn."
    if odds.roll - odds.hold < CLOSE_CALL and view.turn_total >= REAL_RISK:
        return "", "Roll once more, but it is a close call."
    if (behind := view.opponent - view.score - view.turn_total) >= CLEAR_LEAD:
        return AGAIN, f"holding would leave you {behind} points behind."
    if unbroken_run(needed) >= WITHIN_REACH:
        return AGAIN, f"{needed} more points would win the game in this turn."
    return AGAIN, f"five faces in six help, which is worth risking {at_risk}."


def _why_hold(view: View, odds: Odds) -> Reason:
    if odds.hold - odds.roll < CLOSE_CALL:
        return "", "Hold, but it is a close call."
    if (ahead := view.score + view.turn_total - view.opponent) >= CLEAR_LEAD:
        return "Hold", f"banking {view.turn_total} puts you a safe {ahead} points ahead."
    at_risk = plural(view.turn_total, "point")
    return "Hold", f"a 1 would cost you {at_risk}, and a good roll adds only about 4."


def _figures(odds: Odds, exact: bool) -> str:
    better, worse = _told_apart(max(odds), min(odds))
    first, second = ("Rolling", "holding") if odds.roll >= odds.hold else ("Holding", "rolling")
    return f"{first} wins {'' if exact else 'about '}{better} of games, and {second} {worse}."


def _told_apart(better: float, worse: float) -> tuple[str, str]:
    """Write two chances with just enough decimals to differ, and never as a certainty."""
    for decimals in range(1, MOST_DECIMALS + 1):
        texts = f"{better:.{decimals}%}", f"{worse:.{decimals}%}"
        if texts[0] != texts[1] and not texts[0].startswith("100"):
            break
    return texts
