"""The pace of a table: when the next step is made, and when a person may make it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pentacade.core.playthrough import Step
from pentacade.core.rules import Chance, Move, Over
from pentacade.kit.table.computers import Computers

if TYPE_CHECKING:
    from pentacade.kit.table.scene import AnyTable

DOUBLE_PRESS = 0.35  # Seconds after the turn passes, in which a press was meant for the last one.


class Flow:
    """Each step is made and saved, then animated, and only then is the next one looked at."""

    def __init__(self, table: AnyTable) -> None:
        self.arrived = False  # Whether the screen has caught up with the match.
        self._table = table
        self._computers = Computers(table)
        self._wait: float | None = None  # Seconds until a computer moves or the results open.
        self._guard = 0.0  # Seconds for which moves are still ignored.
        self._mover: int | None = None  # The seat that last made a move.

    @property
    def listening(self) -> bool:
        """Whether a person's move would be taken now."""
        return self._table.awaits_person and self._guard <= 0 and not self._table.owl.weighing

    def restart(self) -> None:
        """Show the match as it stands, and go on from there."""
        self._mover, self._guard = None, 0.0
        self._depart()
        self._table.show_state()
        self._catch_up()

    def move(self, move: Move | None) -> None:
        """Make a move, or with None leave the pending chance to the seed."""
        match, self._mover = self._table.match, self._table.seat
        self.show(match.draw() if move is None else match.play(move))
        self._catch_up()

    def show(self, step: Step[Any, Any]) -> None:
        """Animate a step that the match has just made."""
        self._depart()
        self._table.animate(step)

    def hurry(self) -> None:
        """Skip what is being shown, and any pause after it."""
        self._table.motion.skip()
        self._catch_up(hurried=True)
        if self._wait is not None and not (self._table.match.finished and self._guard > 0):
            self._wait = 0.0

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether the game went on."""
        table = self._table
        before = self.arrived, len(table.match.steps)
        self._guard -= seconds
        if self._wait is not None and table.app.scene is table:
            self._wait -= seconds * table.app.preferences.animation_speed
            if self._wait <= 0:
                self._go_on()
        self._catch_up()
        return before != (self.arrived, len(table.match.steps))

    def _depart(self) -> None:
        """Start thinking about a new position while the way there is still being shown."""
        self.arrived, self._wait = False, None
        self._table.owl.forget()
        if not self._table.watching:
            self._computers.look()
            self._table.owl.look()

    def _catch_up(self, hurried: bool = False) -> None:
        table = self._table
        while not self.arrived and not table.watching and (hurried or not table.motion.busy):
            table.motion.skip()
            self._arrive(hurried)
        table.refresh()
        table.refresh_bar()

    def _arrive(self, hurried: bool) -> None:
        table = self._table
        pending, players = table.match.pending, table.match.players
        if isinstance(pending, Chance) and not table.waits_for(pending):
            self.show(table.match.draw())
            return
        self.arrived = True
        if isinstance(pending, Over):
            self._wait, self._guard = table.finale, DOUBLE_PRESS
            table.celebrate()
        elif not players[pending.seat].is_person:
            self._wait = table.pause_before(pending)
        elif self._mover is not None and self._mover != pending.seat:
            self._guard = DOUBLE_PRESS if hurried or players[self._mover].is_person else 0.0

    def _go_on(self) -> None:
        table = self._table
        if table.match.finished:
            self._wait = None
            table.host.results(table.match, table.winner_art())
        elif isinstance(table.match.pending, Chance):
            self.move(None)
        elif self._computers.move is not None:
            self.move(self._computers.move)
