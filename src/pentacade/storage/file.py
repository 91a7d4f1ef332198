"""The database's file: opened when it can be, and mended when it is damaged."""

import errno
import logging
import os
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from pentacade.core.errors import PentacadeError
from pentacade.storage.connection import (
    DOUBTFUL,
    IN_MEMORY,
    NewerDatabase,
    cause_of,
    code_of,
    connect,
    copy_in_memory,
    examine,
    is_damage,
)

Result = TypeVar("Result")

# Examining takes about 10 ms a megabyte. A larger file is examined only when asked.
EXAMINED_SIZE = 4_000_000  # bytes
FAULTS = (OSError, sqlite3.DatabaseError, UnicodeDecodeError)
TRIES = 3  # One may find the file replaced, and the next find it damaged.

log = logging.getLogger(__name__)


class Unavailable(PentacadeError):
    """The database cannot be used just now."""

    def __init__(self, error: Exception, folder: Path) -> None:
        self.is_busy = code_of(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
        self.is_mistake = code_of(error) in DOUBTFUL
        """The work itself is at fault, so that trying again is of no use."""
        self.cause = f"{cause_of(error)} ({folder})"
        super().__init__(
            "The saved games are busy: another program has locked them. Try again in a moment."
            if self.is_busy
            else f"The saved games cannot be used: {self.cause}."
        )


class DatabaseFile:
    """When the file can never be used, a database in memory stands in for it."""

    def __init__(self, path: Path, always_examined: bool) -> None:
        self.path = Path(os.path.realpath(path))  # Mending must not replace a link.
        self.has_stand_in = False
        self.holds_the_games = True  # False for a stand-in that began empty.
        self._always_examined = always_examined
        self._connection: sqlite3.Connection | None = None
        self._identity: int | None = None

    def run(self, work: Callable[[sqlite3.Connection], Result], wait: float) -> Result:
        """Do some work, waiting so many seconds for a lock, or raise `Unavailable`."""
        for _ in range(TRIES):
            try:
                return work(self._connected(wait))
            except sqlite3.ProgrammingError:
                raise
            except FAULTS as error:
                fault = error
            try:
                if not self._recover(fault):
                    break
            except OSError as error:
                fault = error
                break
        raise Unavailable(fault, self.path.parent)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _connected(self, wait: float) -> sqlite3.Connection:
        if self._was_replaced():
            self.close()
        if self._connection is None:
            self._connection = connect(IN_MEMORY) if self.has_stand_in else self._open(wait)
        self._connection.execute(f"PRAGMA busy_timeout = {round(wait * 1000)}")
        return self._connection

    def _open(self, wait: float) -> sqlite3.Connection:
        self._identity = self._find_identity()
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            connection = connect(self.path, wait)
        except NewerDatabase:
            return self._stand_in(
                "Your saved games come from a newer Pentacade, and are left untouched. "
                "Until you update, games are not being saved."
            )
        except FAULTS as error:
            if not _is_forbidden(error) or is_damage(error, self.path):
                raise
            cause, copy = Unavailable(error, self.path.parent).cause, None
            if code_of(error) == sqlite3.SQLITE_READONLY:
                copy = copy_in_memory(self.path)
            return self._stand_in(f"Games are not being saved: {cause}.", copy)
        finally:
            self._identity = self._identity or self._find_identity()
        try:
            if self._always_examined or self.path.stat().st_size <= EXAMINED_SIZE:
                examine(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _stand_in(self, notice: str, copy: sqlite3.Connection | None = None) -> sqlite3.Connection:
        self.has_stand_in, self.holds_the_games = True, copy is not None
        log.warning(notice)
        return copy or connect(IN_MEMORY)

    def _recover(self, error: Exception) -> bool:
        """Deal with an error if that is possible, and say whether it was."""
        if self._was_replaced():
            return True
        if self.has_stand_in or not is_damage(error, self.path):
            return False
        from pentacade.storage.mending import mend  # Seldom needed, and slow to load.

        self.close()
        self._connection = mend(self.path)
        self.has_stand_in = self._connection is not None
        return True

    def _was_replaced(self) -> bool:
        """Say whether another copy has mended the file, which leaves this one with the old."""
        return not self.has_stand_in and self._identity != self._find_identity()

    def _find_identity(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None


def _is_forbidden(error: Exception) -> bool:
    """Tell a place that cannot be written from one that is only busy or full."""
    if isinstance(error, OSError):
        return error.errno not in (errno.ENOSPC, errno.EDQUOT)
    return code_of(error) in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY)
