"""Opening the database, and carrying on when it is damaged, too new or cannot be written."""

import logging
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from pentacade.storage.schema import MIGRATIONS

Row: TypeAlias = Any
Result = TypeVar("Result")

LOCK_WAIT = 10.0  # seconds to wait for another copy's write
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
PRIMARY_CODE = 0xFF  # SQLite's extended error codes keep the plain one in their low byte.

log = logging.getLogger(__name__)


class NewerDatabase(Exception):
    """The file was written by a later release."""


class Database:
    """A connection that never lets a storage fault stop a game.

    When the file cannot be used at all, an empty database in memory stands in for it.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_saving = True
        self._connection = self._open()

    def read(self, query: str, *values: object) -> Sequence[Row]:
        """Return a query's rows, or none if the database cannot be read."""
        return self._attempt(lambda: self._connection.execute(query, values).fetchall()) or []

    def write(self, work: Callable[[sqlite3.Connection], Result]) -> Result | None:
        """Do all of some work or none of it. Return its result, or None if it was not saved."""

        def whole() -> Result:
            with _transaction(self._connection):
                return work(self._connection)

        return self._attempt(whole)

    def change(self, statement: str, *values: object) -> None:
        """Write with a single statement."""
        self.write(lambda connection: connection.execute(statement, values))

    def close(self) -> None:
        self._connection.close()

    def _attempt(self, work: Callable[[], Result]) -> Result | None:
        for may_recover in (True, False):
            try:
                return work()
            except sqlite3.DatabaseError as error:
                if not (may_recover and _is_damage(error)):
                    self._warn_unsaved(error)
                    break
                self._connection.close()
                self._connection = self._open(damaged=True)
        return None

    def _open(self, damaged: bool = False) -> sqlite3.Connection:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if damaged:
                self._set_aside()
            return _connect(self.path)
        except NewerDatabase:
            self.is_saving = False
            log.warning(
                "Your saved games come from a newer Pentacade, and are left untouched. "
                "Until you update, games are not being saved."
            )
        except (OSError, sqlite3.DatabaseError) as error:
            if _is_damage(error) and not damaged:
                return self._open(damaged=True)
            self._warn_unsaved(error)
        return _connect(":memory:")

    def _set_aside(self) -> None:
        kept = self.path.with_suffix(f".damaged-{datetime.now():%Y%m%d-%H%M%S-%f}.db")
        self.path.rename(kept)
        journal = Path(f"{self.path}-journal")
        if journal.exists():
            journal.rename(f"{kept}-journal")
        log.warning(
            "The saved games were damaged, so Pentacade started afresh. "
            "The damaged file is kept as %s.",
            kept,
        )

    def _warn_unsaved(self, error: Exception) -> None:
        if self.is_saving:
            self.is_saving = False
            cause = getattr(error, "strerror", None) or error
            log.warning("Games are not being saved: %s (%s).", cause, self.path.parent)


def _is_damage(error: Exception) -> bool:
    if not isinstance(error, sqlite3.DatabaseError) or isinstance(error, sqlite3.ProgrammingError):
        return False
    # An error with no code comes from Python itself, on finding stored text that is not UTF-8.
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & PRIMARY_CODE in DAMAGE


def _connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=LOCK_WAIT, isolation_level=None)
    try:
        connection.row_factory = sqlite3.Row
        if _version(connection) < len(MIGRATIONS):
            _migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerDatabase
    return version


def _migrate(connection: sqlite3.Connection) -> None:
    with _transaction(connection):
        # Asked again under the lock, since another copy may have just done the work.
        for migration in MIGRATIONS[_version(connection) :]:
            for statement in migration.split(";"):
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


@contextmanager
def _transaction(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        yield
