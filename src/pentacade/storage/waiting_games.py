"""Games and stages that were left beside a locked database, for the next start to take in.

Every start looks for them and few find any, so what they need is imported late.
"""

from __future__ import annotations

import logging
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pentacade.core.errors import BadFile
from pentacade.core.folders import replace_file
from pentacade.storage.connection import transaction

if TYPE_CHECKING:
    from pentacade.core.own_stages import OwnStage
    from pentacade.storage.archive import KeptGame

log = logging.getLogger(__name__)


def leave_games(unsaved: Sequence[KeptGame | OwnStage], database: Path) -> None:
    """Write games and stages to a small backup beside the database."""
    from uuid import uuid4

    from pentacade.storage.archive import Archive, KeptGame
    from pentacade.storage.backup_file import pack

    games = [kept for kept in unsaved if isinstance(kept, KeptGame)]
    stages = [kept for kept in unsaved if not isinstance(kept, KeptGame)]
    content = pack(Archive(games=games, stages=stages))
    try:
        replace_file(database.with_suffix(f".{uuid4().hex}.waiting"), content)
    except OSError as error:
        log.warning("The game could not be saved: %s.", error.strerror)
    else:
        log.warning("The game is kept, and will join the others when Pentacade next starts.")


def take_in_games(db: sqlite3.Connection, database: Path) -> None:
    """Merge any games that were left, and then delete their files."""
    for path in sorted(database.parent.glob(f"{database.stem}.*.waiting")):
        from pentacade.storage.backup_file import unpack
        from pentacade.storage.merging import Merge

        # Whatever is in the way, the file stays for another start.
        with suppress(OSError, BadFile, sqlite3.OperationalError):
            merge = Merge(unpack(path.read_bytes(), path.name), trusted=True)
            with transaction(db):
                merge.write(db)
            path.unlink()
