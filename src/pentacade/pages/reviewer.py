"""Reviews games as slow work, whichever page is showing, and keeps what they teach."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pentacade.career.habits import Lapse
from pentacade.career.old_grades import to_regrade
from pentacade.career.reviews import note_review
from pentacade.core.match import AnyMatch
from pentacade.core.review import Review, review
from pentacade.core.table_game import AnyTableGame
from pentacade.core.thinking import Thinker
from pentacade.storage import Store


@dataclass
class Request:
    """A review that has been asked for. In time it has either an answer or a fault."""

    match: AnyMatch
    review: Review | None = None
    fault: str = ""


class Reviewer:
    """Remembers its latest request, so that a review is ready before its page is opened."""

    def __init__(self, store: Store, thinker: Thinker) -> None:
        self.thinker = thinker
        self.studied: dict[tuple[int, int, str], list[Lapse] | None] = {}
        """The mistakes found in stored games, by id, seat and record, for as long as it runs."""
        self._store = store
        self._latest: Request | None = None
        self._regrading = False
        self._on_regraded: Callable[[], object] | None = None

    def request(
        self, match: AnyMatch, saved_id: int | None = None, then: Callable[[], object] | None = None
    ) -> Request:
        if self._latest and self._latest.match is match:
            return self._latest
        request = self._latest = Request(match)

        def answered(answer: Review) -> None:
            request.review = answer
            if saved_id is not None:
                note_review(self._store, saved_id, match, answer)
            if then:
                then()
            self.regrade(only=match.game)  # Loading the other games would hold up a frame.

        def failed(fault: str) -> None:
            request.fault = fault

        unsaved_copy = match.rewound(len(match.steps))
        self.thinker.ask(review, unsaved_copy, then=answered, failed=failed)
        return request

    def regrade(
        self, then: Callable[[], object] | None = None, only: AnyTableGame | None = None
    ) -> None:
        """Go through any games that were graded by points alone. `then` hears of each."""
        self._on_regraded = then or self._on_regraded
        if not self._regrading:
            self._regrade_next(to_regrade(self._store, only))

    def _regrade_next(self, waiting: Iterator[tuple[int, AnyMatch, float]]) -> None:
        """Ask about one game at a time, so that a review that is wanted never waits long."""
        old = next(waiting, None)
        self._regrading = old is not None  # After a failure it stays so, until the next run.
        if old is None:
            return
        saved_id, match, _ = old

        def answered(answer: Review) -> None:
            note_review(self._store, saved_id, match, answer)
            if self._on_regraded:
                self._on_regraded()
            self._regrade_next(waiting)

        self.thinker.ask(review, match, then=answered)

    def poll(self) -> bool:
        return self.thinker.poll()

    def close(self) -> None:
        self.thinker.close()
