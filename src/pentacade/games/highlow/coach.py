"""Exact odds. A call changes no later card, so the likelier call is always the perfect one."""

from fractions import Fraction
from typing import NamedTuple

from pentacade.core.coach import Advice, Rated
from pentacade.games.highlow.moves import CALLS, HIGHER, LOWER, Call, Move
from pentacade.games.highlow.rules import View

OBJECTIVE = "the best chance of a right call, which also gives the highest score"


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
    good = [weight for card, weight in remaining.items() if (card > view.card) == (call == HIGHER)]
    return Odds(len(good), len(remaining), sum(good), sum(remaining.values()))


def best_call(view: View) -> Call:
    """Return the likelier call, or `higher` if there is nothing between them."""
    return HIGHER if odds(view, HIGHER).chance >= Fraction(1, 2) else LOWER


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
        return f"{cards} is {call} than {shown}, so you cannot miss.", ""
    verb = "is" if best.cards == 1 else "are"
    count = f"{best.cards} of the {best.all_cards} unseen cards {verb} {call} than {shown}"
    chance = "an even chance" if best.chance == Fraction(1, 2) else percent(best.chance)
    if best.chance == Fraction(best.cards, best.all_cards):
        return f"{count}: that is {chance}.", ""
    weighed = f"{best.weight:,} in {best.all_weight:,}"
    return f"{count}.", f"Heavy cards count extra, which makes it {weighed}, or {chance}."


class HighLowCoach:
    """Values one round at a time: the score so far, plus the chance of this round's point."""

    def advise(self, view: View) -> Advice[Move]:
        best = best_call(view)
        ranked = sorted(CALLS, key=lambda call: call != best)
        options = tuple(Rated(call, float(odds(view, call).chance)) for call in ranked)
        why, figures = _reason(view)
        return Advice(options, OBJECTIVE, exact=True, why=why, figures=figures)

    def value(self, view: View) -> float:
        if view.card is None:
            return view.score
        return view.score + float(odds(view, view.call or best_call(view)).chance)

    def explain(self, view: View, move: Move) -> str:
        assert isinstance(move, Call)
        reason, chance = self.advise(view).reason, odds(view, move).chance
        if chance == 0 or chance >= Fraction(1, 2):
            return reason
        return f"{reason} {move.capitalize()} has only {percent(chance)}."
