"""Higher or Lower's hints, in steps and in both voices."""

from fractions import Fraction

from pentacade.core.coach import Advice
from pentacade.core.voices import Hint, Saying, Voice, say, spaced
from pentacade.games.highlow.coach import odds, percent
from pentacade.games.highlow.moves import CALLS, HIGHER, LOWER, Call, Move
from pentacade.games.highlow.rules import View
from pentacade.games.highlow.tokens import card

HOW_SURE = {1: "You cannot be sure.", 2: "You can be quite sure.", 3: "You can be very sure."}


def hint(view: View, advice: Advice[Move], voice: Voice) -> Hint:
    """Word a hint: where to look, how the unseen cards fall, and the call."""
    assert view.card is not None
    assert isinstance(advice.best, Call)
    staked, best = len(advice.options) > len(CALLS), advice.best
    if voice == "full":
        nudge = (
            f"Where does the {view.card.name} stand among the {len(view.remaining)} unseen cards?"
        )
        if len(view.remaining) == 1:
            nudge = "Only one card is unseen. Which is it?"
        nudge += " Stake by how sure that makes you." * staked
        return Hint(say(nudge), say(_reason(view)), say(advice.reason))
    return Hint(
        say("Look at ", card(view.card), ". Are more cards higher, or lower?"),
        spaced((_counts(view), _heavy(view), HOW_SURE[best.stake] * staked)),
        say(f"Say {best.side}{f', and pick x{best.stake}' * staked}!"),
    )


def _reason(view: View) -> str:
    higher, lower = odds(view, HIGHER), odds(view, LOWER)
    counts = f"Unseen cards: {higher.cards} higher and {lower.cards} lower."
    weighed = higher.chance != Fraction(higher.cards, higher.all_cards)
    chances = f"{percent(higher.chance)} to {percent(lower.chance)}."
    return f"{counts} {'With heavy cards counting extra, that' if weighed else 'That'} is {chances}"


def _counts(view: View) -> Saying:
    """Count the cards on each side, the larger side first."""
    assert view.card is not None
    more, fewer = sorted(CALLS, key=lambda call: -odds(view, call).cards)
    many, few = odds(view, more).cards, odds(view, fewer).cards
    first = f"{many} cards are" if many > 1 else "1 card is"
    second = {0: "None is", 1: "1 is"}.get(few, f"{few} are")
    return say(f"{first} {more} than ", card(view.card), f". {second} {fewer}.")


def _heavy(view: View) -> str:
    """Speak of weights only where the counts would mislead."""
    for call in CALLS:
        side = odds(view, call)
        if side.chance > Fraction(1, 2) and 2 * side.cards <= side.all_cards:
            return f"But the {call} ones are heavier, so they come up more."
        if side.chance == Fraction(1, 2) and 2 * side.cards < side.all_cards:
            return f"But the {call} ones are heavier, so it is even."
    return ""
