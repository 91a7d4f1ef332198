"""Ways to play, written as tables, and the exact result of any one against any other.

A policy holds the chance of holding at every `[score, opponent, turn_total]`. Its entries for a
turn total of 0, and for positions that are already won, are never used.
"""

from itertools import cycle
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from pentacade.games.pig.solver import SIDES, Chances, Turn, chance_to_win, choices, diagonals

Policy: TypeAlias = NDArray[np.float32]

PACE_SPRINT = 29  # Points from the goal at which keep-pace stops holding.
PACE_TARGET = 21  # Its turn total when the scores are level.
PACE_LEAD = 8  # The points of lead that move that target by one.
NEGLIGIBLE = 1e-9  # Games can go on for ever, but those rarer than this are left out.


def _everywhere(holds: NDArray[np.bool_] | float, goal: int) -> Policy:
    return np.broadcast_to(np.asarray(holds, np.float32), (goal, goal, goal))


def coin_toss(goal: int) -> Policy:
    """Hold half of the time."""
    return _everywhere(0.5, goal)


def hold_at(goal: int, target: int) -> Policy:
    """Hold once the turn total is `target` or more."""
    return _everywhere(np.arange(goal) >= target, goal)


def keep_pace(goal: int) -> Policy:
    """Risk more when behind and less when ahead, and race for the line when it is near."""
    score, opponent, total = np.ogrid[:goal, :goal, :goal]
    target = PACE_TARGET + (opponent - score + PACE_LEAD // 2) // PACE_LEAD
    sprint = np.maximum(score, opponent) >= goal - PACE_SPRINT
    return _everywhere((total >= target) & ~sprint, goal)


def sloppy(starts: Chances, blur: int) -> Policy:
    """Weigh a roll's risk against its reward, and misjudge them by about `blur` per cent.

    The odds of holding are (risk / reward) ** (100 / blur), so close calls often go wrong and
    plain ones seldom do. A blur of 0 is perfect play.
    """
    goal = len(starts)
    scores, opponents = np.indices((goal, goal))
    after_bust = 1 - starts.T
    policy = np.zeros((goal, goal, goal), np.float32)
    for total, roll, hold in choices(starts, scores, opponents):
        policy[:, :, total] = chance_of_holding(roll, hold, after_bust, blur)
    return policy


def chance_of_holding(roll: Chances, hold: Chances, after_bust: Chances, blur: int) -> Chances:
    """Say how often a `sloppy` player holds, from the chances of winning after each outcome."""
    if blur == 0:
        return np.asarray(hold > roll, float)
    risk = (hold - after_bust) / SIDES
    reward = roll - hold + risk
    tiny = np.finfo(float).tiny
    log_odds = (np.log(risk.clip(tiny)) - np.log(reward.clip(tiny))) * 100 / blur
    return np.asarray((1 + np.tanh(log_odds / 2)) / 2)


def _turn_endings(policy: Policy) -> tuple[Chances, Chances]:
    """Return the chances of banking each new score, and of a 1, from every pair of scores.

    The first is indexed `[score, opponent, new score]`, and the goal stands for any winning score.
    """
    goal = len(policy)
    banks = np.zeros((goal, goal, goal + 1))
    busts = np.zeros((goal, goal))
    rolls = np.zeros((SIDES + 1, goal, goal))  # The chance of rolling from each of the last totals.
    rolls[0] = 1
    for total in range(1, goal + SIDES):
        busts += rolls[0] / SIDES
        rolls = np.roll(rolls, 1, axis=0)
        arrives = rolls[2:].sum(axis=0) / SIDES
        short = max(goal - total, 0)  # Scores below this have not won with this total.
        banks[short:, :, goal] += arrives[short:]
        rolls[0] = 0
        if short:
            holds = arrives[:short] * policy[:short, :, total]
            banks[np.arange(short), :, np.arange(short) + total] = holds
            rolls[0, :short] = arrives[:short] - holds
    return banks, busts


def duel(one: Policy, other: Policy, scores: tuple[int, int] = (0, 0)) -> tuple[float, float]:
    """Return the exact chance that `one` beats `other` when moving first, and when second.

    `scores` are the head starts of `one` and of `other`.
    """
    starts, (own, theirs) = _duel_starts(one, other), scores
    return float(starts[0, own, theirs]), float(1 - starts[1, theirs, own])


def game_lengths(first: Policy, second: Policy, scores: tuple[int, int] = (0, 0)) -> list[float]:
    """Return the chance that a game takes each number of turns, from 0 up."""
    goal, lengths = len(first), [0.0]
    playing = np.zeros((goal, goal))  # The chance of each [score, opponent] as a turn starts.
    playing[scores] = 1
    endings = cycle([_turn_endings(first), _turn_endings(second)])
    while playing.sum() > NEGLIGIBLE:
        banks, busts = next(endings)
        banked = np.einsum("so,son->on", playing, banks)
        lengths.append(float(banked[:, goal].sum()))
        playing = banked[:, :goal] + (playing * busts).T
    return lengths


def _duel_starts(one: Policy, other: Policy) -> Chances:
    goal = len(one)
    endings = [_turn_endings(one), _turn_endings(other)]
    # For each player, the chance of winning from [score, opponent]: none once the opponent is home.
    starts = np.zeros((2, goal, goal + 1))
    for scores, opponents in diagonals(goal):
        turns = [
            Turn(
                win=(banks[scores, opponents] * (1 - starts[1 - seat, opponents])).sum(axis=1),
                bust=busts[scores, opponents],
            )
            for seat, (banks, busts) in enumerate(endings)
        ]
        for seat, (mine, theirs) in enumerate([turns, turns[::-1]]):
            facing = Turn(theirs.win[::-1], theirs.bust[::-1])
            starts[seat, scores, opponents] = chance_to_win(mine, facing)
    return starts
