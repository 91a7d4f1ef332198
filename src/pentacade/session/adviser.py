"""The coach in a match: hints on request, and a tutor who checks each move."""

from collections.abc import Callable
from typing import Any

from pentacade.core.match import AnyMatch
from pentacade.core.thinking import Question, Thinker
from pentacade.session import questions, sayings
from pentacade.session.events import Advised, Cautioned, Event, Noted
from pentacade.session.questions import Counsel, Opinion


class Adviser:
    """Works on the present position only. Whether help is allowed is the session's affair."""

    def __init__(self, match: AnyMatch, thinker: Thinker, tell: Callable[[Event], None]) -> None:
        self.weighing = False  # True while a move waits for its opinion.
        self._match, self._thinker, self._tell = match, thinker, tell
        self._preparing = self._prepared = self._advising = self._hint_wanted = False
        self._counsel: Counsel | None = None
        self._asked: list[Question] = []

    def prepare(self) -> None:
        """Have the game solved before anyone needs it."""
        if not self._preparing:
            self._preparing = True
            about = self._match.game, self._match.options
            self._thinker.ask(questions.prepare, *about, then=self._wake)

    def forget(self) -> None:
        """Drop all that belongs to the position before."""
        while self._asked:
            self._asked.pop().drop()
        self._counsel = None
        self.weighing = self._advising = self._hint_wanted = False

    def advise(self, hint: bool) -> None:
        """Rank the mover's moves, as a hint or as the tutor's live odds."""
        self._hint_wanted |= hint
        if self._counsel and hint:
            self._hear(self._counsel)
        elif not self._advising:
            self._advising = True
            self._ask(questions.counsel, then=self._hear)

    def vet(self, move: object, play: Callable[[], None]) -> None:
        """Play a move, unless there is something to say about it first."""
        seat, mistake = self._match.seat, self._match.game.scale.mistake

        def judge(opinion: Opinion) -> None:
            self.weighing, self._prepared = False, True
            play() if opinion.loss < mistake else self._tell(Cautioned(seat, move, opinion))

        if self._counsel and self._counsel.advice.cost(move) < mistake:
            play()
            return
        self.weighing = True
        if not self._prepared:
            self._tell(Noted(seat, sayings.NOT_READY))
        self._ask(questions.weigh, move, then=judge, otherwise=play)

    def _ask(
        self,
        question: Callable[..., Any],
        *more: object,
        then: Callable[[Any], None],
        otherwise: Callable[[], None] = lambda: None,
    ) -> None:
        def fail(fault: str) -> None:
            self.forget()
            self._tell(Noted(match.seat, fault))
            otherwise()

        match = self._match
        about = match.game, match.options, match.view(match.seat), *more
        self._asked.append(self._thinker.ask(question, *about, then=then, failed=fail))

    def _wake(self, _: None) -> None:
        self._prepared = True

    def _hear(self, counsel: Counsel) -> None:
        self._counsel, self._prepared = counsel, True
        self._tell(Advised(self._match.seat, counsel.advice, counsel.hints, self._hint_wanted))
