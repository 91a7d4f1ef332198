"""The screen of a turn-based game. It drives a match; a subclass draws it and takes the input."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Generic, TypeAlias, cast

from pentacade.core.coach import Advice
from pentacade.core.errors import BadMove
from pentacade.core.match import Match, Step
from pentacade.core.rules import Chance, Decision, Over, State, View
from pentacade.core.table_game import TableGame
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host, Start
from pentacade.kit.motion import Timeline
from pentacade.kit.pictures import Art
from pentacade.kit.scene import Scene
from pentacade.kit.table.computers import Computers
from pentacade.kit.table.owl import Owl
from pentacade.kit.table.puzzle import Puzzle
from pentacade.kit.table.thinker import Thinker
from pentacade.kit.table.watch import Watch
from pentacade.kit.theme import MINT, TOP_BAR, WIDTH
from pentacade.kit.widgets import TopBar, Widget

DOUBLE_PRESS = 0.35  # Seconds after the turn passes, in which a press was meant for the last one.


class TableScene(Scene, Generic[State, View]):
    """Each step is made and saved, then animated, and only then is the next one looked at."""

    computer_pause = 0.7  # Seconds before each of a computer's moves, for a child to follow it.
    finale = 1.8  # Seconds between the last step and the results.
    skippable = True  # While False, presses neither hurry an animation nor make a move.

    @classmethod
    def open(cls, host: Host, start: Start) -> Scene:
        """Make the screen that plays a game or shows a record."""
        table = cls(host, start)
        return Watch(table) if start.watching else table

    def __init__(self, host: Host, start: Start) -> None:
        super().__init__(host.app)
        game = cast("TableGame[State, View]", host.game)
        self.host, self.watching = host, start.watching
        self.match: Match[State, View] = Match.from_record(game, start.record)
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
        self._computers = Computers(self)
        self._begun = False
        self._arrived = False  # Whether the screen has caught up with the match.
        self._wait: float | None = None  # Seconds until a computer moves or the results open.
        self._guard = 0.0  # Seconds for which moves are still ignored.
        self._mover: int | None = None  # The seat that last made a move.

    # What a game must supply

    def show_state(self) -> None:
        """Put everything where the match stands, at once: on opening, undo and jumps."""
        raise NotImplementedError

    def animate(self, step: Step[State]) -> None:
        """Start showing a step on `self.motion`. The game goes on when that is still."""
        raise NotImplementedError

    # What a game may supply

    def refresh(self) -> None:
        """Bring the widgets up to date. This is called on every tick and after every change."""

    def subtitle(self) -> str:
        return self.match.game.ruleset(self.match.options)

    def waits_for(self, chance: Chance) -> bool:
        """Say whether a person sets this chance off with `resolve`, as by throwing dice."""
        return False

    def pause_before(self, pending: Decision | Chance) -> float:
        """Return the seconds that a computer takes over a move."""
        return self.computer_pause

    def on_hint(self, advice: Advice) -> None:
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

    def caption(self, step: Step[State]) -> str:
        """Put a step in a short sentence for someone who is watching, or return nothing."""
        if step.pending.secret:
            return "A secret is chosen."
        if isinstance(step.pending, Chance):
            return f"{step.move[:1].upper()}{step.move[1:]}."
        view = self.match.rules.view(step.before, step.seat)
        words = self.match.game.phrase(view, step.move) if step.pending.coached else step.move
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
        at_play = self._arrived and not self.watching and not self.match.finished
        return at_play and self.match.players[self.seat].is_person

    def name(self, seat: int) -> str:
        return self.match.players[seat].name

    def effect(self, name: str) -> None:
        """Play one of the game's own sounds."""
        self.app.speaker.effect(self._tune(name))

    def _tune(self, name: str) -> Path:
        return self.match.game.folder / "sounds" / f"{name}.tune"

    def submit(self, text: str) -> bool:
        """Offer a person's move, or their choice of outcome, and say whether it was legal now.

        The tutor may yet hold it back, so clear a half-entered move in `animate`, not here.
        """
        if not self._listening():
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
            self.owl.vet(move, lambda: self._move(move))
        return True

    def resolve(self) -> None:
        """Set off the chance that `waits_for` kept waiting."""
        if self._listening() and isinstance(self.match.pending, Chance):
            self._move(None)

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

    def jump_to(self, match: Match[State, View]) -> None:
        """Show a match as it stands, dropping all that was under way."""
        self.match, self._mover, self._guard = match, None, 0.0
        self.motion.clear()
        self.decor.clear()
        self._depart()
        self.show_state()
        self._catch_up()

    def show_step(self, step: Step[State]) -> None:
        """Animate a step that the match has just made."""
        self._depart()
        self.animate(step)

    # The flow of the game

    def _listening(self) -> bool:
        return self.awaits_person and self._guard <= 0 and not self.owl.weighing

    def _move(self, move: str | None) -> None:
        self._mover = self.seat
        self.show_step(self.match.draw() if move is None else self.match.play(move))
        self._catch_up()

    def _depart(self) -> None:
        """Start thinking about a new position while the way there is still being shown."""
        self._arrived, self._wait = False, None
        self.owl.forget()
        if not self.watching:
            self._computers.look()
            self.owl.look()

    def _catch_up(self, hurried: bool = False) -> None:
        while not self._arrived and not self.watching and (hurried or not self.motion.busy):
            self.motion.skip()
            self._arrive(hurried)
        self._refresh()

    def _arrive(self, hurried: bool) -> None:
        pending, players = self.match.pending, self.match.players
        if isinstance(pending, Chance) and not self.waits_for(pending):
            self.show_step(self.match.draw())
            return
        self._arrived = True
        if isinstance(pending, Over):
            self._wait, self._guard = self.finale, DOUBLE_PRESS
            self.celebrate()
        elif not players[pending.seat].is_person:
            self._wait = self.pause_before(pending)
        elif self._mover is not None and self._mover != pending.seat:
            self._guard = DOUBLE_PRESS if hurried or players[self._mover].is_person else 0.0

    def _go_on(self) -> None:
        if self.match.finished:
            self._wait = None
            self.host.results(self.match, self.winner_art())
        elif isinstance(self.match.pending, Chance):
            self._move(None)
        elif self._computers.move is not None:
            self._move(self._computers.move)

    def _refresh(self) -> None:
        bar, report = self.bar, self.thinker.progress
        self.refresh()
        bar.subtitle = self.puzzle.subtitle if self.puzzle else self.subtitle()
        if report:
            bar.subtitle = f"{report.task}: {report.fraction:.0%}"
        if not self.watching:
            person = self.match.players[self.seat].is_person
            bar.hint.visible = self.owl.setting != "off"
            bar.hint.enabled = self.owl.can_advise if self._arrived else person
            bar.undo.enabled = self.match.can_undo

    # The scene's own hooks. A game that overrides one calls this one too.

    def on_show(self) -> None:
        if self._begun:
            self.owl.look()  # Its setting may have changed.
            self._refresh()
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
        if not self.skippable:
            return
        self.motion.skip()
        self._catch_up(hurried=True)
        if self._wait is not None and not (self.match.finished and self._guard > 0):
            self._wait = 0.0

    def update(self, seconds: float) -> None:
        arrived, self._guard = self._arrived, self._guard - seconds
        changed = self.decor.update(seconds) | self.thinker.poll()
        if self._wait is not None and self.app.scene is self:
            self._wait -= seconds * self.app.preferences.animation_speed
            if self._wait <= 0:
                self._go_on()
                changed |= self._wait is None or self._wait > 0
        self._catch_up()
        if changed or arrived != self._arrived:
            self.redraw()

    def draw_over(self, canvas: Canvas) -> None:
        if report := self.thinker.progress:
            canvas.fill((0, TOP_BAR - 4, WIDTH * report.fraction, 4), MINT)


AnyTable: TypeAlias = TableScene[Any, Any]
