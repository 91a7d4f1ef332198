"""The computer players at a table: asking for their moves, and what to do when one is stuck."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from pentacade.core.rules import Decision, Move
from pentacade.kit.canvas import OWL
from pentacade.kit.table import questions
from pentacade.kit.table.prompt import Prompt, Way
from pentacade.kit.thinker import Question

if TYPE_CHECKING:
    from pentacade.kit.table.scene import AnyTable

STAND_IN = "optimal"


class Computers:
    """Thinks while the last move is still being shown. `move` is the answer, once it has come."""

    def __init__(self, table: AnyTable) -> None:
        self.move: Any = None
        self._table = table
        self._question: Question | None = None
        self._relieved: set[int] = set()  # The seats where the stand-in has taken over.

    def look(self) -> None:
        """Drop any earlier answer, and ask for a move if it is a computer's turn."""
        if self._question:
            self._question.drop()
        self.move = self._question = None
        match, ask = self._table.match, self._table.thinker.ask
        pending = match.pending
        if not isinstance(pending, Decision) or match.players[pending.seat].is_person:
            return
        player, relieved = match.players[pending.seat], pending.seat in self._relieved
        position = match.view(pending.seat), pending.moves, match.rng()
        if player.has_bot_file and not relieved:
            parse = partial(match.rules.parse, match.state)
            choose = partial(questions.bot_file_move, str(player.strategy), parse)
        else:
            name = STAND_IN if relieved else str(player.strategy)
            choose = partial(questions.built_in_move, match.game, match.options, name)
        self._question = ask(choose, *position, then=self._hear, failed=self._stuck)

    def _hear(self, move: Move) -> None:
        self.move = move

    def _stuck(self, fault: str) -> None:
        table = self._table
        ways = Way("Try again", "undo", self.look), Way("Let expert play", "robot", self._relieve)
        title = f"{table.name(table.seat)} is stuck"
        table.app.push(Prompt(table.app, title, fault, ways, dismissed=table.host.leave, owl=OWL))

    def _relieve(self) -> None:
        self._relieved.add(self._table.seat)
        self.look()
