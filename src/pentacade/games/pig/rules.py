"""The rules of Pig. Choosing to roll is one step, and the face that comes up is the next."""

from dataclasses import dataclass
from functools import cache

from pentacade.core.errors import IllegalMove
from pentacade.core.rules import Chance, Decision, Over, Pending
from pentacade.games.pig.moves import (
    BUST,
    FACES,
    HOLD,
    ROLL,
    Action,
    Face,
    Move,
    read_action,
    read_face,
)


@dataclass(frozen=True, slots=True)
class State:
    """The banked scores, and the turn so far."""

    scores: tuple[int, int] = (0, 0)
    turn: int = 0
    """How many turns have ended, counting both players'."""
    rolls: tuple[int, ...] = ()
    rolling: bool = False
    """True while the die is in the air."""

    @property
    def seat(self) -> int:
        return self.turn % 2

    @property
    def turn_total(self) -> int:
        return sum(self.rolls)


@dataclass(frozen=True)  # With slots, it would be slower to send to a bot's process.
class View:
    """What a player sees. A bot is only asked on its own turn, with the die at rest."""

    score: int
    opponent: int
    turn_total: int
    goal: int
    my_turn: bool = True
    rolling: bool = False


def legal_moves(turn_total: int) -> tuple[Action, ...]:
    """List the moves: holding needs at least one roll first."""
    return (ROLL, HOLD) if turn_total else (ROLL,)


@dataclass(frozen=True)
class PigRules:
    """Two players race to `goal` points."""

    goal: int

    def start(self) -> State:
        return State()

    def pending(self, state: State) -> Pending[Move]:
        if max(state.scores) >= self.goal:
            return Over(winners=(state.scores.index(max(state.scores)),))
        if state.rolling:
            return Chance(state.seat, (state.seat, state.turn // 2, len(state.rolls)), FACES)
        return _decision(state.seat, legal_moves(state.turn_total))

    def parse(self, state: State, text: str) -> Move:
        if state.rolling:
            return read_face(text)
        action, points = read_action(text)
        if action not in legal_moves(state.turn_total):
            raise IllegalMove("There is nothing to hold yet. Roll at least once first.")
        if points is not None and points != state.turn_total:
            raise IllegalMove(f"The turn total is {state.turn_total}, not {points}.")
        return action

    def apply(self, state: State, move: Move) -> State:
        if isinstance(move, Face):
            return self._land(state, move.pips)
        if move == HOLD:
            return _end_turn(state, banked=state.turn_total)
        return State(state.scores, state.turn, state.rolls, rolling=True)

    def _land(self, state: State, pips: int) -> State:
        if pips == BUST.pips:
            return _end_turn(state, banked=0)
        rolled = State(state.scores, state.turn, (*state.rolls, pips))
        if state.scores[state.seat] + rolled.turn_total >= self.goal:
            return _end_turn(state, banked=rolled.turn_total)
        return rolled

    def view(self, state: State, seat: int) -> View:
        score, opponent = state.scores[seat], state.scores[1 - seat]
        return View(score, opponent, state.turn_total, self.goal, state.seat == seat, state.rolling)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores


@cache
def _decision(seat: int, moves: tuple[Action, ...]) -> Decision[Move]:
    """Share decisions, so that the lab spells their moves only once."""
    return Decision(seat, moves)


def _end_turn(state: State, banked: int) -> State:
    first, second = state.scores
    scores = (first, second + banked) if state.seat else (first + banked, second)
    return State(scores, state.turn + 1)
