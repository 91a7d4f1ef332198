"""The rules of Higher or Lower. A round is a deal, a call, and the turn of the second card."""

from dataclasses import dataclass, replace

from pentacade.core.errors import IllegalMove, UnreadableMove
from pentacade.core.rules import Chance, Decision, Over, Pending
from pentacade.core.words import quoted
from pentacade.games.highlow.cards import ALL_CARDS, Card, read_card
from pentacade.games.highlow.decks import CARDS_A_ROUND, Deck

Move = str

HIGHER, LOWER = CALLS = ("higher", "lower")
DEAL, TURN = "deal", "turn"
DRAWS = {verb: {card: f"{verb} {card}" for card in ALL_CARDS} for verb in (DEAL, TURN)}
DRAWN = {move: card for moves in DRAWS.values() for card, move in moves.items()}
SPELLINGS = {
    **dict.fromkeys((HIGHER, "high", "hi", "h", "up", "+"), HIGHER),
    **dict.fromkeys((LOWER, "low", "lo", "l", "down", "-"), LOWER),
}


@dataclass(frozen=True, slots=True)
class View:
    """The whole table. The hidden card is drawn only as it turns, so there is nothing to leak."""

    deck: Deck
    seen: tuple[Card, ...] = ()
    """The cards of the finished rounds, in the order that they were shown."""
    card: Card | None = None
    """The face-up card, or None between rounds."""
    call: Move | None = None
    """The call that waits for the hidden card to turn."""
    score: int = 0
    streak: int = 0
    best_streak: int = 0

    @property
    def remaining(self) -> dict[Card, int]:
        """Each card that has not been seen, with its weight."""
        return self.deck.without((*self.seen, self.card))

    @property
    def rounds_played(self) -> int:
        return len(self.seen) // CARDS_A_ROUND


def right_call(shown: Card, hidden: Card) -> Move:
    """Return the call that wins a round."""
    return HIGHER if hidden > shown else LOWER


@dataclass(frozen=True)
class HighLowRules:
    """One player against one deck."""

    deck: Deck

    def start(self) -> View:
        return View(self.deck)

    def pending(self, state: View) -> Pending[Move]:
        if state.rounds_played == self.deck.rounds:
            return Over(winners=(0,))
        if state.card and not state.call:
            return Decision(0, CALLS)
        verb, remaining = TURN if state.call else DEAL, state.remaining
        return Chance(
            seat=0,
            key=(state.rounds_played, int(verb == TURN)),
            outcomes=[DRAWS[verb][card] for card in remaining],
            weights=list(remaining.values()),
            opens_round=verb == DEAL,
        )

    def parse(self, state: View, text: str) -> Move:
        if state.card and not state.call:
            return _read_call(text, state.card)
        wanted = TURN if state.call else DEAL
        verb, _, name = text.partition(" ")
        if verb != wanted:
            raise IllegalMove(
                f"The call {state.call} needs the card that turned up, as in '{state.call} KH'."
                if state.call
                else "A round starts with a deal, such as 'deal 8C'."
            )
        card = read_card(name)
        if card not in self.deck.cards:
            raise IllegalMove(f"The {card.name} is not in this deck.")
        if card == state.card or card in state.seen:
            raise IllegalMove(f"The {card.name} has already been dealt.")
        return DRAWS[verb][card]

    def apply(self, state: View, move: Move) -> View:
        if move in CALLS:
            return replace(state, call=move)
        drawn = DRAWN[move]
        if state.card is None:
            return replace(state, card=drawn)
        right = state.call == right_call(state.card, drawn)
        streak = state.streak + 1 if right else 0
        return View(
            self.deck,
            seen=(*state.seen, state.card, drawn),
            score=state.score + right,
            streak=streak,
            best_streak=max(state.best_streak, streak),
        )

    def view(self, state: View, seat: int) -> View:
        return state

    def scores(self, state: View) -> tuple[int, ...]:
        return (state.score,)


def _read_call(text: str, shown: Card) -> Move:
    if text in SPELLINGS:
        return SPELLINGS[text]
    if text.partition(" ")[0] == DEAL:
        raise IllegalMove(f"The {shown.name} is waiting for a call. Say higher or lower first.")
    fault = f"{quoted(text)} is not a call. " if text else ""
    raise UnreadableMove(f"{fault}Say higher or lower, or just h or l.")
