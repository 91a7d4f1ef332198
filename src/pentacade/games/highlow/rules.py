"""The rules of Higher or Lower. A round is a deal, a call, and the turn of the second card."""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from pentacade.core.errors import IllegalMove
from pentacade.core.rules import Chance, Decision, Over, Pending
from pentacade.games.highlow.cards import ALL_CARDS, Card
from pentacade.games.highlow.decks import CARDS_A_ROUND, Deck
from pentacade.games.highlow.moves import (
    CALLS,
    HIGHER,
    LOWER,
    STAKED_CALLS,
    Call,
    Deal,
    Move,
    Turn,
    is_deal,
    read_call,
    read_deal,
    read_turn,
)
from pentacade.games.highlow.stakes import STAKES

# Made once, because the lab asks what is pending millions of times.
DEALS = {card: Deal(card) for card in ALL_CARDS}
TURNS = {card: Turn(card) for card in ALL_CARDS}


class Tally(NamedTuple):
    """How one player is doing."""

    score: int = 0
    streak: int = 0
    best_streak: int = 0


@dataclass(frozen=True, slots=True)
class View:
    """What a player sees. The hidden card is drawn only as it turns, so nothing can leak."""

    deck: Deck
    seen: tuple[Card, ...] = ()
    """The cards of the finished rounds, in the order that they were shown."""
    card: Card | None = None
    """The face-up card, or None between rounds and in another player's."""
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


@dataclass(frozen=True, slots=True)
class State:
    """The cards, as in a view, and everyone's tally."""

    deck: Deck
    tallies: tuple[Tally, ...]
    seen: tuple[Card, ...] = ()
    card: Card | None = None
    call: Call | None = None

    @property
    def rounds_played(self) -> int:
        return len(self.seen) // CARDS_A_ROUND

    @property
    def rounds(self) -> int:
        """How many rounds the game has in all. Everyone gets the same number."""
        return self.deck.rounds - self.deck.rounds % len(self.tallies)

    @property
    def seat(self) -> int:
        """Whose round it is, or is about to be."""
        return self.rounds_played % len(self.tallies)

    @property
    def last_seat(self) -> int:
        """Whose round was the last to be decided."""
        return (self.seat - 1) % len(self.tallies)

    @property
    def remaining(self) -> dict[Card, int]:
        return self.deck.without((*self.seen, self.card))

    def view(self, seat: int) -> View:
        card, call = (self.card, self.call) if seat == self.seat else (None, None)
        return View(self.deck, self.seen, card, call, *self.tallies[seat])


def right_call(shown: Card, hidden: Card) -> Call:
    """Return the side that wins a round."""
    return HIGHER if hidden > shown else LOWER


def points_for(call: Call, shown: Card, hidden: Card) -> int:
    """Score a call. Only a right one scores more than 0."""
    payoff = STAKES[call.stake]
    return payoff.right if call.side == right_call(shown, hidden) else payoff.wrong


@cache
def _decision(seat: int, stakes: bool) -> Decision[Move]:
    return Decision(seat, STAKED_CALLS if stakes else CALLS)


@dataclass(frozen=True)
class HighLowRules:
    """Players take rounds in turn from one deck."""

    deck: Deck
    players: int = 1
    stakes: bool = False

    def start(self) -> State:
        return State(self.deck, (Tally(),) * self.players)

    def pending(self, state: State) -> Pending[Move]:
        if state.rounds_played == state.rounds:
            scores = self.scores(state)
            return Over(tuple(seat for seat, score in enumerate(scores) if score == max(scores)))
        if state.card and not state.call:
            return _decision(state.seat, self.stakes)
        dealing, remaining = state.card is None, state.remaining
        draws = DEALS if dealing else TURNS
        return Chance(
            seat=state.seat,
            key=(state.rounds_played, 0 if dealing else 1),
            outcomes=[draws[card] for card in remaining],
            weights=list(remaining.values()),
            opens_round=dealing,
        )

    def parse(self, state: State, text: str) -> Move:
        if state.card and not state.call:
            if is_deal(text):
                raise IllegalMove(
                    f"The {state.card.name} is waiting for a call. Say higher or lower first."
                )
            return self._allowed(read_call(text))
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

    def _allowed(self, call: Call) -> Call:
        if call.stake > 1 and not self.stakes:
            raise IllegalMove(
                f"This game has no stakes, so say just {call.side}. "
                "For stakes, start with --stakes, or write 'Stakes: yes' in a record."
            )
        return call

    def apply(self, state: State, move: Move) -> State:
        match move:
            case Deal():
                return replace(state, card=move.card)
            case Turn():
                return self._decide(state, move.card)
            case _:
                return replace(state, call=move)

    def _decide(self, state: State, hidden: Card) -> State:
        assert state.card is not None
        assert state.call is not None
        points, tallies = points_for(state.call, state.card, hidden), list(state.tallies)
        score, streak, best_streak = tallies[state.seat]
        streak = streak + 1 if points > 0 else 0
        tallies[state.seat] = Tally(score + points, streak, max(best_streak, streak))
        return State(self.deck, tuple(tallies), seen=(*state.seen, state.card, hidden))

    def view(self, state: State, seat: int) -> View:
        return state.view(seat)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(tally.score for tally in state.tallies)
