"""Checks on stored values. SQLite keeps whatever is in a column, so damage can put anything there.

Each raises `ValueError` with words that can follow "is damaged:".
"""

import re
from datetime import datetime
from typing import Any, TypeAlias

from pentacade import catalog
from pentacade.core.errors import PentacadeError
from pentacade.core.options import whole_number
from pentacade.core.players import tidy_name
from pentacade.core.record import Record, parse_record
from pentacade.core.summary import Summary

Row: TypeAlias = Any

LARGEST = 2**48  # Far above any count or score, and far enough below SQLite's limit to add to.
SURROGATE = re.compile("[\ud800-\udfff]")  # JSON can hold one alone, but SQLite cannot.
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
    return whole_number(value) if isinstance(value, str) else None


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


def game_id(value: object) -> str:
    """Check that the catalog has such a game."""
    for game in catalog.LISTINGS:
        if game.id == value:
            return game.id
    raise _unreadable("kind of game")


def replayed(value: object) -> tuple[Record, Summary]:
    """Read a stored record, and play it through."""
    try:
        record = parse_record(words(value, "record"))
        game = catalog.game_of(record)
        return game.complete(record), game.replay(record)
    except PentacadeError as error:
        raise ValueError(f"its record cannot be played ({str(error).rstrip('.')})") from None


def _unreadable(what: str) -> ValueError:
    return ValueError(f"its {what} cannot be read")
