"""Which stages were deleted, so that a copy of the database in another tab cannot bring one back.

A deletion is a row of `memory`, and so is the undoing of one by a restore. Rows are only ever
added, so two copies agree once each has the rows of the other.
"""

import json
import secrets
from collections.abc import Iterable, Mapping
from contextlib import suppress
from sqlite3 import Connection

from pentacade.core.own_stages import OwnStage
from pentacade.core.stored_json import read_json
from pentacade.storage.stages import drop_stage, read_stage, stage_fields

DELETED, RESTORED = "deleted stage ", "restored stage "


def delete_stage(db: Connection, stage: OwnStage) -> None:
    """Delete a version with those that it includes, and note that."""
    drop_stage(db, stage)
    trace = stage_fields(stage) | {"owner": "Nobody", "maker": "", "ghost": "", "text": ""}
    _note(db, {DELETED + secrets.token_hex(8): json.dumps(trace)})


def undo_deletions(db: Connection, restored: Iterable[OwnStage]) -> None:
    """Note that some stages are wanted again."""
    deletions = _deletions(db).items()
    marks = (mark for stage in restored for mark, gone in deletions if gone.includes(stage))
    _note(db, {RESTORED + mark: "" for mark in marks})


def share_deletions(
    db: Connection, memory: Mapping[str, str], stages: Iterable[OwnStage]
) -> list[OwnStage]:
    """Delete what another copy has deleted. Return those of its stages that neither has."""
    _note(db, {key: text for key, text in memory.items() if key.startswith((DELETED, RESTORED))})
    deleted = _deletions(db).values()
    for gone in deleted:
        drop_stage(db, gone)
    return [stage for stage in stages if not any(gone.includes(stage) for gone in deleted)]


def _note(db: Connection, rows: Mapping[str, str]) -> None:
    db.executemany("INSERT OR IGNORE INTO memory VALUES (?, ?)", rows.items())


def _deletions(db: Connection) -> dict[str, OwnStage]:
    """Read those that stand, by their marks. A damaged one deletes nothing."""
    query = "SELECT key, value FROM memory WHERE key GLOB ? OR key GLOB ?"
    rows = dict(db.execute(query, (f"{DELETED}*", f"{RESTORED}*")).fetchall())
    deletions = {}
    for key, trace in rows.items():
        if key.startswith(DELETED) and RESTORED + (mark := key.removeprefix(DELETED)) not in rows:
            with suppress(ValueError, TypeError, KeyError):
                deletions[mark] = read_stage(read_json(str(trace)))
    return deletions
