"""The computers in a match: asking for their moves ahead of need."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pentacade.core.match import AnyMatch
from pentacade.core.rules import Decision
from pentacade.core.thinking import Question, Thinker
from pentacade.session import questions
from pentacade.session.events import Event, Stuck, Thinking

STAND_IN = "optimal"


class ComputerSeats:
    """Thinks while the last move is still being shown. `move` is the answer, once it has come."""

    def __init__(self, match: AnyMatch, thinker: Thinker, tell: Callable[[Event], None]) -> None:
        self.move: Any = None
        self._match, self._thinker, self._tell = match, thinker, tell
        self._question: Question | None = None
        self.strategies = {
            seat: player.strategy for seat, player in enumerate(match.players) if player.strategy
        }
        """Who plays each computer's seat now."""

    @property
    def to_move(self) -> bool:
        return isinstance(self._match.pending, Decision) and self._match.seat in self.strategies

    def look(self) -> None:
        """Drop any earlier answer, and ask for a move if it is a computer's turn."""
        if self._question:
            self._question.drop()
        self.move = self._question = None
        match, pending = self._match, self._match.pending
        if not (isinstance(pending, Decision) and self.to_move):
            return
        seat, player = pending.seat, match.players[pending.seat]
        name = self.strategies[seat]
        if player.has_bot_file and name == player.strategy:
            choose = partial(questions.bot_file_move, name, match.rewound(len(match.steps)))
        else:
            position = match.view(seat), pending.moves, match.rng()
            choose = partial(questions.built_in_move, match.game, name, *position)
        self._tell(Thinking(seat))
        self._question = self._thinker.ask(
            choose, then=self._hear, failed=lambda fault: self._tell(Stuck(seat, fault))
        )

    def _hear(self, move: object) -> None:
        self.move = move
