"""One decision at a table, judged by the owl and never played."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from pentacade.core.rules import Move
from pentacade.kit.canvas import OWL_POINTING, OWL_SMILING
from pentacade.kit.table.prompt import Prompt, Way
from pentacade.kit.table.questions import Opinion
from pentacade.kit.widgets import Callback

if TYPE_CHECKING:
    from pentacade.kit.table.scene import AnyTable


@dataclass
class Puzzle:
    """`on_verdict` hears whether the first answer was right, and `on_done` moves on."""

    on_verdict: Callable[[bool], object]
    on_done: Callback
    subtitle: str = "Find the best move"
    answered: bool = False

    def answer(self, table: AnyTable, move: Move) -> None:
        table.owl.weigh(move, partial(self._judge, table), failed=self.on_done)

    def _judge(self, table: AnyTable, opinion: Opinion) -> None:
        app, onward = table.app, Way("Next", "next", self.on_done)
        right = opinion.loss < table.match.game.scale.slip
        if not self.answered:
            self.answered = True
            self.on_verdict(right)
        app.play("fanfare" if right else "hint")
        if right:
            prompt = Prompt(app, "That's right!", opinion.reason, [onward], owl=OWL_SMILING)
            prompt.particles.confetti(60)
        else:
            ways = onward, Way("Look again", "undo")
            title = f"Not quite. Better: {opinion.better}"
            prompt = Prompt(app, title, opinion.reason, ways, owl=OWL_POINTING)
        app.push(prompt)
