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

    scores: tuple[int, ...]
    turn: int = 0
    """How many turns have ended, counting everyone's."""
    rolls: tuple[int, ...] = ()
    rolling: bool = False
    """True while the die is in the air."""

    @property
    def seat(self) -> int:
        return self.turn % len(self.scores)

    @property
    def turn_total(self) -> int:
        return sum(self.rolls)

    def at_risk(self, seat: int) -> int:
        return self.turn_total if seat == self.seat else 0

    def reach(self, seat: int) -> int:
        """Add a seat's banked points and those at risk."""
        return self.scores[seat] + self.at_risk(seat)

    def rivals(self, seat: int) -> tuple[int, ...]:
        """List the other seats' scores, in the order that they play after this one."""
        return self.scores[seat + 1 :] + self.scores[:seat]


@dataclass(frozen=True)  # With slots, it would be slower to send to a bot's process.
class View:
    """What a player sees. A bot is only asked on its own turn, with the die at rest."""

    score: int
    opponent: int
    turn_total: int
    goal: int
    my_turn: bool = True
    rolling: bool = False


@dataclass(frozen=True, kw_only=True)
class CrowdedView(View):
    """What one of three or more players sees. `opponent` is the highest of the other scores."""

    rivals: tuple[int, ...]
    """The other scores, in the order that their players follow this one."""
    mover: int = 0
    """How many places further on the player with the die sits."""


def quick_view(score: int, opponent: int, turn_total: int, goal: int) -> View:
    """Make a view in half the time of its frozen constructor, which costs more than most moves.

    A bot's process imports this to unfold its questions, so it stays in a module without NumPy.
    """
    view = object.__new__(View)
    fields = vars(view)
    fields["score"], fields["opponent"], fields["turn_total"] = score, opponent, turn_total
    fields["goal"], fields["my_turn"], fields["rolling"] = goal, True, False
    return view


def legal_moves(turn_total: int) -> tuple[Action, ...]:
    """List the moves: holding needs at least one roll first."""
    return (ROLL, HOLD) if turn_total else (ROLL,)


@dataclass(frozen=True)
class PigRules:
    """Players race to `goal` points, each from their own start."""

    goal: int
    starts: tuple[int, ...] = (0, 0)

    def start(self) -> State:
        return State(self.starts)

    def pending(self, state: State) -> Pending[Move]:
        if max(state.scores) >= self.goal:
            return Over(winners=(state.scores.index(max(state.scores)),))
        if state.rolling:
            own_turns, seat = divmod(state.turn, len(state.scores))
            return Chance(seat, (seat, own_turns, len(state.rolls)), FACES)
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
        rivals, mover = state.rivals(seat), (state.seat - seat) % len(state.scores)
        seen = state.scores[seat], max(rivals), state.turn_total, self.goal, not mover
        if len(rivals) == 1:
            return View(*seen, state.rolling)
        return CrowdedView(*seen, state.rolling, rivals=rivals, mover=mover)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores


@cache
def _decision(seat: int, moves: tuple[Action, ...]) -> Decision[Move]:
    """Share decisions, so that the lab spells their moves only once."""
    return Decision(seat, moves)


def _end_turn(state: State, banked: int) -> State:
    scores = list(state.scores)
    scores[state.seat] += banked
    return State(tuple(scores), state.turn + 1)
