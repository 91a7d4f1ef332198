"""One game in progress. Checking moves, chance, undo and records are written here, once."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeAlias

from pentacade.core.draws import draw, new_seed, thinking_rng
from pentacade.core.errors import IllegalMove
from pentacade.core.options import Options
from pentacade.core.players import Player
from pentacade.core.record import Line, Record, at_line, plain
from pentacade.core.rules import Chance, Decision, Move, Over, Pending, State, View
from pentacade.core.summary import Summary

if TYPE_CHECKING:
    from pentacade.core.saves import Save
    from pentacade.core.table_game import TableGame

DIE_FACES = 6


@dataclass(frozen=True, slots=True)
class Step(Generic[State]):
    """A move that was made, with what it answered and the states on either side."""

    before: State
    pending: Decision | Chance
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


class Match(Generic[State, View]):
    """Holds the moves of one game. Front ends submit moves and show the steps that come back."""

    def __init__(
        self,
        game: TableGame[State, View],
        options: Options,
        players: Sequence[Player],
        seed: int | None = None,
    ) -> None:
        """Start a match with settled options and seated players. See also `new`."""
        self.game = game
        self.options = options
        self.players = tuple(players)
        self.seed = new_seed() if seed is None else seed
        self.rules = game.rules(options, len(self.players))
        self.steps: list[Step[State]] = []
        self.state = self.rules.start()
        self.pending: Pending = self.rules.pending(self.state)
        self.assisted = False
        self.on_change: Callable[[], None] | None = None

    @classmethod
    def new(
        cls,
        game: TableGame[State, View],
        options: Options | None = None,
        players: Sequence[Player] = (),
        seed: int | None = None,
    ) -> Match[State, View]:
        """Start a match, checking what was given and using the defaults for the rest."""
        settled = game.settle(options or {})
        seated = game.seat(settled, [player.located() for player in players])
        for player in seated:
            if player.strategy is not None and not player.has_bot_file:
                game.strategy(player.strategy, settled)
        return cls(game, settled, seated, seed)

    @classmethod
    def from_record(cls, game: TableGame[State, View], record: Record) -> Match[State, View]:
        """Play a record through, or raise `BadFile` with the line and the reason."""
        record = game.complete(record)
        match = cls(game, record.options, record.players, record.seed)
        match.assisted = record.assisted
        for event in record.events:
            with at_line(event.number):
                for move in game.read_event(match, plain(event.text)):
                    match.play(move)
        return match

    # How it stands

    @property
    def finished(self) -> bool:
        return isinstance(self.pending, Over)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.pending.winners if isinstance(self.pending, Over) else ()

    @property
    def scores(self) -> tuple[int, ...]:
        return self.rules.scores(self.state)

    @property
    def ranking(self) -> list[int]:
        """List the seats that play for a result: winners first, then those closest to them."""
        seats, scores = self.game.seats(self.options), self.scores
        scored = [seat for seat in range(len(self.players)) if seats[seat].scored]
        best = scores[self.winners[0]] if self.winners else max(scores)
        return sorted(scored, key=lambda seat: (seat not in self.winners, abs(scores[seat] - best)))

    @property
    def used_its_seed(self) -> bool:
        """False if people have supplied everything so far, as with secrets kept on paper."""
        return any(
            len(step.pending.outcomes) > 1 and step.move == draw(self.seed, step.pending)
            for step in self.steps
            if isinstance(step.pending, Chance)
        )

    def view(self, seat: int) -> View:
        return self.rules.view(self.state, seat)

    def rng(self) -> Random:
        """Give the computer that moves now a generator, the same one after undo or resuming."""
        return thinking_rng(self.seed, len(self.steps))

    # Moving

    def check(self, text: str) -> Move:
        """Return the move that text stands for, or raise `BadMove` with the cause."""
        if self.finished:
            raise IllegalMove("The game is already over.")
        return self.rules.parse(self.state, plain(text))

    def play(self, text: str) -> Step[State]:
        """Make a move, or supply a chance's outcome. A refused one changes nothing."""
        return self._apply(self.check(text))

    def draw(self) -> Step[State]:
        """Resolve the pending chance from the seed."""
        assert isinstance(self.pending, Chance)
        return self._apply(draw(self.seed, self.pending))

    def _apply(self, move: Move) -> Step[State]:
        assert not isinstance(self.pending, Over)
        step = Step(self.state, self.pending, move, self.rules.apply(self.state, move))
        self.steps.append(step)
        self._arrive(step.after)
        return step

    def _arrive(self, state: State) -> None:
        self.state, self.pending = state, self.rules.pending(state)
        self._changed()

    def _changed(self) -> None:
        if self.on_change:
            self.on_change()

    # Help

    def mark_assisted(self) -> None:
        """Keep the match off the high scores, for good."""
        if not self.assisted:
            self.assisted = True
            self._changed()

    @property
    def can_undo(self) -> bool:
        return any(map(self._is_a_persons, self.steps))

    def undo(self) -> None:
        """Take back a person's last decision and all that followed it."""
        if not self.can_undo:
            raise IllegalMove("There is nothing to undo yet.")
        while not self._is_a_persons(step := self.steps.pop()):
            continue
        self.assisted = True
        self._arrive(step.before)

    def _is_a_persons(self, step: Step[State]) -> bool:
        return isinstance(step.pending, Decision) and self.players[step.seat].is_person

    # Other matches

    def rewound(self, steps: int) -> Match[State, View]:
        """Return an unsaved copy that has made only the first steps."""
        copy = Match(self.game, self.options, self.players, self.seed)
        copy.assisted = self.assisted
        copy.steps = self.steps[:steps]
        if copy.steps:
            copy._arrive(copy.steps[-1].after)
        return copy

    def rematch(self) -> Match[State, View]:
        """Return a new match between the same players, with new luck."""
        return Match(self.game, self.options, self.game.rematch_order(self.options, self.players))

    # Keeping it

    def record(self) -> Record:
        events = tuple(map(Line, self.game.write_events(self)))
        return Record(self.game.id, self.options, self.players, self.seed, self.assisted, events)

    def summary(self) -> Summary:
        return Summary(
            ruleset=self.game.ruleset(self.options),
            finished=self.finished,
            scores=self.scores,
            winners=self.winners,
            assisted=self.assisted,
            marks=tuple(self.game.marks(self)) if self.finished else (),
            faces=self._faces(),
            contested=len(self.players) > 1 or self.game.can_lose_alone,
        )

    def _faces(self) -> tuple[tuple[int, ...], ...]:
        counts = [[0] * DIE_FACES for _ in self.players]
        for step in self.steps:
            faces = self.game.faces(step) if isinstance(step.pending, Chance) else ()
            if faces and not self._was_chosen(step):
                for face in faces:
                    counts[step.seat][face - 1] += 1
        return tuple(map(tuple, counts))

    def _was_chosen(self, step: Step[State]) -> bool:
        """Say whether a cheat picked these dice, which then tell nothing about fairness."""
        if not self.assisted or not isinstance(step.pending, Chance):
            return False
        rolled = Step(step.before, step.pending, draw(self.seed, step.pending), step.after)
        return sorted(self.game.faces(rolled)) != sorted(self.game.faces(step))

    def keep_in(self, save: Save) -> None:
        """Save the match after every change, before a front end can show it."""
        self.on_change = lambda: save.write(self.record(), self.summary())


AnyMatch: TypeAlias = Match[Any, Any]
