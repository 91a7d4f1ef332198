"""What the window and the terminal both say."""

from pentacade.core.words import listed, plural
from pentacade.games.highlow.decks import CLASSIC, Deck
from pentacade.games.highlow.rules import State, Tally, View, right_call
from pentacade.games.highlow.stakes import STAKES

STREAK_WORTH_CHEERING = 5  # and each multiple of it
HEAVY_CARDS_NAMED = 3
ORDER = "The ace is low. Equal ranks go by suit: spades, hearts, diamonds, clubs, from high to low."
STAKES_RULE = (
    "Right or wrong, "
    + listed(f"x{stake} scores {pay.right} or {pay.wrong}" for stake, pay in STAKES.items())
    + "."
)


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


def round_of(state: State, decided: bool = False) -> str:
    """Number the round that is being played, or the one that was just decided."""
    number = min(state.rounds_played + (not decided), state.rounds)
    return f"Round {number} of {state.rounds}"


def invitation(state: State, name: str = "") -> tuple[str, str]:
    """Return a heading and a sentence that ask for a call, by name if several play."""
    heading = f"{name} to call!" if name else "Higher or lower?"
    if state.card:
        return heading, f"Will the hidden card beat the {state.card.name}?"
    if state.rounds_played == state.deck.rounds:
        return "That is the deck!", "There are no more pairs to deal."
    if state.rounds_played == state.rounds:
        return "That is the deck!", "Too few cards are left for another round each."
    return heading, "Here come the cards."


def on_a_streak(tally: Tally) -> bool:
    """Say whether a player's last call deserves a bigger cheer."""
    return tally.streak > 0 and tally.streak % STREAK_WORTH_CHEERING == 0


def verdict(before: State, after: State) -> str:
    """React to a round in a few words."""
    was, now = before.tallies[before.seat], after.tallies[before.seat]
    if on_a_streak(now):
        return f"{now.streak} in a row!"
    if now.streak:
        return "Right!"
    return f"Your streak of {was.streak} ends." if was.streak > 2 else "Not this time."


def gain(before: State, after: State) -> int:
    """Count the points that a round won or lost."""
    return after.tallies[before.seat].score - before.tallies[before.seat].score


def signed(points: int) -> str:
    """Write points won or lost, as in `+2`, `0` or `-6`."""
    return f"{points:+}" if points else "0"


def comparison(after: State) -> str:
    """Say how the last round's cards compared, and why where it is not obvious."""
    shown, hidden = after.seen[-2:]
    why = ", by suit" if hidden.rank == shown.rank else ""
    return f"The {hidden.name} is {right_call(shown, hidden)}{why}."


def gone(view: View) -> str:
    """List the cards of the earlier rounds, from low to high."""
    names = listed(card.name for card in sorted(view.seen))
    return f"{plural(len(view.seen), 'card')} gone: {names}." if names else "No card has gone yet."


def at_stake(stake: int, right: int, calls: int) -> str:
    """Say how often a player was right at one stake."""
    if not calls:
        return f"x{stake}: never staked"
    return f"x{stake}: {right} of {calls} right ({right / calls:.0%})"


def beside_expert(score: int, expert_score: int, best_streak: int) -> str:
    """Compare a result with what counting would have made of the same cards."""
    if score == expert_score:
        expert = f"Expert would also have scored {score} on these cards."
    else:
        cheer = ": you beat it!" if score > expert_score else "."
        expert = f"Expert would have scored {expert_score} on these cards{cheer}"
    return f"{expert} Best streak: {best_streak}."
