"""Storing the plans of cups."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict
from sqlite3 import Connection
from typing import Any

from pentacade import catalog
from pentacade.core.cup_plan import (
    FEWEST_PEOPLE,
    MOST_EVENTS,
    MOST_PEOPLE,
    CupPlan,
    EventPlan,
    Result,
)
from pentacade.core.errors import PentacadeError
from pentacade.core.record import SEED
from pentacade.core.stored_json import read_json
from pentacade.storage import values
from pentacade.storage.values import Row


def cup_fields(cup: CupPlan) -> dict[str, Any]:
    """Put a plan in the form that JSON takes."""
    return {**asdict(cup), "started": cup.started.isoformat()}


def read_cup(fields: Any) -> CupPlan:
    """Check what `cup_fields` gave, or raise `ValueError`."""
    try:
        people = tuple(map(values.name, fields["people"]))
        values.count(len({name.casefold() for name in people}), "cup", len(people))
        values.count(len(people), "cup", FEWEST_PEOPLE, MOST_PEOPLE)
        values.count(len(fields["events"]), "cup", 1, MOST_EVENTS)
        events = tuple(_read_event(event, len(people)) for event in fields["events"])
        key, started = values.text(fields["key"], "key"), values.moment(fields["started"])
    except (TypeError, KeyError, PentacadeError):
        raise ValueError("its cup cannot be read") from None
    return CupPlan(key, started, people, events, fields.get("gentle") is True)


def _read_event(fields: Any, people: int) -> EventPlan:
    game = catalog.find(values.game_id(fields["game"]))
    seeds = tuple(values.count(seed, "seed", SEED.least, SEED.most) for seed in fields["seeds"])
    stopped = tuple(n if n is None else values.count(n, "cup", most=100) for n in fields["stopped"])
    reported = tuple(map(_read_result, fields.get("reported", ())))
    if not len(seeds) == len(stopped) == len(reported or seeds) == people:
        raise ValueError("its cup cannot be read")
    options = game.settle(values.settings(fields["options"]))
    return EventPlan(game.id, options, seeds, stopped, reported)


def _read_result(fields: Any) -> Result:
    """Read one that is in, since a room's cup is kept only when it is over."""
    won, helped, stopped = (fields[name] is True for name in ("won", "helped", "stopped"))
    progress = values.count(fields["progress"], "cup", most=100)
    return Result(values.number(fields["score"], "score"), won, helped, progress, stopped)


def cups_in(rows: Iterable[Row]) -> list[CupPlan]:
    """Read the rows that can be read, the cup begun last at the end."""
    cups = {}
    for row in rows:
        with suppress(ValueError):
            cup = read_cup(read_json(str(row["plan"])))
            cups[cup.key] = cup
    return sorted(cups.values(), key=lambda cup: cup.started)


def stored_cups(db: Connection) -> list[CupPlan]:
    """Read every cup."""
    return cups_in(db.execute("SELECT * FROM cups ORDER BY rowid").fetchall())


def add_cup(db: Connection, cup: CupPlan) -> None:
    """Store a cup, unless it is here already or has lost too many of its people."""
    if len(cup.people) >= FEWEST_PEOPLE:
        db.execute(
            "INSERT OR IGNORE INTO cups VALUES (?, ?)", (cup.key, json.dumps(cup_fields(cup)))
        )


def keep_cup(db: Connection, cup: CupPlan) -> None:
    """Store a cup in place of any earlier state of it."""
    drop_cup(db, cup.key)
    add_cup(db, cup)


def drop_cup(db: Connection, key: str) -> None:
    """Forget a cup. Its games stay."""
    db.execute("DELETE FROM cups WHERE key = ?", (key,))


def recast_cups(db: Connection, names: Mapping[str, str | None]) -> None:
    """Apply `CupPlan.recast` to every cup."""
    for cup in stored_cups(db):
        if (recast := cup.recast(names)) != cup:
            keep_cup(db, recast)
