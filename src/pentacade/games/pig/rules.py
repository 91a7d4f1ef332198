"""The rules of Pig. Choosing to roll is one step, and the face that comes up is the next."""

from dataclasses import dataclass

from pentacade.core.errors import IllegalMove, UnreadableMove
from pentacade.core.rules import Chance, Decision, Over, Pending
from pentacade.core.words import quoted

Move = str

ROLL, HOLD = "roll", "hold"
SPELLINGS = {ROLL: ROLL, "r": ROLL, HOLD: HOLD, "h": HOLD}
FACES = ("1", "2", "3", "4", "5", "6")
BUST = "1"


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


def legal_moves(turn_total: int) -> tuple[Move, ...]:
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
        return Decision(state.seat, legal_moves(state.turn_total))

    def parse(self, state: State, text: str) -> Move:
        if state.rolling:
            if text not in FACES:
                raise UnreadableMove(f"A die shows a number from 1 to 6, not {quoted(text)}.")
            return text
        if text not in SPELLINGS:
            raise UnreadableMove(f"{quoted(text)} is not a move. The moves are roll and hold.")
        if SPELLINGS[text] not in legal_moves(state.turn_total):
            raise IllegalMove("There is nothing to hold yet. Roll at least once first.")
        return SPELLINGS[text]

    def apply(self, state: State, move: Move) -> State:
        if move == ROLL:
            return State(state.scores, state.turn, state.rolls, rolling=True)
        if move == HOLD:
            return _end_turn(state, banked=state.turn_total)
        if move == BUST:
            return _end_turn(state, banked=0)
        rolled = State(state.scores, state.turn, (*state.rolls, int(move)))
        if state.scores[state.seat] + rolled.turn_total >= self.goal:
            return _end_turn(state, banked=rolled.turn_total)
        return rolled

    def view(self, state: State, seat: int) -> View:
        score, opponent = state.scores[seat], state.scores[1 - seat]
        return View(score, opponent, state.turn_total, self.goal, state.seat == seat, state.rolling)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores


def _end_turn(state: State, banked: int) -> State:
    first, second = state.scores
    scores = (first, second + banked) if state.seat else (first + banked, second)
    return State(scores, state.turn + 1)
