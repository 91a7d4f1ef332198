"""Pig's coach: the chance of winning after each move, and the reason in plain words."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import cache, lru_cache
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
SCORES_KEPT = 100
MOST_DECIMALS = 4
AGAIN = "Roll again"

Reason: TypeAlias = tuple[str, str]
"""An advice's `action` and `why`. A close call is one sentence, with no action before it."""


class Cause(Enum):
    """Why a move is the better one. Each voice has its own words for these."""

    NOTHING_AT_RISK = auto()
    NEARLY_HOME = auto()
    LAST_TURN = auto()
    BEHIND = auto()
    WITHIN_REACH = auto()
    WORTH_THE_RISK = auto()
    CLOSE_CALL = auto()
    AHEAD = auto()
    TOO_MUCH_AT_RISK = auto()


class Odds(NamedTuple):
    """The chances of winning by rolling and by holding."""

    roll: float
    hold: float


@lru_cache(SCORES_KEPT)
def _turns_from(goal: int, score: int) -> Mapping[int, solver.Choice]:
    """Value each turn total against every opponent's score, which costs no more than one."""
    starts = solver.cache_for(goal).load()["starts"]
    choices = solver.choices(starts, np.array(score), np.arange(goal))
    return {choice.turn_total: choice for choice in choices}


def odds_of(view: View) -> Odds:
    """Value both moves for the player whose turn it is."""
    if isinstance(view, CrowdedView):
        roll, hold = turn_shares(view.goal, view.score, view.rivals)[view.turn_total]
        return Odds(float(roll[0]), float(hold[0]))
    choice = _turns_from(view.goal, view.score)[view.turn_total]
    return Odds(float(choice.roll[view.opponent]), float(choice.hold[view.opponent]))


def _share_of(view: CrowdedView) -> float:
    """Estimate a seat's chance of winning, on anyone's turn."""
    scores = view.score, *view.rivals
    score, *rivals = scores[view.mover :] + scores[: view.mover]
    shares = turn_shares(view.goal, score, tuple(rivals))[view.turn_total]
    must_roll = view.rolling or not view.turn_total
    return float((shares.roll if must_roll else shares.best)[-view.mover])


@cache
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
        action, why = _reason(view, rated[0].move)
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


def cause_of(view: View) -> Cause:
    """Find what best accounts for the better move."""
    odds, reach = odds_of(view), view.score + view.turn_total
    if view.turn_total == 0:
        return Cause.NOTHING_AT_RISK
    if odds.hold > odds.roll:
        if odds.hold - odds.roll < CLOSE_CALL:
            return Cause.CLOSE_CALL
        return Cause.AHEAD if reach - view.opponent >= CLEAR_LEAD else Cause.TOO_MUCH_AT_RISK
    mine, theirs = unbroken_run(view.goal - reach), unbroken_run(view.goal - view.opponent)
    for_rolling = {
        Cause.NEARLY_HOME: mine >= NEARLY_HOME,
        Cause.LAST_TURN: theirs >= WITHIN_REACH,
        Cause.CLOSE_CALL: odds.roll - odds.hold < CLOSE_CALL and view.turn_total >= REAL_RISK,
        Cause.BEHIND: view.opponent - reach >= CLEAR_LEAD,
        Cause.WITHIN_REACH: mine >= WITHIN_REACH,
    }
    return next((cause for cause, holds in for_rolling.items() if holds), Cause.WORTH_THE_RISK)


def _reason(view: View, best: Move) -> Reason:
    total, cause = view.turn_total, cause_of(view)
    if cause is Cause.NOTHING_AT_RISK:
        return "Roll", "you have no points at risk yet, so there is nothing to lose."
    if cause is Cause.CLOSE_CALL:
        return "", f"{'Roll once more' if best == ROLL else 'Hold'}, but it is a close call."
    needed, lead = view.goal - view.score - total, view.score + total - view.opponent
    at_risk, left = plural(total, "point"), plural(view.goal - view.opponent, "point")
    rival = "a rival" if isinstance(view, CrowdedView) else "your opponent"
    why = {
        Cause.NEARLY_HOME: f"you need only {plural(needed, 'more point')} to win.",
        Cause.LAST_TURN: f"{rival} needs only {left}, so this may be your last turn.",
        Cause.BEHIND: f"holding would leave you {-lead} points behind.",
        Cause.WITHIN_REACH: f"{needed} more points would win the game in this turn.",
        Cause.WORTH_THE_RISK: f"five faces in six help, which is worth risking {at_risk}.",
        Cause.AHEAD: f"banking {total} puts you a safe {lead} points ahead.",
        Cause.TOO_MUCH_AT_RISK: f"a 1 would cost you {at_risk}, and a good roll adds only about 4.",
    }
    return AGAIN if best == ROLL else "Hold", why[cause]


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
