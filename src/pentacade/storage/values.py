"""Checks on stored values. SQLite keeps whatever is in a column, so damage can put anything there.

Each raises `ValueError` with words that can follow "is damaged:".
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import datetime
from typing import TYPE_CHECKING, Any, TypeAlias

from pentacade import catalog
from pentacade.core.errors import PentacadeError
from pentacade.core.players import tidy_name

if TYPE_CHECKING:
    from pentacade.core.record import Record
    from pentacade.core.summary import Summary

Row: TypeAlias = Any

LARGEST = 2**48  # Far above any count or score, and far enough below SQLite's limit to add to.
SURROGATE = re.compile("[\ud800-\udfff]")  # JSON can hold one alone, but SQLite cannot.
SEED = re.compile("-?[0-9]{1,20}")
YEARS = range(1970, 9000)


def words(value: object, what: str) -> str:
    """Check text that may hold any character, as the name of someone's own stage may."""
    if isinstance(value, str) and not SURROGATE.search(value):
        return value
    raise _unreadable(what)


def text(value: object, what: str) -> str:
    """Check one printable line."""
    if isinstance(value, str) and value and value.isprintable():
        return value
    raise _unreadable(what)


def name(value: object) -> str:
    """Check that a person could have this name."""
    if isinstance(value, str) and value and tidy_name(value) == value:
        return value
    raise _unreadable("name")


def settings(value: object) -> dict[str, str]:
    """Check text under names."""
    if not isinstance(value, dict):
        raise _unreadable("settings")
    return {text(key, "settings"): words(entry, "settings") for key, entry in value.items()}


def seed(value: object) -> int | None:
    """Read a seed, which is stored as text because it can be too large for SQLite."""
    return int(value) if isinstance(value, str) and SEED.fullmatch(value) else None


def count(value: object, what: str, least: int = 0, most: int = LARGEST) -> int:
    """Check a whole number."""
    if isinstance(value, int) and least <= value <= most:
        return value
    raise _unreadable(what)


def number(value: object, what: str, least: float = -LARGEST) -> float:
    """Check a finite number."""
    if isinstance(value, int | float) and least <= value <= LARGEST:
        return value
    raise _unreadable(what)


def moment(value: object) -> datetime:
    """Read a date and time with its zone."""
    try:
        read = datetime.fromisoformat(text(value, "date"))
    except ValueError:
        raise _unreadable("date") from None
    if read.tzinfo is None or read.year not in YEARS:
        raise _unreadable("date")
    return read


def dates(games: Iterable[Row]) -> list[datetime]:
    """Say when each game was played. One whose date is damaged takes its neighbour's."""
    read: list[datetime | None] = []
    for row in games:
        try:
            read.append(moment(row["played"]))
        except ValueError:
            read.append(None)
    last = next(filter(None, read), None) or now()
    return [last := played or last for played in read]


def now() -> datetime:
    """Return the time as it is stored: local, and to the second."""
    return datetime.now().astimezone().replace(microsecond=0)


def game_id(value: object) -> str:
    """Check that the catalog has such a game."""
    for game in catalog.LISTINGS:
        if game.id == value:
            return game.id
    raise _unreadable("kind of game")


def replayed(value: object) -> tuple[Record, Summary]:
    """Read a stored record, and play it through."""
    from pentacade.core.record import parse_record  # The lobby does without it.

    try:
        record = parse_record(words(value, "record"))
        game = catalog.game_of(record)
        return game.complete(record), game.replay(record)
    except PentacadeError as error:
        raise ValueError(f"its record cannot be played ({str(error).rstrip('.')})") from None


def _unreadable(what: str) -> ValueError:
    return ValueError(f"its {what} cannot be read")
