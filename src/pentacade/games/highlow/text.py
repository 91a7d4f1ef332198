"""What the window and the terminal both say."""

from pentacade.core.words import listed
from pentacade.games.highlow.decks import CLASSIC, Deck
from pentacade.games.highlow.rules import View, right_call

STREAK_WORTH_CHEERING = 5  # and each multiple of it
HEAVY_CARDS_NAMED = 3
ORDER = "The ace is low. Equal ranks go by suit: spades, hearts, diamonds, clubs, from high to low."


def weights(deck: Deck) -> str:
    """State a deck's weights."""
    if deck == CLASSIC:
        return "The ace of spades weighs 3, each heart 2 and every other card 1."
    if len(set(deck.weights)) == 1:
        return "Every card is as likely as any other."
    heavy = {card: weight for card, weight in deck.without(()).items() if weight > 1}
    if len(heavy) > HEAVY_CARDS_NAMED:
        return f"The cards weigh from {min(deck.weights)} to {max(deck.weights)}."
    parts = [f"the {card.name} weighs {weight}" for card, weight in heavy.items()]
    if len(heavy) < len(deck.cards):
        parts.append("every other card 1")
    return f"{listed(parts).capitalize()}."


def round_of(view: View, decided: bool = False) -> str:
    """Number the round that is being played, or the one that was just decided."""
    number = min(view.rounds_played + (not decided), view.deck.rounds)
    return f"Round {number} of {view.deck.rounds}"


def invitation(view: View) -> tuple[str, str]:
    """Return a heading and a sentence that ask for a call."""
    if view.card:
        return "Higher or lower?", f"Will the hidden card beat the {view.card.name}?"
    if view.rounds_played == view.deck.rounds:
        return "That is the deck!", "There are no more pairs to deal."
    return "Higher or lower?", "Here come the cards."


def on_a_streak(view: View) -> bool:
    """Say whether the last call deserves a bigger cheer."""
    return view.streak > 0 and view.streak % STREAK_WORTH_CHEERING == 0


def verdict(before: View, after: View) -> str:
    """React to a round in a few words."""
    if on_a_streak(after):
        return f"{after.streak} in a row!"
    if after.streak:
        return "Right!"
    return f"Your streak of {before.streak} ends." if before.streak > 2 else "Not this time."


def comparison(after: View) -> str:
    """Say how the last round's cards compared, and why where it is not obvious."""
    shown, hidden = after.seen[-2:]
    why = ", by suit" if hidden.rank == shown.rank else ""
    return f"The {hidden.name} is {right_call(shown, hidden)}{why}."


def beside_expert(score: int, expert_score: int, best_streak: int) -> str:
    """Compare a result with what counting would have made of the same cards."""
    if score == expert_score:
        expert = f"Expert would also have scored {score} on these cards."
    else:
        cheer = ": you beat it!" if score > expert_score else "."
        expert = f"Expert would have scored {expert_score} on these cards{cheer}"
    return f"{expert} Best streak: {best_streak}."
