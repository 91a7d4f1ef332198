"""Reading and writing so that no storage fault stops a game, or passes for an empty history."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from pentacade.storage.connection import Damage, transaction
from pentacade.storage.file import DatabaseFile, Unavailable
from pentacade.storage.values import Row
from pentacade.storage.waiting_games import leave_games, take_in_games

if TYPE_CHECKING:
    from pentacade.core.own_stages import OwnStage
    from pentacade.storage.archive import KeptGame

Result = TypeVar("Result")

# Seconds to wait for another program's lock.
PLAY_WAIT = 0.5  # once; after that not at all, until the lock has gone
COMMAND_WAIT = 5.0
LAST_WAIT = 15.0  # when play is over, and a game is still to be saved
RETRY_PAUSE = 1.0  # seconds between tries that nothing has asked for

log = logging.getLogger(__name__)


class Write(NamedTuple):
    """Work for one transaction. It may be tried many times, and be done much later."""

    work: Callable[[Connection], Any]
    then: Callable[[Any], object] | None = None
    """Is given the work's result, once that is safely stored."""
    kept: KeptGame | OwnStage | None = None
    """The game or the stage that it saves."""


class Database:
    """Writes that cannot be made at once wait their turn. It uses no thread.

    A read that fails gives a notice and no rows. With `strict`, it waits longer and then raises
    `Unavailable`, as a command should.
    """

    def __init__(self, path: Path, strict: bool) -> None:
        self.file = DatabaseFile(path, always_examined=strict)
        self.fault: Unavailable | None = None
        """Why the last read found nothing, if it failed."""
        self._strict = strict
        self._waiting: dict[Hashable, Write] = {}
        self._write_fault: Unavailable | None = None
        self._last_try = 0.0
        self._has_warned = self._has_waited = False
        self._damaged_games: set[tuple[object, str]] = set()
        self._tolerantly(self._take_in_games)

    @property
    def is_saving(self) -> bool:
        return not (self.file.has_stand_in or self.fault or self._write_fault)

    # Reading

    def read(self, query: str, *values: object) -> Sequence[Row]:
        """Return a query's rows."""
        return self.read_as(lambda row: row, query, *values)

    def read_as(self, make: Callable[[Row], Result], query: str, *values: object) -> list[Result]:
        """Make something of each row. A `ValueError` in that has the database mended."""

        def work(db: Connection) -> list[Result]:
            rows = db.execute(query, values).fetchall()
            try:
                return [make(row) for row in rows]
            except ValueError:
                raise Damage from None

        return self.look(work) or []

    def look(self, work: Callable[[Connection], Result]) -> Result | None:
        """Do some reading as of one moment. Return None if that failed."""
        self._flush()
        return self._tolerantly(_whole(work, writing=False))

    def insist(self, work: Callable[[Connection], Result], writing: bool = False) -> Result:
        """Do some work now or raise `Unavailable`, even during play."""
        self._flush()
        return self.file.run(_whole(work, writing), self._wait)

    def note_damage(self, saved_id: object, error: Exception, outcome: str) -> None:
        """Name a damaged game, once for each fault in it."""
        if (saved_id, str(error)) not in self._damaged_games:
            self._damaged_games.add((saved_id, str(error)))
            log.warning("Stored game %s is damaged: %s. %s", saved_id, error, outcome)

    # Writing

    def write(self, write: Write, key: Hashable = None) -> None:
        """Make a write now, or when that is possible. It replaces a waiting one with its key."""
        self._waiting.pop(key, None)
        self._waiting[object() if key is None else key] = write
        self._flush()

    def change(self, statement: str, *values: object) -> None:
        """Write with a single statement."""
        self.write(Write(lambda db: db.execute(statement, values)))

    def compact(self) -> None:
        """Rewrite the file if that is possible, so that no trace of an old row stays in it."""
        with suppress(Unavailable):
            self.file.run(lambda db: db.execute("VACUUM"), self._wait)

    def retry(self) -> None:
        """Try the waiting writes again, unless that was done a moment ago."""
        if time.monotonic() - self._last_try >= RETRY_PAUSE:
            self._flush()

    def catch_up(self) -> None:
        """Try the waiting writes again, and give a game that is held up by a lock one long wait."""
        self._flush()
        is_busy = self._write_fault and self._write_fault.is_busy
        if is_busy and self._unsaved and not self._has_waited:
            self._has_waited = True
            log.warning("Waiting up to %d seconds to save the game.", LAST_WAIT)
            deadline = time.monotonic() + LAST_WAIT
            while self._waiting and time.monotonic() < deadline:
                self._flush(PLAY_WAIT)  # In short waits, since Ctrl-C cannot end one.
                time.sleep(0.05 if self._waiting else 0)

    def close(self) -> None:
        try:
            with suppress(KeyboardInterrupt):
                self.catch_up()
            if self._unsaved and self._write_fault and self._write_fault.is_busy:
                leave_games(self._unsaved, self.file.path)
        finally:
            self._waiting.clear()
            self.file.close()

    def _take_in_games(self, db: Connection) -> None:
        if not self.file.has_stand_in:
            take_in_games(db, self.file.path)

    @property
    def _unsaved(self) -> list[KeptGame | OwnStage]:
        return [write.kept for write in self._waiting.values() if write.kept]

    @property
    def _wait(self) -> float:
        if self._strict:
            return COMMAND_WAIT
        return 0 if self.fault or self._write_fault else PLAY_WAIT

    def _flush(self, wait: float | None = None) -> None:
        self._last_try = time.monotonic()
        for key, write in list(self._waiting.items()):
            try:
                result = self.file.run(_whole(write.work, writing=True), wait or self._wait)
            except Unavailable as fault:
                self._write_fault = fault
                self._warn(fault)
                if not fault.is_mistake:
                    return
            else:
                self.fault = self._write_fault = None
                if write.then:
                    write.then(result)
            del self._waiting[key]
            if not (self._waiting or self._write_fault):
                self._has_warned = self._has_waited = False  # The next trouble is news again.

    def _tolerantly(self, work: Callable[[Connection], Result]) -> Result | None:
        try:
            result = self.file.run(work, self._wait)
        except Unavailable as fault:
            if self._strict:
                self.file.close()
                raise
            self.fault = fault
            self._warn(fault)
            return None
        self.fault = None
        return result

    def _warn(self, fault: Unavailable) -> None:
        if self._has_warned:
            return
        self._has_warned = True
        if fault.is_busy:
            log.warning(
                "The saved games are busy: another program has locked them. "
                "You can play on, and your moves will be saved once it lets go."
            )
        else:
            log.warning("Games are not being saved: %s.", fault.cause)


def _whole(work: Callable[[Connection], Result], writing: bool) -> Callable[[Connection], Result]:
    def in_a_transaction(db: Connection) -> Result:
        with transaction(db, writing):
            return work(db)

    return in_a_transaction
