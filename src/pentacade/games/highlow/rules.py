"""The rules of Higher or Lower. A round is a deal, a call, and the turn of the second card."""

from dataclasses import dataclass, replace

from pentacade.core.errors import IllegalMove
from pentacade.core.rules import Chance, Decision, Over, Pending
from pentacade.games.highlow.cards import ALL_CARDS, Card
from pentacade.games.highlow.decks import CARDS_A_ROUND, Deck
from pentacade.games.highlow.moves import (
    CALLS,
    HIGHER,
    LOWER,
    Call,
    Deal,
    Move,
    Turn,
    is_deal,
    read_call,
    read_deal,
    read_turn,
)

# Made once, because the lab asks what is pending millions of times.
DEALS = {card: Deal(card) for card in ALL_CARDS}
TURNS = {card: Turn(card) for card in ALL_CARDS}
THE_CALL = Decision(0, CALLS)


@dataclass(frozen=True, slots=True)
class View:
    """The whole table. The hidden card is drawn only as it turns, so there is nothing to leak."""

    deck: Deck
    seen: tuple[Card, ...] = ()
    """The cards of the finished rounds, in the order that they were shown."""
    card: Card | None = None
    """The face-up card, or None between rounds."""
    call: Call | None = None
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


def right_call(shown: Card, hidden: Card) -> Call:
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
            return THE_CALL
        dealing, remaining = state.card is None, state.remaining
        draws = DEALS if dealing else TURNS
        return Chance(
            seat=0,
            key=(state.rounds_played, 0 if dealing else 1),
            outcomes=[draws[card] for card in remaining],
            weights=list(remaining.values()),
            opens_round=dealing,
        )

    def parse(self, state: View, text: str) -> Move:
        if state.card and not state.call:
            if is_deal(text):
                raise IllegalMove(
                    f"The {state.card.name} is waiting for a call. Say higher or lower first."
                )
            return read_call(text)
        drawn = read_turn(text) if state.call else read_deal(text)
        if drawn is None:
            raise IllegalMove(
                f"The call {state.call} needs the card that turned up, as in '{state.call} KH'."
                if state.call
                else "A round starts with a deal, such as 'deal 8C'."
            )
        if drawn.card not in self.deck.cards:
            raise IllegalMove(f"The {drawn.card.name} is not in this deck.")
        if drawn.card not in state.remaining:
            raise IllegalMove(f"The {drawn.card.name} has already been dealt.")
        return drawn

    def apply(self, state: View, move: Move) -> View:
        match move:
            case Deal():
                return replace(state, card=move.card)
            case Turn():
                return self._decide(state, move.card)
            case _:
                return replace(state, call=move)

    def _decide(self, state: View, hidden: Card) -> View:
        assert state.card is not None
        right = state.call == right_call(state.card, hidden)
        streak = state.streak + 1 if right else 0
        return View(
            self.deck,
            seen=(*state.seen, state.card, hidden),
            score=state.score + right,
            streak=streak,
            best_streak=max(state.best_streak, streak),
        )

    def view(self, state: View, seat: int) -> View:
        return state

    def scores(self, state: View) -> tuple[int, ...]:
        return (state.score,)
