"""The screen of a turn-based game. It sends commands; a subclass draws and takes the input."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias, cast

from pentacade.core.coach import Advice
from pentacade.core.errors import BadMove
from pentacade.core.match import Match
from pentacade.core.playthrough import Step
from pentacade.core.rules import Chance, Move, State, View
from pentacade.core.table_game import TableGame
from pentacade.core.voices import MOVE, NUDGE
from pentacade.core.words import capitalised
from pentacade.kit.canvas import OWL, OWL_POINTING, Canvas
from pentacade.kit.host import Host, Start
from pentacade.kit.motion import Timeline
from pentacade.kit.pictures import Art
from pentacade.kit.table.helping import Helping
from pentacade.kit.table.owl import Owl
from pentacade.kit.table.pacing import PacedScene
from pentacade.kit.table.prompt import OWL_SIZE, Prompt, Way
from pentacade.kit.table.puzzle import Puzzle
from pentacade.kit.theme import INK, LANTERN, MINT, PLUM
from pentacade.kit.widgets import Callback, TopBar, Widget
from pentacade.session import sayings
from pentacade.session.events import (
    Advised,
    Cautioned,
    Event,
    Noted,
    Refused,
    Stuck,
    UndoAsked,
    UndoDeclined,
    Undone,
)
from pentacade.session.repeats import is_a_challenge
from pentacade.session.session import Session


class TableScene(PacedScene[State, View, Move]):
    """Joins a game's own screen to its session, the owl and the top bar."""

    def __init__(self, host: Host, start: Start) -> None:
        game = cast("TableGame[State, View, Move]", host.game)
        session = start.session or Session(
            Match.from_record(game, start.record), host.app.platform.thinker(), start.save
        )
        match = session.match
        super().__init__(host.app, session, start.watching)
        self.host, self._start = host, start
        self.looks = self.app.looks(match.players)  # Each seat's face and colour.
        self.music = self._tune("theme")
        self.decor = Timeline(self.app.preferences)  # Never waited for, and never skipped.
        self.owl: Owl[Move] = Owl()
        self.helping = Helping(host, session, self.here, counts=bool(start.save or start.session))
        self.puzzle: Puzzle | None = None
        self.bar = TopBar(
            self,
            game.title,
            accent=game.accent,
            on_back=host.leave,
            on_hint=self.hint,
            on_undo=self.undo,
            on_pause=self.pause,
        )
        self._begun = False
        self.app.frames.prepare(OWL_POINTING, OWL_SIZE)  # For the first prompt.
        self.app.frames.prepare_backdrop()  # For the results.
        self._takes_hints = any(game.seats(match.options)[seat].scored for seat in self.here)

    # What a game may supply, beside what `PacedScene` asks for

    def subtitle(self) -> str:
        return self.match.game.ruleset(self.match.options)

    def on_hint(self, advice: Advice[Move]) -> None:
        """Point at the best move, perhaps with the focus. A hint has come to its last step."""

    def refuse(self, reason: str) -> None:
        """Say why a move was not taken."""
        self.app.toasts.add(reason)

    def celebrate(self) -> None:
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
        said = str(step.move)
        if isinstance(step.pending, Chance):
            return "A secret is chosen." if step.secret else f"{capitalised(said)}."
        if step.pending.coached:
            view = self.match.rules.view(step.before, step.seat)
            said = self.match.game.coaching.phrase(view, step.move)
        return f"{self.name(step.seat)}: {said}."

    # What a game uses

    def name(self, seat: int) -> str:
        return self.match.players[seat].name

    def effect(self, name: str) -> None:
        """Play one of the game's own sounds."""
        self.app.speaker.effect(self._tune(name))

    def _tune(self, name: str) -> Path:
        return self.match.game.folder / "sounds" / f"{name}.tune"

    def submit(self, move: Move | str, insist: bool = False) -> None:
        """Offer a person's move, or their choice of outcome.

        It may be refused or held back, so clear a half-entered move in `animate`, not here.
        """
        if not self.listening:
            return
        if self.puzzle is None:
            self.session.move(self.seat, move, insist)
            self.catch_up()
            return
        try:
            checked, thinker = self.match.check(move), self.session.thinker
            self.puzzle.answer(self.app, thinker, self.match, checked, self.owl.voice)
        except BadMove as refusal:
            self.hear(Refused(self.seat, str(refusal)))

    def hint(self) -> None:
        if self.session.can_advise and self.awaits_person and self.owl.setting != "off":
            self.with_help(self.seat, self._hint)

    def _hint(self) -> None:
        self.owl.go_on()
        self.app.play("hint")
        self.session.hint(self.seat)
        self.catch_up()

    def undo(self) -> None:
        if (seat := self.session.last_decider) is not None and not self.puzzle:
            self.with_help(seat, partial(self.session.undo, seat))
            self.catch_up()

    def with_help(self, seat: int, then: Callback, otherwise: Callback | None = None) -> None:
        """Do something that counts as help, once the seat's person knows what that costs."""
        self.helping.afford(seat, then, otherwise)

    def pause(self) -> None:
        rows = self.helping.owl_rows(self.seat) if self.session.allows_help else []
        self.host.pause([] if self.puzzle else [*rows, *self.pause_rows()])

    # What the other pages use

    def pose(self, puzzle: Puzzle) -> None:
        """Make the pending decision a puzzle, in which the owl gives no help."""
        self.puzzle = puzzle
        self.bar.undo.visible = self.bar.pause.visible = False
        if self._begun:
            self.on_show()

    def preload_sounds(self) -> None:
        self.app.speaker.preload(sorted(self._tune("theme").parent.glob("*.tune")))

    def jump_to(self, match: Match[State, View, Move]) -> None:
        """Show a match as it stands, dropping all that was under way."""
        self.match = match
        self.restart()
        self.catch_up()

    # Following the session

    def hear(self, event: Event) -> None:
        match event:
            case Refused(_, reason):
                self.app.play("refuse")
                self.app.announce(reason)
                self.refuse(reason)
            case Noted(_, text):
                self.owl.step *= self.owl.heard is not None
                self.app.toast(text)
            case Advised(_, advice, hints, asked):
                self.owl.heard, self.owl.hints = advice, hints
                if asked:
                    self._tell_hint(advice)
            case Undone():
                self.helping.stop_asking()
                self.owl.forget()
                self.app.play("undo")
                self.app.announce("The last move is taken back.")
                self.app.speaker.music(self._tune("theme"))  # The victory song may have begun.
                self.restart()
            case UndoAsked(seat, waiting):
                self.helping.ask_consent(seat, waiting)
            case UndoDeclined():
                self.helping.stop_asking()
                self.app.toast(sayings.UNDO_DECLINED)
                self.restart()
            case Cautioned(_, move, opinion):
                self.app.play("hint")
                anyway = Way("Play it anyway", "play", partial(self.submit, move, insist=True))
                ways = Way("Think again", "undo", self._keep_talking), anyway
                why = opinion.said(self.owl.voice)
                self.app.push(Prompt(self.app, sayings.BETTER_MOVE, why, ways))
            case Stuck(seat, fault):
                expert = Way("Let expert play", "robot", partial(self.session.hand_over, seat))
                ways = Way("Try again", "undo", self.session.retry), expert
                title, leave = sayings.STUCK.format(name=self.name(seat)), self.host.leave
                self.app.push(Prompt(self.app, title, fault, ways, dismissed=leave, owl=OWL))
            case _:
                super().hear(event)

    def _tell_hint(self, advice: Advice[Move]) -> None:
        self.owl.step = self.owl.step or NUDGE
        self.app.announce(f"{self.owl.heading}. {self.owl.says}")
        if self.owl.revealed:
            self.on_hint(advice)

    def _keep_talking(self) -> None:
        """Leave the advice on the table, which the prompt was covering."""
        self.owl.step = MOVE

    def show(self, step: Step[State, Move]) -> None:
        self.owl.forget()
        super().show(step)
        if caption := self.caption(step):
            self.app.announce(caption)

    def restart(self) -> None:
        self.decor.clear()
        super().restart()

    def show_results(self) -> None:
        if self._start.on_end:
            self._start.on_end(self.match.record())
        else:
            self.host.results(self.match, self.winner_art())

    def refresh_all(self) -> None:
        self.owl.setting = self.helping.owl_at(self.seat)
        self.owl.voice = self.helping.voice
        self.owl.on_stage, self.owl.pleased = self.awaits_person, self.match.finished
        super().refresh_all()
        bar, report = self.bar, self.session.thinker.progress
        bar.subtitle = self.puzzle.subtitle if self.puzzle else self.subtitle()
        if report:
            bar.subtitle = f"{report.task}: {report.fraction:.0%}"
        if not self.watching:
            can_advise = self.session.can_advise or not self.arrived
            bar.hint.visible = self.helping.is_wanted and self._takes_hints
            bar.hint.enabled = can_advise and self.seat in self.here and self.owl.setting != "off"
            bar.undo.enabled = self.session.last_decider in self.here

    # The scene's own hooks. A game that overrides one calls this one too.

    def on_show(self) -> None:
        self.helping.read_settings(unaided=bool(self.puzzle) or not self.session.allows_help)
        if not self._begun:
            self._begun = True
            self.preload_sounds()
            if self.puzzle or self.helping.is_wanted:
                self.session.prepare()
            saves = self.host.saves if self._start.save else None
            judged = saves and (self._start.challenge or is_a_challenge(self.match, saves))
            self.session.start(saves if judged else None)
            self.restart()
        self.helping.call_tutors()
        self.catch_up()

    def on_interrupt(self) -> None:
        if not (self.match.finished or self.puzzle or self._start.session):  # A room plays on.
            self.pause()

    def update(self, seconds: float) -> None:
        if self.decor.update(seconds):
            self.redraw()
        super().update(seconds)

    def draw_over(self, canvas: Canvas) -> None:
        if self.owl.hinted and self.bar.hint.visible:
            self._draw_steps(canvas)
        if report := self.session.thinker.progress:
            bar, thickness = self.bar.rect, 3 if canvas.layout.compact else 4
            canvas.fill((0, bar.bottom - thickness, bar.width * report.fraction, thickness), MINT)

    def _draw_steps(self, canvas: Canvas) -> None:
        """Light a lamp under the Hint button for each step taken. The rest invite a press."""
        x, y = self.bar.hint.rect.midbottom
        for step in range(NUDGE, MOVE + 1):
            lamp = LANTERN if step <= self.owl.step else PLUM
            canvas.circle((x + 13 * (step - 2), y - 1), 6, lamp, outline=INK, thickness=1.5)


AnyTable: TypeAlias = TableScene[Any, Any, Any]
