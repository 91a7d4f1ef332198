"""Stored games, high scores, people, cups, stages and remembered choices.

What the lobby does not need is imported when it is first used.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, Self
from weakref import WeakSet

from pentacade.core.errors import BadFile, BadOption
from pentacade.core.folders import data_folder
from pentacade.core.people import Person
from pentacade.core.players import Player, tidy_name
from pentacade.core.saves import HighScore, SavedGame
from pentacade.core.summary import SCORE
from pentacade.storage import values
from pentacade.storage.database import Database, Write
from pentacade.storage.history import History
from pentacade.storage.profiles import admit, spelling
from pentacade.storage.roster import Roster

if TYPE_CHECKING:
    from pentacade.core.cup_plan import CupPlan
    from pentacade.core.record import Record
    from pentacade.storage.archive import Archive
    from pentacade.storage.merging import Merge, Merged
    from pentacade.storage.outings import Outings
    from pentacade.storage.people import People
    from pentacade.storage.shelf import Stages
    from pentacade.storage.slot import Slot

FILE_NAME = "pentacade.db"
LARGEST_ID = 2**63 - 1


class Store:
    """Implements `core.saves.Saves`. Each query that a screen makes is answered from an index.

    During play, a fault gives one notice and nothing waits for long. A command that is only about
    stored games asks for `strict`: then a database that is busy raises `Unavailable`.
    """

    def __init__(self, path: Path | None = None, *, strict: bool = False) -> None:
        self._database = Database(path or data_folder() / FILE_NAME, strict)
        self._history = History(self._database)
        self._slots: WeakSet[Slot] = WeakSet()  # A waiting write keeps its slot alive.
        self.roster = Roster(self._database)
        # Choices that could not be read. What is chosen instead must not replace them.
        self._unread: dict[str, str | None] = {}
        self._unwritten: dict[str, str] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Save all that is still waiting, if that is at all possible."""
        self._database.close()

    @cached_property
    def people(self) -> People:
        from pentacade.storage.people import People

        return People(self._database)

    @cached_property
    def outings(self) -> Outings:
        from pentacade.storage.outings import Outings

        return Outings(self._database)

    @cached_property
    def stages(self) -> Stages:
        from pentacade.storage.shelf import Stages

        return Stages(self._database)

    @property
    def path(self) -> Path:
        return self._database.file.path

    @property
    def is_saving(self) -> bool:
        """False while something could not be saved."""
        return self._database.is_saving

    @property
    def trouble(self) -> str | None:
        """Why the last answer was empty, if that is because nothing could be read."""
        return None if self._database.fault is None else str(self._database.fault)

    def retry(self) -> None:
        """Save what is waiting, if that can be done at once. It is cheap enough for every frame."""
        self._database.retry()

    def catch_up(self) -> None:
        """Save what is waiting now that play is over, even if that takes some seconds."""
        self._database.catch_up()

    # Games

    def save(self, saved_id: int | None = None) -> Slot:
        from pentacade.storage.slot import Slot

        slot = self._waiting_slot(saved_id) or Slot(self._database, saved_id)
        self._slots.add(slot)
        return slot

    def record(self, saved_id: int) -> Record:
        if (slot := self._waiting_slot(saved_id)) and slot.unwritten:
            return slot.unwritten
        record = self._history.record(saved_id) if abs(saved_id) <= LARGEST_ID else None
        if record is None:
            raise BadOption(f"There is no stored game {saved_id}. 'pentacade history' lists them.")
        return record

    def _waiting_slot(self, saved_id: int | None) -> Slot | None:
        """Find a game that has moved on since it was last stored, to be continued from there."""
        waiting = (slot for slot in self._slots if slot.unwritten and slot.id == saved_id)
        return None if saved_id is None else next(waiting, None)

    def games(
        self,
        game: str | None = None,
        *,
        finished: bool | None = None,
        player: str | None = None,
        seed: int | None = None,
        limit: int | None = None,
    ) -> Sequence[SavedGame]:
        return self._history.games(game, finished, player, seed, limit)

    def latest_unfinished(self, game: str, player: str | None = None) -> int | None:
        """Find the game to continue, passing over damaged ones with a notice."""
        games = self.games(game, finished=False, player=player)
        return next((saved.id for saved in games if self._history.is_playable(saved.id)), None)

    # High scores

    def boards(self, game: str) -> list[tuple[str, str]]:
        """List a game's high-score tables, each as its rule set and its name."""
        return self._database.read_as(
            lambda row: (values.words(row["ruleset"], "rules"), values.text(row["name"], "name")),
            "SELECT ruleset, name FROM boards WHERE game = ?",
            game,
        )

    def high_scores(
        self, game: str, ruleset: str, name: str = SCORE, limit: int = 10
    ) -> Sequence[HighScore]:
        return self._history.high_scores(game, ruleset, name, limit)

    # People

    def profiles(self) -> list[str]:
        """Name everyone who has played or been added, in the order they first came."""
        return [person.name for person in self.roster.everyone()]

    def add_profile(self, name: str) -> None:
        name = tidy_name(name)
        if name and Player(name).has_profile:
            self._database.write(Write(lambda db: admit(db, name)))

    def person(self, name: str) -> Person:
        return self.roster.people([name])[0]

    def keep_person(self, person: Person) -> None:
        self.roster.keep(person)

    def dressed(self, players: Sequence[Player]) -> tuple[Player, ...]:
        return self.roster.dressed(players)

    def witnesses(self, game: str, seed: int) -> Sequence[str]:
        query = "SELECT player FROM sightings WHERE game = ? AND seed = ?"
        return [str(row["player"]) for row in self._database.read(query, game, str(seed))]

    def add_witness(self, game: str, seed: int, name: str) -> None:
        def work(db: Connection) -> None:
            row = game, str(seed), spelling(db, name)
            db.execute("INSERT OR IGNORE INTO sightings VALUES (?, ?, ?)", row)

        self._database.write(Write(work))

    # Cups

    def cups(self) -> list[CupPlan]:
        """List the cups, the one begun last at the end."""
        from pentacade.storage.cups import stored_cups

        return self._database.look(stored_cups) or []

    def keep_cup(self, cup: CupPlan) -> None:
        from pentacade.storage.cups import keep_cup

        self._database.write(Write(lambda db: keep_cup(db, cup)))

    def drop_cup(self, cup: CupPlan) -> None:
        from pentacade.storage.cups import drop_cup

        self._database.write(Write(lambda db: drop_cup(db, cup.key)))

    # Choices

    def recall(self, key: str) -> str | None:
        if key in self._unwritten:
            return self._unwritten[key]
        if self._unread.get(key) is not None:
            return self._unread[key]
        rows = self._database.read("SELECT value FROM memory WHERE key = ?", key)
        if self._database.fault:
            self._unread[key] = None
        else:
            self._unread.pop(key, None)
        return str(rows[0]["value"]) if rows else None

    def remember(self, key: str, value: str) -> None:
        if key in self._unread:
            self._unread[key] = value
        verb = "INSERT OR IGNORE" if key in self._unread else "REPLACE"
        self._unwritten[key] = value
        write = Write(
            lambda db: db.execute(f"{verb} INTO memory VALUES (?, ?)", (key, value)),
            then=lambda _: self._unwritten.pop(key),
        )
        self._database.write(write, key)

    # Backups

    def archive(self) -> Archive:
        """Copy all that a backup holds."""
        from pentacade.storage.archive import read_archive

        archive = self._database.insist(read_archive)
        if not self._database.file.holds_the_games:
            raise BadFile("No backup was made, because the saved games cannot be opened.")
        return archive

    def merge(self, merge: Merge) -> Merged:
        """Add an archive's contents, all at once or not at all."""
        merge.check_all()  # Before the lock is taken, since it is slow.
        self._database.insist(lambda _: None)  # Opening it shows whether it can be written.
        if self._database.file.has_stand_in:
            raise BadFile("Nothing was restored, because games are not being saved here.")
        return self._database.insist(merge.write, writing=True)
