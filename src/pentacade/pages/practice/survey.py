"""Goes through a person's stored games for their habits, one at a time and off the frame loop."""

from collections.abc import Callable

from pentacade.career import habits
from pentacade.career.habits import Lapse, Pattern, Source
from pentacade.core.errors import PentacadeError
from pentacade.core.thinking import Question
from pentacade.pages.reviewer import Reviewer
from pentacade.storage import Store


class Survey:
    """`on_news` hears of each game that is done. A game that cannot be read is left out."""

    def __init__(
        self, store: Store, reviewer: Reviewer, name: str, on_news: Callable[[], object]
    ) -> None:
        self._store, self._reviewer, self._on_news = store, reviewer, on_news
        self._sources = habits.sources(store, name)
        self._studied: list[tuple[Source, list[Lapse]]] = []
        self._question: Question | None = None
        self.done, self.total = 0, len(self._sources)
        self.patterns: list[Pattern] = []

    @property
    def finished(self) -> bool:
        return self.done == self.total

    def advance(self) -> None:
        """Take up the next game, unless one is in hand. Call it every frame."""
        if self.finished or self._question:
            return
        source = self._sources[self.done]
        try:
            record = self._store.record(source.saved_id)
        except PentacadeError:
            self._note(source, None)
            return
        key, known = (source.saved_id, source.seat, str(record)), self._reviewer.studied
        if key in known:
            self._note(source, known[key])
            return
        self._question = self._reviewer.thinker.ask(
            habits.study,
            *(record, source.saved_id, source.seat),
            then=lambda lapses: self._note(source, known.setdefault(key, lapses)),
            failed=lambda _: self._note(source, None),
        )

    def _note(self, source: Source, lapses: list[Lapse] | None) -> None:
        self._question = None
        self.done += 1
        if lapses is not None:
            self._studied.append((source, lapses))
        if self.finished:
            self.patterns = habits.patterns(self._studied)
        self._on_news()

    def stop(self) -> None:
        if self._question:
            self._question.drop()
