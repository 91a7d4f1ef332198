"""The moves of one game so far. Checking moves and resolving chance are written here, once."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic

from pentacade.core.draws import draw, new_seed, thinking_rng
from pentacade.core.errors import IllegalMove
from pentacade.core.options import Options
from pentacade.core.players import Player
from pentacade.core.record import SEEN, plain
from pentacade.core.rules import Chance, Decision, Move, Over, Pending, Rules, State, View


@dataclass(frozen=True, slots=True)
class Step(Generic[State, Move]):
    """A move that was made, with what it answered and the states on either side."""

    before: State
    pending: Decision[Move] | Chance[Move]
    move: Move
    after: State

    @property
    def seat(self) -> int:
        return self.pending.seat

    @property
    def coached(self) -> bool:
        """True for a choice among the moves that a coach ranks, and not an interruption."""
        pending = self.pending
        return isinstance(pending, Decision) and pending.coached and self.move in pending.moves

    @property
    def secret(self) -> bool:
        return isinstance(self.pending, Chance) and self.pending.secret

    @property
    def known_to(self) -> frozenset[int] | None:
        """The seats that may know a secret move before the end, or None for an open one."""
        pending = self.pending
        if not (isinstance(pending, Chance) and pending.secret and self.move in pending.outcomes):
            return None
        return frozenset({self.seat} if pending.chosen else ())


class Playthrough(Generic[State, View, Move]):
    """Rules, players, a seed and the steps made. It knows nothing else of its game."""

    def __init__(
        self,
        rules: Rules[State, View, Move],
        options: Options,
        players: Sequence[Player],
        seed: int | None = None,
    ) -> None:
        self.rules = rules
        self.options = options
        self.players = tuple(players)
        self.seed = new_seed() if seed is None else seed
        self.steps: list[Step[State, Move]] = []
        self.state = rules.start()
        self.pending: Pending[Move] = rules.pending(self.state)
        self.helped: set[int] = set()
        """The seats that have had a hint, the tutor, an undo, a cheat or luck that they knew."""
        self.challenge = ""
        """As in a record."""

    # How it stands

    @property
    def assisted(self) -> bool:
        return bool(self.helped)

    def is_ranked(self, seat: int) -> bool:
        """Say whether a seat's result can reach the high scores."""
        return self.players[seat].has_profile and seat not in self.helped and self.challenge != SEEN

    @property
    def finished(self) -> bool:
        return isinstance(self.pending, Over)

    @property
    def seat(self) -> int:
        """The seat that is to move, or that moved last in a finished game."""
        return self.steps[-1].seat if isinstance(self.pending, Over) else self.pending.seat

    @property
    def awaits_choice(self) -> bool:
        """Whether the seat to move has a decision to make, or a secret to choose."""
        pending = self.pending
        return isinstance(pending, Decision) or (isinstance(pending, Chance) and pending.chosen)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.pending.winners if isinstance(self.pending, Over) else ()

    @property
    def scores(self) -> tuple[int, ...]:
        return self.rules.scores(self.state)

    @property
    def used_its_seed(self) -> bool:
        """False if people have supplied everything so far, as with secrets kept on paper."""
        return any(
            len(step.pending.outcomes) > 1 and step.move == draw(self.seed, step.pending)
            for step in self.steps
            if isinstance(step.pending, Chance)
        )

    def moves_in(self, steps: int) -> int:
        """Count everyone's moves in the first steps, which is how a review numbers them."""
        return sum(step.coached for step in self.steps[:steps])

    def view(self, seat: int) -> View:
        return self.rules.view(self.state, seat)

    def rng(self) -> Random:
        """Give the computer that moves now a generator, the same one after undo or resuming."""
        return thinking_rng(self.seed, len(self.steps))

    # Moving

    def check(self, move: Move | str) -> Move:
        """Return a move, or the one that text stands for, if it is legal. Else raise `BadMove`."""
        if self.finished:
            raise IllegalMove("The game is already over.")
        parsed = self.rules.parse(self.state, plain(str(move)))
        # A move may know more than its spelling tells, such as which of two like dice is kept.
        return move if not isinstance(move, str) and move == parsed else parsed

    def play(self, move: Move | str) -> Step[State, Move]:
        """Make a move, or supply a chance's outcome. A refused one changes nothing."""
        return self._apply(self.check(move))

    def make(self, move: Move) -> Step[State, Move]:
        """Make a move that is known to be legal, without the time that checking it takes."""
        return self._apply(move)

    def draw(self) -> Step[State, Move]:
        """Resolve the pending chance from the seed."""
        assert isinstance(self.pending, Chance)
        return self._apply(draw(self.seed, self.pending))

    def follow(self, move: str | None) -> Step[State, Move]:
        """Repeat a step that was made elsewhere. None is a secret that was not told."""
        if move is not None:
            return self.play(move)
        assert isinstance(self.pending, Chance)
        assert self.pending.withheld is not None
        return self._apply(self.pending.withheld)

    def rewind(self, steps: int) -> None:
        """Keep only the first steps."""
        del self.steps[steps:]
        self._arrive(self.steps[-1].after if self.steps else self.rules.start())

    def _apply(self, move: Move) -> Step[State, Move]:
        assert not isinstance(self.pending, Over)
        step = Step(self.state, self.pending, move, self.rules.apply(self.state, move))
        self.steps.append(step)
        self._arrive(step.after)
        return step

    def _arrive(self, state: State) -> None:
        self.state, self.pending = state, self.rules.pending(state)
