"""The table of people's own stages."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from sqlite3 import Connection
from typing import Any, Literal

from pentacade.core.own_stages import OwnStage
from pentacade.core.stored_json import read_json
from pentacade.storage import values
from pentacade.storage.connection import Damage
from pentacade.storage.profiles import admit
from pentacade.storage.values import Row

Arrival = Literal["added", "updated", "known"]

LONG_AGO = "2000-01-01T00:00:00+00:00"  # for a stage whose date is damaged


def stage_fields(stage: OwnStage) -> dict[str, Any]:
    """Put a stage in the form that JSON takes."""
    return {**vars(stage), "edits": dict(stage.edits), "changed": stage.changed.isoformat()}


def read_stage(fields: Any) -> OwnStage:
    """Check what `stage_fields` gave, or raise `ValueError`."""
    if not isinstance(edits := fields["edits"], dict):
        raise ValueError("its edits cannot be read")
    return OwnStage(
        values.text(fields["key"], "key"),
        {values.text(name, "edits"): values.count(n, "edits", 1) for name, n in edits.items()},
        values.name(fields["owner"]),
        values.moment(fields["changed"]),
        values.words(fields["text"], "stage"),
        "" if fields["maker"] == "" else values.name(fields["maker"]),
        values.words(fields["ghost"], "run"),
    )


def read_stage_row(row: Row) -> OwnStage:
    """Read a stored stage, or raise `ValueError`."""
    return read_stage({**dict(row), "edits": read_json(str(row["edits"]))})


def stages_in(rows: Iterable[Row]) -> list[OwnStage]:
    """Read rows of which any value may be damaged. A stage needs only its owner and its text."""
    stages = []
    for row in rows:
        mark = sha256(ascii(row["text"]).encode()).hexdigest()[:32]
        whole = {"key": mark, "edits": json.dumps({mark: 1}), "changed": LONG_AGO}
        whole |= {"maker": "", "ghost": "", "owner": row["owner"], "text": row["text"]}
        with suppress(ValueError):
            stage = read_stage_row(whole)
            for column in ("key", "edits", "changed", "maker", "ghost"):
                with suppress(ValueError):
                    stage = read_stage_row(whole | {column: row[column]})
                    whole[column] = row[column]
            stages.append(stage)
    return stages


def put_stage(db: Connection, stage: OwnStage) -> Arrival:
    """Store a version, unless a later one is here. It stays with whoever has it here."""
    versions = _versions(db, stage.key)
    if any(version.includes(stage) for version in versions.values()):
        return "known"
    owner = next((version.owner for version in versions.values()), stage.owner)
    replaced = drop_stage(db, stage, versions)
    fields = stage_fields(replace(stage, owner=admit(db, owner)))
    db.execute(
        "INSERT INTO stages VALUES (:key, :edits, :owner, :changed, :maker, :ghost, :text)",
        fields | {"edits": json.dumps(fields["edits"])},
    )
    return "updated" if replaced else "added"


def drop_stage(
    db: Connection, stage: OwnStage, versions: Mapping[int, OwnStage] | None = None
) -> int:
    """Delete the versions that this one includes, and count them."""
    stored = _versions(db, stage.key) if versions is None else versions
    rows = [(rowid,) for rowid, version in stored.items() if stage.includes(version)]
    db.executemany("DELETE FROM stages WHERE rowid = ?", rows)
    return len(rows)


def owner_here(db: Connection, stage: OwnStage) -> str | None:
    """Name whoever has a version of a stage."""
    return next((version.owner for version in _versions(db, stage.key).values()), None)


def _versions(db: Connection, key: str) -> dict[int, OwnStage]:
    """Read a stage's versions by their rows, without their texts, which may be long."""
    query = """SELECT rowid, key, edits, owner, changed, maker, '' AS ghost, '' AS text
               FROM stages WHERE key = ?"""
    try:
        return {row["rowid"]: read_stage_row(row) for row in db.execute(query, (key,)).fetchall()}
    except ValueError:
        raise Damage from None
