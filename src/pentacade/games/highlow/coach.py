"""Exact odds. A call changes no later card, so the best call for this round is the perfect one."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from pentacade.core.coach import Advice, Rated
from pentacade.games.highlow.moves import CALLS, HIGHER, LOWER, STAKED_CALLS, Call, Move
from pentacade.games.highlow.rules import View
from pentacade.games.highlow.stakes import STAKES, best_stake

OBJECTIVE = "the best chance of a right call, which also gives the highest score"
STAKED_OBJECTIVE = "the most points on average"
WHY_STAKE = {
    1: "Under 2 in 3, x1 pays best.",
    2: "From 2 in 3 to 4 in 5, x2 pays best.",
    3: "Over 4 in 5, x3 pays best.",
}


class Odds(NamedTuple):
    """How the unseen cards stand towards one call."""

    cards: int
    all_cards: int
    weight: int
    all_weight: int

    @property
    def chance(self) -> Fraction:
        return Fraction(self.weight, self.all_weight)


def odds(view: View, call: Call) -> Odds:
    """Count and weigh the unseen cards that would make a call right."""
    assert view.card is not None
    remaining = view.remaining
    higher = call.side == HIGHER
    good = [weight for card, weight in remaining.items() if (card > view.card) == higher]
    return Odds(len(good), len(remaining), sum(good), sum(remaining.values()))


def best_call(view: View, stakes: bool = False) -> Call:
    """Return the likelier call, or `higher` if there is nothing between them, at its best stake."""
    higher = odds(view, HIGHER).chance
    side = HIGHER if higher >= Fraction(1, 2) else LOWER
    return side.at(best_stake(max(higher, 1 - higher))) if stakes else side


def mean_points(view: View, call: Call) -> Fraction:
    """Value a call. At the lowest stake, that is its chance."""
    return STAKES[call.stake].mean(odds(view, call).chance)


def percent(chance: Fraction) -> str:
    """Round a chance to a whole percentage, without ever calling a doubtful thing certain."""
    rounded = round(chance * 100)
    return f"{min(max(rounded, 1), 99) if 0 < chance < 1 else rounded}%"


def _reason(view: View) -> tuple[str, str]:
    """Say why the best call is the best, and then what the weights add, if anything."""
    assert view.card is not None
    call = best_call(view)
    best, shown = odds(view, call), f"the {view.card.name}"
    if best.chance == 1:
        cards = "The last card" if best.all_cards == 1 else "Every unseen card"
        return f"{cards} is {call} than {shown}, so {call} cannot miss.", ""
    verb = "is" if best.cards == 1 else "are"
    count = f"{best.cards} of the {best.all_cards} unseen cards {verb} {call} than {shown}"
    chance = "an even chance" if best.chance == Fraction(1, 2) else percent(best.chance)
    if best.chance == Fraction(best.cards, best.all_cards):
        return f"{count}: that is {chance}.", ""
    weighed = f"{best.weight:,} in {best.all_weight:,}"
    return f"{count}.", f"Heavy cards count extra, which makes it {weighed}, or {chance}."


@dataclass(frozen=True)
class HighLowCoach:
    """Values one round at a time: the score so far, plus this round's mean points."""

    stakes: bool = False

    def advise(self, view: View) -> Advice[Move]:
        best = best_call(view, self.stakes)
        means = {call: mean_points(view, call) for call in (STAKED_CALLS if self.stakes else CALLS)}
        ranked = sorted(means, key=lambda call: (call != best, -means[call]))
        options = tuple(Rated(call, float(means[call])) for call in ranked)
        why, figures = _reason(view)
        if not self.stakes:
            return Advice(options, OBJECTIVE, True, why, figures=figures, are_chances=True)
        figures = f"{figures} {WHY_STAKE[best.stake]}".lstrip()
        return Advice(options, STAKED_OBJECTIVE, exact=True, why=why, figures=figures)

    def value(self, view: View) -> float:
        if view.card is None:
            return view.score
        return view.score + float(mean_points(view, view.call or best_call(view, self.stakes)))

    def explain(self, view: View, move: Move) -> str:
        assert isinstance(move, Call)
        reason, chance = self.advise(view).reason, odds(view, move).chance
        if chance == 0 or chance >= Fraction(1, 2):
            return reason
        return f"{reason} {move.side.capitalize()} has only {percent(chance)}."
