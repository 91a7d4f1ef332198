"""The exact value of every move, and the reason for the best one in a child's words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from pentacade.core.coach import Advice, Rated
from pentacade.core.words import capitalised
from pentacade.games.yahtzee import text
from pentacade.games.yahtzee.bots import EXPERT, plan_for
from pentacade.games.yahtzee.handfuls import keeps
from pentacade.games.yahtzee.moves import Keep, Move, Score
from pentacade.games.yahtzee.rules import ROLLS_A_TURN, View
from pentacade.games.yahtzee.scoring import (
    BOXES,
    DICE,
    ROLLS,
    UPPER,
    UPPER_BONUS,
    Box,
    Dice,
    longest_run,
)
from pentacade.games.yahtzee.solver.cards import number
from pentacade.games.yahtzee.solver.lattice import ROW
from pentacade.games.yahtzee.solver.plan import TIE, Plan, roll_number
from pentacade.games.yahtzee.solver.sweep import solved

OBJECTIVE = "the highest final score on average, not the best chance of winning"
ONLY_MOVE = "it is the only move there is."
NEARLY_SURE = 0.95
LONG_ODDS = 0.37  # Below this, `1 time in 3` is nearer than `4 times in 10`.
WHOLE_POINTS = 3  # A gap of this many points needs no decimal.
PACE = 3  # Three of each face add up to the upper bonus.


@dataclass(frozen=True)
class Aim:
    """The box that holds a keep's best hopes, and the chance that the turn ends by scoring it."""

    box: Box
    chance: float


class YahtzeeCoach:
    """Advises each player for their own card alone."""

    def advise(self, view: View) -> Advice[Move]:
        options = _rate(view)
        best = options[0]
        why = _why(view, best, _rival(view, options)) if options[1:] else ONLY_MOVE
        box = _box_in_mind(view, best.move)
        return Advice(
            options,
            OBJECTIVE,
            exact=True,
            action=action_of(view, best.move),
            why=why,
            details={} if box is None else {"aim": box.word},
        )

    def value(self, view: View) -> float:
        if len(view.dice) == DICE:
            return _rate(view)[0].value
        if view.rolls_left == ROLLS_A_TURN:
            return view.total + float(solved(view.rules)[number(view.sheet)][0])
        return view.total + float(_plan(view).handfuls[view.rolls_left][ROW[view.dice], 0])

    def explain(self, view: View, move: Move) -> str:
        advice = self.advise(view)
        if move != advice.best:
            chosen = next(rated for rated in advice.options if rated.move == move)
            advice = replace(advice, why=_why(view, advice.options[0], chosen))
        return advice.reason


@lru_cache(maxsize=1)
def aim(view: View, kept: Dice) -> Aim | None:
    """Find what a keep is aiming for, unless it keeps nothing or no throw could improve it."""
    if not kept:
        return None
    plan = _plan(view)
    endings, boxes = plan.endings(kept, view.rolls_left), plan.box_for_every_roll()
    above_the_mean = plan.scored[:, 0] - plan.handfuls[view.rolls_left][ROW[kept], 0]
    # The root lets a likely gain count for more than a long shot, as a player would have it.
    hopes = np.bincount(boxes, endings * np.sqrt(above_the_mean * (above_the_mean > TIE)))
    if hopes.max() < TIE:
        return None
    box = BOXES[hopes.argmax()]
    aimed = np.flatnonzero(boxes == box).tolist()
    scoring = [n for n in aimed if view.sheet.possibles(ROLLS[n], view.jokers).get(box)]
    chance = float(endings[scoring].sum())
    return Aim(box, chance) if chance else None


def _box_in_mind(view: View, move: Move) -> Box | None:
    if isinstance(move, Score):
        return move.box
    target = aim(view, move.dice)
    return target.box if target else None


def _plan(view: View) -> Plan:
    return plan_for(EXPERT, view.sheet, view.rules)


def _rate(view: View) -> tuple[Rated[Move], ...]:
    """Give every legal move its mean final score, best first, and a box before an equal keep."""
    plan = _plan(view)
    boxes = plan.boxes(roll_number(view.dice))[:, 0]
    values: dict[Move, float] = {Score(box): boxes[box] for box in BOXES if boxes[box] > -np.inf}
    if view.rolls_left:
        handfuls = plan.handfuls[view.rolls_left]
        values |= {Keep(kept): handfuls[ROW[kept], 0] for kept in keeps(view.dice)}
    total = view.total
    rated = (Rated(move, total + float(value)) for move, value in values.items())
    return tuple(sorted(rated, key=lambda option: -round(option.value / TIE)))


def _rival(view: View, options: Sequence[Rated[Move]]) -> Rated[Move]:
    """Find the best other move that a player would think of. The very next is often an odd one."""
    others = options[1:]
    return next((other for other in others if is_tempting(view, other.move)), others[0])


def is_tempting(view: View, move: Move) -> bool:
    """Say whether a move scores a box, or keeps nothing, a whole face, two pairs or a straight."""
    if isinstance(move, Score):
        return True
    kept = move.dice
    counts = [kept.count(face) for face in set(kept)]
    if len(counts) == 1:
        return len(kept) == min(view.dice.count(kept[0]), DICE - 1)
    return counts in ([], [2, 2]) or longest_run(kept) == DICE - 1


def action_of(view: View, move: Move) -> str:
    """Give a move as an instruction: `Keep the three 6s`."""
    words = text.phrase(view, move)
    return capitalised(words)


def _why(view: View, best: Rated[Move], other: Rated[Move]) -> str:
    """Say how much better one move is than another, and what it is for."""
    gap, instead = best.value - other.value, text.phrase(view, other.move, doing=True)
    if gap < text.TOO_CLOSE:
        verdict = f"{instead} is about as good"
    else:
        amount = f"{gap:.0f}" if gap >= WHOLE_POINTS else f"{gap:.1f}".removesuffix(".0")
        unit = "point" if amount == "1" else "points"
        verdict = f"that is worth {amount} {unit} more by the end than {instead}"
    if isinstance(best.move, Score):
        purpose = _why_box(view, best.move.box, other.move)
    else:
        purpose = _why_keep(view, best.move.dice)
    return f"{verdict}. {purpose}".strip()


def _why_keep(view: View, kept: Dice) -> str:
    if not kept:
        return "None of these dice helps your free boxes enough."
    target = aim(view, kept)
    if target is None:
        return ""
    if target.box in UPPER:
        bonus = ", to help with the upper bonus" if view.sheet.upper_needed else ""
        return f"Aim for {'more ' * (target.box.face in kept)}{target.box.face}s{bonus}."
    if target.chance > NEARLY_SURE:
        return f"Aim for a high score in {target.box.label}."
    return f"Aim for {target.box.label}, which you will score {_odds(target.chance)}."


def _odds(chance: float) -> str:
    if chance < LONG_ODDS:
        return f"about 1 time in {round(1 / chance)}"
    return f"about {round(10 * chance)} times in 10"


def _why_box(view: View, box: Box, other: Move) -> str:
    card = view.sheet
    possibles = card.possibles(view.dice, view.jokers)
    score = possibles[box]
    if box in UPPER and 0 < card.upper_needed <= score:
        return f"It wins the upper bonus of {UPPER_BONUS}."
    if box in UPPER and card.upper_needed and score >= PACE * box.face:
        return "Three or more of a face is what the upper bonus needs."
    if not isinstance(other, Score):
        return "Another roll would not pay, on average."
    rival = other.box
    if score <= possibles[rival]:
        return f"{rival.label} is a better box to save for later."
    return f"It scores {score - possibles[rival]} more now, and saves {rival.label} for later."
