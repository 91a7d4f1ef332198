"""The coach at the table: silent, giving hints on request, or tutoring."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pentacade.core.coach import Advice
from pentacade.core.rules import Decision, Move
from pentacade.kit.canvas import OWL, OWL_POINTING, OWL_SMILING
from pentacade.kit.pictures import Art
from pentacade.kit.preferences import OWL_SETTINGS
from pentacade.kit.preferences import Owl as Setting
from pentacade.kit.table import questions
from pentacade.kit.table.prompt import Prompt, Way
from pentacade.kit.table.questions import Opinion
from pentacade.kit.thinker import Question
from pentacade.kit.widgets import ROW, Callback, Chooser

if TYPE_CHECKING:
    from pentacade.kit.table.scene import AnyTable

THINKING = "Let me think..."
NOT_READY = "One moment: the owl is getting ready to check your move."
ESTIMATE = " That is my estimate."


class Owl:
    """A scene draws `art`, `says` and `advice`. Whatever it may show has marked the match."""

    def __init__(self, table: AnyTable) -> None:
        self.hinted = False  # Whether a hint was asked for in this position.
        self.barred = False  # True while watching, and in a puzzle.
        self.weighing = False  # True while a move waits for its opinion.
        self._table = table
        self._prepared = False  # Whether the coach's tables are loaded.
        self._advice: Advice[Any] | None = None
        self._asked: Question | None = None
        self._opinion: Question | None = None

    @property
    def setting(self) -> Setting:
        return "off" if self.barred else self._table.app.preferences.owl

    @property
    def tutoring(self) -> bool:
        return self.setting == "tutor"

    @property
    def helping(self) -> bool:
        """Whether live odds and other aids may be shown now."""
        return self.tutoring or self.hinted

    @property
    def advice(self) -> Advice[Any] | None:
        """The ranked moves of the person who is to move, if they may be shown and have come."""
        return self._advice if self.helping and self._table.awaits_person else None

    @property
    def says(self) -> str:
        """The hint in words, if one was asked for."""
        if not self.hinted:
            return ""
        if self._advice is None:
            return THINKING
        return self._advice.reason + ("" if self._advice.exact else ESTIMATE)

    @property
    def art(self) -> Art:
        return OWL_POINTING if self.hinted else OWL_SMILING if self._table.match.finished else OWL

    @property
    def can_advise(self) -> bool:
        """Whether a person faces a decision that takes skill."""
        match = self._table.match
        pending = match.pending
        coached = isinstance(pending, Decision) and pending.coached
        return coached and match.players[self._table.seat].is_person

    def chooser(self) -> Chooser[Setting]:
        """Make the row that changes the setting."""
        return Chooser(ROW, "Owl", OWL_SETTINGS, self.setting, self._set)

    def _set(self, setting: Setting) -> None:
        self._table.app.preferences.owl = setting
        self._table.app.apply_preferences()

    def prepare(self) -> None:
        """Have the tables loaded before anyone needs them."""
        match = self._table.match
        self._table.thinker.ask(questions.prepare, match.game, match.options, then=self._wake)

    def _wake(self, _: None) -> None:
        self._prepared = True

    def forget(self) -> None:
        """Drop all that belongs to the position before."""
        for question in filter(None, (self._asked, self._opinion)):
            question.drop()
        self._advice = self._asked = self._opinion = None
        self.hinted = self.weighing = False

    def look(self) -> None:
        """Start on the present position, if advice on it may be shown."""
        table = self._table
        if not self.helping or not self.can_advise:
            return
        table.match.mark_assisted()
        if self._asked is None:
            about = table.match.game, table.match.options, table.match.view(table.seat)
            self._asked = table.thinker.ask(
                questions.advise, *about, then=self._hear, failed=self._fail
            )

    def hint(self) -> None:
        """Show the best move, and the reason for it."""
        if self.can_advise and self._table.awaits_person:
            self.hinted = True
            self._table.app.play("hint")
            self.look()
            if self._advice:
                self._table.on_hint(self._advice)

    def _hear(self, advice: Advice[Any]) -> None:
        self._advice, self._prepared = advice, True
        if self.hinted:
            self._table.on_hint(advice)

    def _fail(self, fault: str) -> None:
        self.forget()
        self._table.app.toast(fault)

    def weigh(self, move: Move, then: Callable[[Opinion], object], failed: Callback) -> None:
        """Ask what a move would cost. The table takes no other move until the answer comes."""
        match = self._table.match

        def hear(opinion: Opinion) -> None:
            self.weighing, self._prepared = False, True
            then(opinion)

        def fail(fault: str) -> None:
            self._fail(fault)
            failed()

        self.weighing = True
        if not self._prepared:
            self._table.app.toast(NOT_READY)
        about = match.game, match.options, match.view(self._table.seat), move
        self._opinion = self._table.thinker.ask(questions.weigh, *about, then=hear, failed=fail)

    def vet(self, move: Move, play: Callback) -> None:
        """Play a move, unless the tutor has something to say about it first."""
        table = self._table
        mistake = table.match.game.scale.mistake
        known_good = self._advice is not None and self._advice.loss(move) < mistake
        if known_good or not (self.tutoring and self.can_advise):
            play()
            return

        def speak(opinion: Opinion) -> None:
            if opinion.loss < mistake:
                play()
                return
            table.app.play("hint")
            again = Way("Think again", "undo", self._keep_talking)
            ways = again, Way("Play it anyway", "play", play)
            title = "One moment! I can see a better move"
            table.app.push(Prompt(table.app, title, opinion.reason, ways))

        self.weigh(move, speak, failed=play)

    def _keep_talking(self) -> None:
        """Leave the advice on the table, which the prompt was covering."""
        self.hinted = True
