"""One true game on the server, and what each seat may be told of it."""

import logging
from dataclasses import dataclass, replace
from typing import cast

from pentacade.core.errors import BadMove, IllegalMove
from pentacade.core.match import AnyMatch, Match
from pentacade.core.players import Player
from pentacade.core.rules import Chance
from pentacade.core.table_game import AnyTableGame
from pentacade.core.thinking import Thinker
from pentacade.rooms import limits
from pentacade.rooms.messages import Dealt, Steps, UndoRequest
from pentacade.rooms.server.visitor import Visitor
from pentacade.session import events, sayings
from pentacade.session.session import Session

LAST_RESORT = "random"  # It needs no solver.
STALE = "The game has moved on since then."

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class StoredTable:
    """All that a game needs to go on after a restart."""

    options: dict[str, str]
    players: tuple[Player, ...]
    members: tuple[int | None, ...]
    """Whose each seat is."""
    seed: int
    moves: tuple[str, ...] = ()
    revision: int = 0
    helped: tuple[int, ...] = ()
    stand_ins: tuple[int, ...] = ()


class Table:
    """Makes every step that waits for nobody at once. Devices show them at their own pace."""

    def __init__(self, game: AnyTableGame, stored: StoredTable, thinker: Thinker) -> None:
        self.match: AnyMatch = Match(game, stored.options, stored.players, stored.seed)
        self.members, self.revision = stored.members, stored.revision
        self.stand_ins: set[int] = set()
        self.unsaved = True
        self._stored = stored
        self._moves: list[str] = []
        self._secrets: dict[int, frozenset[int]] = {}  # Who may know each secret step.
        self._undo: UndoRequest | None = None
        self._undos = self._requests = 0
        self._thrown = False
        for number, move in enumerate(stored.moves):
            self._note(number, move, self.match.play(move).known_to)
        self.session = Session(self.match, thinker)
        self.session.always_asks = True  # Or one could try a keep, see the dice and try another.
        for seat in stored.helped:
            self.session.mark_helped(seat)
        for seat in stored.stand_ins:
            self.hand_over(seat)
        self.session.start()
        self.run()

    def stored(self) -> StoredTable:
        return replace(
            self._stored,
            moves=tuple(self._moves),
            revision=self.revision,
            helped=tuple(self.match.helped),
            stand_ins=tuple(self.stand_ins),
        )

    def dealt(self, round_number: int, member: int | None) -> Dealt:
        return Dealt(round_number, self._stored.options, self.match.players, self.seat_of(member))

    def seat_of(self, member: int | None) -> int | None:
        return self.members.index(member) if member and member in self.members else None

    # Commands

    def play(self, seat: int, revision: int, move: str | None) -> None:
        """Make a person's move, or set off their luck. Else raise `BadMove`, changing nothing."""
        match = self.match
        if match.finished:
            raise IllegalMove(sayings.ALREADY_OVER)
        if revision != self.revision:
            raise IllegalMove(STALE)
        if seat != match.seat:
            raise IllegalMove(sayings.OUT_OF_TURN.format(name=match.players[match.seat].name))
        if len(match.steps) >= limits.STEPS:
            raise IllegalMove(f"A game in a room has at most {limits.STEPS:,} steps.")
        if move is not None:
            self._move(seat, move)
        elif self._awaits_throw and not self.session.needs_person:
            self._thrown = True  # It waits, if an undo is being asked for.
        else:
            raise IllegalMove("This takes a move, and not luck.")
        self.run()

    def ask_undo(self, seat: int, revision: int) -> None:
        if revision != self.revision:
            raise IllegalMove(STALE)
        if not (self._undo and self._undo.seat == seat):
            self.session.undo(seat)
            self.run()

    def consent(self, seat: int, request: int, agreed: bool) -> None:
        if self._undo and self._undo.number == request:
            self.session.consent(seat, agreed)
            self.run()

    def mark_helped(self, seat: int) -> None:
        self.unsaved |= seat not in self.match.helped
        self.session.mark_helped(seat)

    def hand_over(self, seat: int) -> None:
        """Let a middling computer play a seat. What it scores is not the person's own."""
        levels = self.match.game.computers.levels
        self.stand_ins.add(seat)
        self.session.mark_helped(seat)
        self.session.hand_over(seat, levels[1] if levels[1:] else LAST_RESORT)
        self.unsaved = True

    def take_back(self, seat: int) -> None:
        if seat in self.stand_ins:
            self.stand_ins.remove(seat)
            self.session.take_back(seat)
            self.unsaved = True

    def run(self) -> None:
        """Go on until a person or a thinking computer is waited for."""
        while True:
            for event in self.session.events():
                self._hear(event)
            if (self._awaits_throw and not self._thrown) or not self.session.advance():
                return

    # Telling

    def tell(self, visitor: Visitor) -> None:
        """Send the steps that a visitor lacks, without the secrets that are not its own."""
        helped = tuple(self.match.helped)
        if not visitor.is_new("revision", (self, self.revision, self._undo, helped)):
            return
        seat, line = self.seat_of(visitor.member), (self, self._undos)
        kept = 0 if visitor.is_new("line", line) else cast(int, visitor.told["steps"])
        visitor.told["steps"] = len(self._moves)
        moves = (
            move if number not in self._secrets or seat in self._secrets[number] else None
            for number, move in enumerate(self._moves[kept:], start=kept)
        )
        visitor.tell(Steps(self.revision, kept, tuple(moves), self._undo, helped))

    # Inside

    @property
    def _awaits_throw(self) -> bool:
        """Luck that opens a person's turn waits for them, so that nobody sees their dice first."""
        match = self.match
        if not isinstance(match.pending, Chance) or match.seat not in self.session.people:
            return False
        return not match.steps or match.steps[-1].seat != match.seat

    def _move(self, seat: int, move: str) -> None:
        match = self.match
        if not self.session.needs_person:  # Checked first, as a refusal could describe a secret.
            raise IllegalMove(sayings.LUCK_DECIDES)
        if len(move) > limits.MOVE:
            raise IllegalMove(f"A move is at most {limits.MOVE} characters long.")
        checked = match.check(move)
        if (owner := match.game.owner(match.state, checked)) not in (None, seat):
            raise IllegalMove(f"Only {match.players[owner or 0].name} can do that.")
        self.session.move(seat, checked)

    def _hear(self, event: events.Event) -> None:
        match event:
            case events.Moved(_, number, move, known_to):
                self._note(number, str(move), known_to)
            case events.Undone(_, steps):
                del self._moves[steps:]
                self._secrets = {n: seats for n, seats in self._secrets.items() if n < steps}
                self._undos += 1
            case events.UndoAsked(seat, waiting):
                self._requests += self._undo is None
                self._undo = UndoRequest(self._requests, seat, waiting)
                return
            case events.UndoDeclined():
                self._undo = None
                return
            case events.Refused(_, reason):
                raise BadMove(reason)
            case events.Stuck(seat, fault):
                log.warning("A computer is stuck, so it plays on at random. %s", fault)
                self.session.hand_over(seat, LAST_RESORT)
                return
            case _:
                return
        self.revision += 1
        self.unsaved, self._thrown, self._undo = True, False, None

    def _note(self, number: int, move: str, known_to: frozenset[int] | None) -> None:
        self._moves.append(move)
        if known_to is not None:
            self._secrets[number] = known_to
