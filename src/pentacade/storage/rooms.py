"""A room server's own database, apart from anyone's saved games. A room is some named texts."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from pentacade.core.errors import PentacadeError
from pentacade.storage.connection import code_of, transaction

VERSION = 1
LAYOUT = """CREATE TABLE IF NOT EXISTS parts (
    room TEXT NOT NULL,
    name TEXT NOT NULL,
    body TEXT NOT NULL,
    written REAL NOT NULL,
    PRIMARY KEY (room, name)
)"""
LOCK_TIME = 1.0  # seconds, in which a server that was just killed lets go

Change = tuple[str, str | None, str | None]
"""A room's code, a part's name and its text. None for the text or the name deletes it or all."""


class InUse(PentacadeError):
    """Another server has the file."""


class NotSaved(PentacadeError):
    """A write failed, and changed nothing."""


@dataclass
class StoredRoom:
    """A room as it was left."""

    parts: dict[str, str] = field(default_factory=dict)
    written: float = 0.0


class RoomStore:
    """One server holds the file alone. It may be used from any thread, but by one at a time."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # It holds the seeds of games in play.
            self._db = sqlite3.connect(
                path, LOCK_TIME, isolation_level=None, check_same_thread=False
            )
        except (OSError, sqlite3.Error) as error:
            raise self._unusable(error) from None
        try:
            self._prepare()
        except BaseException:
            self._db.close()
            raise

    def _prepare(self) -> None:
        try:
            for setting in ("locking_mode = EXCLUSIVE", "journal_mode = WAL", "synchronous = FULL"):
                self._db.execute(f"PRAGMA {setting}")
            with transaction(self._db):
                if self._db.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                    raise PentacadeError(f"{self.path} comes from a newer Pentacade. Update it.")
                self._db.execute(LAYOUT)
                self._db.execute(f"PRAGMA user_version = {VERSION}")
        except sqlite3.Error as error:
            if code_of(error) == sqlite3.SQLITE_BUSY:
                raise InUse(f"Another server is using {self.path}.") from None
            raise self._unusable(error) from None

    def read(self) -> dict[str, StoredRoom]:
        rooms: dict[str, StoredRoom] = {}
        try:
            for code, name, body, written in self._db.execute("SELECT * FROM parts"):
                room = rooms.setdefault(code, StoredRoom())
                room.parts[name], room.written = body, max(room.written, written)
        except sqlite3.Error as error:
            raise self._unusable(error) from None
        return rooms

    def write(self, changes: Iterable[Change], now: float) -> None:
        """Make all the changes or none. They are on the disk when it returns."""
        try:
            with transaction(self._db):
                for code, name, body in changes:
                    if body is None:
                        doomed = "DELETE FROM parts WHERE room = ? AND name = coalesce(?, name)"
                        self._db.execute(doomed, (code, name))
                    else:
                        self._db.execute(
                            """INSERT INTO parts VALUES (?, ?, ?, ?) ON CONFLICT (room, name)
                               DO UPDATE SET body = excluded.body, written = excluded.written""",
                            (code, name, body, now),
                        )
        except sqlite3.Error as error:
            raise NotSaved(f"Rooms cannot be saved in {self.path}: {error}.") from None

    def close(self) -> None:
        self._db.close()

    def _unusable(self, error: Exception) -> PentacadeError:
        return PentacadeError(
            f"Rooms cannot be kept in {self.path}: {error}. "
            "Move that file away, or set PENTACADE_HOME to another folder."
        )
