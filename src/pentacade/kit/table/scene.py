"""The screen of a turn-based game. It drives a match; a subclass draws it and takes the input."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Generic, TypeAlias, cast

from pentacade.core.coach import Advice
from pentacade.core.errors import BadMove
from pentacade.core.match import Match
from pentacade.core.playthrough import Step
from pentacade.core.rules import Chance, Decision, Move, Over, State, View
from pentacade.core.table_game import TableGame
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host, Start
from pentacade.kit.motion import Timeline
from pentacade.kit.pictures import Art
from pentacade.kit.scene import Scene
from pentacade.kit.table.flow import Flow
from pentacade.kit.table.owl import Owl
from pentacade.kit.table.puzzle import Puzzle
from pentacade.kit.table.watch import Watch
from pentacade.kit.theme import MINT, TOP_BAR, WIDTH
from pentacade.kit.thinker import Thinker
from pentacade.kit.widgets import TopBar, Widget


class TableScene(Scene, Generic[State, View, Move]):
    """Joins a game's own screen to its match, the owl and the top bar. `flow` sets the pace."""

    computer_pause = 0.7  # Seconds before each of a computer's moves, for a child to follow it.
    finale = 1.8  # Seconds between the last step and the results.

    @classmethod
    def open(cls, host: Host, start: Start) -> Scene:
        """Make the screen that plays a game or shows a record."""
        table = cls(host, start)
        return Watch(table) if start.watching else table

    def __init__(self, host: Host, start: Start) -> None:
        super().__init__(host.app)
        game = cast("TableGame[State, View, Move]", host.game)
        self.host, self.watching = host, start.watching
        self.match: Match[State, View, Move] = Match.from_record(game, start.record)
        if start.save:
            self.match.keep_in(start.save)
        self.music = self._tune("theme")
        self.decor = Timeline(self.app.preferences)  # Never waited for, and never skipped.
        self.thinker = Thinker()
        self.owl = Owl(self)
        self.owl.barred = start.watching
        self.puzzle: Puzzle | None = None
        self.bar = TopBar(
            self,
            game.title,
            accent=game.accent,
            on_back=host.leave,
            on_hint=self.owl.hint,
            on_undo=self.undo,
            on_pause=self.pause,
        )
        self.flow = Flow(self)
        self._begun = False
        seated = zip(game.seats(self.match.options), self.match.players, strict=False)
        self._takes_hints = any(seat.scored and player.is_person for seat, player in seated)

    # What a game must supply

    def show_state(self) -> None:
        """Put everything where the match stands, at once: on opening, undo and jumps."""
        raise NotImplementedError

    def animate(self, step: Step[State, Move]) -> None:
        """Start showing a step on `self.motion`. The game goes on when that is still."""
        raise NotImplementedError

    # What a game may supply

    def refresh(self) -> None:
        """Bring the widgets up to date. This is called on every tick and after every change."""

    def subtitle(self) -> str:
        return self.match.game.ruleset(self.match.options)

    def waits_for(self, chance: Chance[Move]) -> bool:
        """Say whether a person sets this chance off with `resolve`, as by throwing dice."""
        return False

    def pause_before(self, pending: Decision[Move] | Chance[Move]) -> float:
        """Return the seconds that a computer takes over a move."""
        return self.computer_pause

    def on_hint(self, advice: Advice[Move]) -> None:
        """Point at the best move, perhaps by giving it the focus."""

    def refuse(self, reason: str) -> None:
        """Say why a move was not taken."""
        self.app.toast(reason)

    def celebrate(self) -> None:
        """Mark the end of the game, for `finale` seconds."""
        if any(self.match.players[seat].is_person for seat in self.match.winners):
            self.app.speaker.music(self._tune("victory"), loop=False)
            self.particles.confetti()

    def winner_art(self) -> Art | None:
        return None

    def pause_rows(self) -> Sequence[Widget]:
        """List up to three rows of the game's own for the pause page."""
        return ()

    def caption(self, step: Step[State, Move]) -> str:
        """Put a step in a short sentence for someone who is watching, or return nothing."""
        if step.secret:
            return "A secret is chosen."
        if isinstance(step.pending, Chance):
            said = str(step.move)
            return f"{said[:1].upper()}{said[1:]}."
        view = self.match.rules.view(step.before, step.seat)
        words = (
            self.match.game.coaching.phrase(view, step.move) if step.pending.coached else step.move
        )
        return f"{self.name(step.seat)}: {words}."

    # What a game uses

    @property
    def seat(self) -> int:
        """The seat that is to move, or that moved last in a finished game."""
        pending = self.match.pending
        return self.match.steps[-1].seat if isinstance(pending, Over) else pending.seat

    @property
    def awaits_person(self) -> bool:
        """Whether all is shown, and the game waits for a person's move or throw."""
        at_play = self.flow.arrived and not self.watching and not self.match.finished
        return at_play and self.match.players[self.seat].is_person

    def name(self, seat: int) -> str:
        return self.match.players[seat].name

    def effect(self, name: str) -> None:
        """Play one of the game's own sounds."""
        self.app.speaker.effect(self._tune(name))

    def _tune(self, name: str) -> Path:
        return self.match.game.folder / "sounds" / f"{name}.tune"

    def submit(self, text: Move | str) -> bool:
        """Offer a person's move, or their choice of outcome, and say whether it was legal now.

        The tutor may yet hold it back, so clear a half-entered move in `animate`, not here.
        """
        if not self.flow.listening:
            return False
        try:
            move = self.match.check(text)
        except BadMove as refusal:
            self.app.play("refuse")
            self.refuse(str(refusal))
            return False
        if self.puzzle:
            self.puzzle.answer(self, move)
        else:
            self.owl.vet(move, lambda: self.flow.move(move))
        return True

    def resolve(self) -> None:
        """Set off the chance that `waits_for` kept waiting."""
        if self.flow.listening and isinstance(self.match.pending, Chance):
            self.flow.move(None)

    def undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
            self.app.play("undo")
            self.app.speaker.music(self._tune("theme"))  # The victory song may have begun.
            self.jump_to(self.match)

    def pause(self) -> None:
        self.host.pause([] if self.puzzle else [self.owl.chooser(), *self.pause_rows()])

    # What the other pages use

    def pose(self, puzzle: Puzzle) -> None:
        """Make the pending decision a puzzle. Call it before the scene is shown."""
        self.puzzle, self.owl.barred = puzzle, True
        self.bar.undo.visible = self.bar.pause.visible = False

    def preload_sounds(self) -> None:
        self.app.speaker.preload(sorted(self._tune("theme").parent.glob("*.tune")))

    def jump_to(self, match: Match[State, View, Move]) -> None:
        """Show a match as it stands, dropping all that was under way."""
        self.match = match
        self.motion.clear()
        self.decor.clear()
        self.flow.restart()

    def refresh_bar(self) -> None:
        bar, report = self.bar, self.thinker.progress
        bar.subtitle = self.puzzle.subtitle if self.puzzle else self.subtitle()
        if report:
            bar.subtitle = f"{report.task}: {report.fraction:.0%}"
        if not self.watching:
            person = self.match.players[self.seat].is_person
            bar.hint.visible = self.owl.setting != "off" and self._takes_hints
            bar.hint.enabled = self.owl.can_advise if self.flow.arrived else person
            bar.undo.enabled = self.match.can_undo

    # The scene's own hooks. A game that overrides one calls this one too.

    def on_show(self) -> None:
        if self._begun:
            self.owl.look()  # Its setting may have changed.
            self.refresh()
            self.refresh_bar()
            return
        self._begun = True
        self.preload_sounds()
        if self.owl.setting != "off" or not all(p.is_person for p in self.match.players):
            self.owl.prepare()
        self.jump_to(self.match)

    def on_close(self) -> None:
        self.thinker.close()

    def on_interrupt(self) -> None:
        if not self.match.finished and not self.puzzle:
            self.pause()

    def on_input(self) -> None:
        self.flow.hurry()

    def update(self, seconds: float) -> None:
        if self.decor.update(seconds) | self.thinker.poll() | self.flow.update(seconds):
            self.redraw()

    def draw_over(self, canvas: Canvas) -> None:
        if report := self.thinker.progress:
            canvas.fill((0, TOP_BAR - 4, WIDTH * report.fraction, 4), MINT)


AnyTable: TypeAlias = TableScene[Any, Any, Any]
