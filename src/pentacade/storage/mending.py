"""Replacing a damaged database with one that holds all that was readable in it."""

import logging
import os
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from pentacade.core.folders import replace_file
from pentacade.core.words import plural
from pentacade.storage.connection import IN_MEMORY, cause_of, connect, transaction
from pentacade.storage.merging import Merge
from pentacade.storage.salvage import salvage, salvage_memory

log = logging.getLogger(__name__)


def mend(path: Path) -> sqlite3.Connection | None:
    """Rebuild a database, and keep the damaged file beside it.

    If it cannot be replaced, leave it untouched and return what was rebuilt, in memory.
    """
    content = path.read_bytes()
    rebuilt = connect(IN_MEMORY)
    with transaction(rebuilt):
        merged = Merge(salvage(content), trusted=True).write(rebuilt)
        rebuilt.executemany("INSERT INTO memory VALUES (?, ?)", salvage_memory(content).items())
    counts = f"{plural(merged.added, 'game')} carried over. {merged.losses}".strip()
    try:
        kept = _swap(path, content, rebuilt)
    except (OSError, sqlite3.OperationalError) as error:
        log.warning(
            "The saved games were damaged: %s The file is left untouched, and games are not "
            "being saved: %s (%s).",
            *(counts, cause_of(error), path.parent),
        )
        return rebuilt
    rebuilt.close()
    if kept:
        log.warning("The saved games were damaged: %s The old file is kept as %s.", counts, kept)
    return None


def _swap(path: Path, damaged: bytes, rebuilt: sqlite3.Connection) -> Path | None:
    """Return where the damaged file is kept. A kill at any point leaves a file at `path`."""
    if not os.access(path, os.W_OK):
        raise PermissionError("it is read-only")
    stamp = f"{datetime.now():%Y%m%d-%H%M%S-%f}"
    kept, draft = path.with_suffix(f".damaged-{stamp}.db"), path.with_suffix(f".{stamp}.part")
    try:
        with closing(sqlite3.connect(draft)) as file:
            rebuilt.backup(file)
        if path.read_bytes() != damaged:
            return None  # Another copy of the arcade has been quicker.
        replace_file(kept, damaged)
        journal = Path(f"{path}-journal")
        if journal.exists():
            journal.rename(f"{kept}-journal")
        try:
            draft.replace(path)
        except PermissionError:  # Windows replaces no file that another copy has open.
            with closing(sqlite3.connect(path)) as file:
                rebuilt.backup(file, progress=_give_up_if_locked)
    finally:
        draft.unlink(missing_ok=True)
    return kept


def _give_up_if_locked(status: int, remaining: int, total: int) -> None:
    """Stop a backup, which would otherwise wait for a lock without end."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise PermissionError("another program has locked it")
