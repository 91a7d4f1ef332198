"""What a game's screens may ask of storage, without knowing how it works."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple, Protocol

from pentacade.core.summary import SCORE, Summary

if TYPE_CHECKING:
    from pentacade.core.outing import Diary
    from pentacade.core.own_stages import Shelf
    from pentacade.core.people import Person
    from pentacade.core.players import Player
    from pentacade.core.record import Record


class SavedGame(NamedTuple):
    """A line of the history."""

    id: int
    game: str
    ruleset: str
    finished: bool
    helped: frozenset[int]
    players: tuple[Player, ...]
    scores: tuple[float, ...]
    winners: tuple[int, ...]
    played: datetime
    seed: int | None

    @property
    def assisted(self) -> bool:
        return bool(self.helped)


class HighScore(NamedTuple):
    """A line of a high-score table."""

    saved_id: int
    player: str
    value: float
    played: datetime


class Save(Protocol):
    """The place where one game is kept."""

    @property
    def id(self) -> int | None:
        """None until the first write has succeeded."""

    def write(self, record: Record, summary: Summary) -> None:
        """Keep the game as it now stands. It never raises, and never waits for long.

        A write that cannot be made gives one notice, and is made as soon as it can be.
        """


class Saves(Protocol):
    """Stored games, high scores, people, their stages and remembered choices."""

    @property
    def stages(self) -> Shelf: ...

    @property
    def outings(self) -> Diary: ...

    def save(self, saved_id: int | None = None) -> Save:
        """Return the place of a stored game, or a new place."""

    def record(self, saved_id: int) -> Record:
        """Return a record that plays through, or raise with the cause, naming the game."""

    def games(
        self,
        game: str | None = None,
        *,
        finished: bool | None = None,
        player: str | None = None,
        seed: int | None = None,
        limit: int | None = None,
    ) -> Sequence[SavedGame]:
        """List stored games, the one played last first."""

    def high_scores(
        self, game: str, ruleset: str, name: str = SCORE, limit: int = 10
    ) -> Sequence[HighScore]:
        """List the marks that people made without help, best first."""

    def profiles(self) -> Sequence[str]:
        """Name everyone who has played or been added."""

    def person(self, name: str) -> Person:
        """Find someone in any letter case. A newcomer has the look that they will be given."""

    def keep_person(self, person: Person) -> None: ...

    def dressed(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """Give each player a face and a colour: a person their own, and a computer a free one."""

    def witnesses(self, game: str, seed: int) -> Sequence[str]:
        """Name those who have been shown a seed's luck in a game that was not theirs."""

    def recall(self, key: str) -> str | None: ...

    def remember(self, key: str, value: str) -> None: ...
