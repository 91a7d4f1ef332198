"""Slow work that is done elsewhere, so that nothing a player sees has to wait for it."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from pentacade.core.errors import PentacadeError
from pentacade.core.progress import Progress, unwatched

Answer = TypeVar("Answer")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Report:
    """How far some long work has got."""

    task: str
    fraction: float


@dataclass(eq=False)
class Question:
    """Work that has been asked for. Once dropped, it is not started and its answer is not given."""

    function: Callable[..., object]
    arguments: tuple[object, ...]
    then: Callable[[Any], object]
    failed: Callable[[str], object]
    dropped: bool = False

    def drop(self) -> None:
        self.dropped = True


class Thinker(Protocol):
    """Answers questions in order. Answers are given only inside `poll`."""

    progress: Report | None

    def ask(
        self,
        function: Callable[..., Answer],
        *arguments: object,
        then: Callable[[Answer], object],
        failed: Callable[[str], object] = log.warning,
    ) -> Question:
        """Run `function(*arguments, progress)`, all of which must be picklable."""
        question = Question(function, arguments, then, failed)
        self.submit(question)
        return question

    def submit(self, question: Question) -> None:
        """Put a question in the queue."""

    def poll(self) -> bool:
        """Hand over the answers that have come, and say whether there was any news."""

    def close(self) -> None:
        """Stop, whatever is being done."""


class InlineThinker(Thinker):
    """Thinks inside `poll`, for a caller that has nothing else to do meanwhile."""

    def __init__(self, show_progress: Progress = unwatched) -> None:
        self.progress: Report | None = None
        self.show_progress = show_progress
        self._questions: list[Question] = []

    def submit(self, question: Question) -> None:
        self._questions.append(question)

    def poll(self) -> bool:
        heard = bool(self._questions)
        while self._questions:
            if not (question := self._questions.pop(0)).dropped:
                self._answer(question)
        return heard

    def close(self) -> None:
        self._questions.clear()

    def _answer(self, question: Question) -> None:
        try:
            answer = question.function(*question.arguments, self.show_progress)
        except PentacadeError as error:
            question.failed(str(error))
        else:
            question.then(answer)
