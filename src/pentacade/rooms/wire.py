"""Dataclasses as JSON. Reading checks every type, and builds nothing but the classes asked for."""

import json
from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, TypeAlias, TypeVar, get_args, get_origin, get_type_hints

from pentacade.core.errors import PentacadeError
from pentacade.core.stored_json import read_json

Shape = TypeVar("Shape")
Reader: TypeAlias = Callable[[Any], Any]

_encoder = json.JSONEncoder(default=vars, separators=(",", ":"), check_circular=False)


class Unreadable(PentacadeError):
    """Text that is not the message that it should be."""

    def __init__(self) -> None:
        super().__init__("A message could not be read. Both sides must run the same Pentacade.")


def write(message: object) -> str:
    """Write a dataclass as an object, with its name under `type`. The text is all ASCII."""
    return _encoder.encode({"type": type(message).__name__, **vars(message)})


def parse(text: str) -> dict[str, Any]:
    """Read a JSON object, or raise `Unreadable`."""
    try:
        fields = read_json(text)
    except ValueError:
        raise Unreadable from None
    if not isinstance(fields, dict):
        raise Unreadable
    return fields


def read(text: str, kind: type[Shape]) -> Shape:
    """Read one kind of dataclass, or raise `Unreadable`."""
    message: Shape = build(parse(text), kind)
    return message


def build(fields: dict[str, Any], kinds: type | UnionType) -> Any:
    """Make whichever of some dataclasses an object names, or raise `Unreadable`."""
    try:
        return _readers(kinds)[fields["type"]](fields)
    except (KeyError, TypeError, ValueError, OverflowError):
        raise Unreadable from None


@cache
def _readers(kinds: type | UnionType) -> dict[str, Reader]:
    return {kind.__name__: _reader(kind) for kind in get_args(kinds) or (kinds,)}


def _reader(kind: Any) -> Reader:
    """Study a type once, since a scoreboard alone has hundreds of values."""
    origin, parts = get_origin(kind), get_args(kind)
    if NoneType in parts:
        read = _reader(parts[0])
        return lambda value: None if value is None else read(value)
    if origin in (tuple, list):
        read = _reader(parts[0])
        return lambda value: origin(map(read, _only(list, value)))
    if origin in (dict, Mapping):
        read = _reader(parts[1])
        return lambda value: {key: read(item) for key, item in _only(dict, value).items()}
    if isinstance(kind, type) and is_dataclass(kind):
        known = {name: _reader(hint) for name, hint in get_type_hints(kind).items()}
        return partial(_instance, kind, known)
    if kind is float:
        return lambda value: float(value) if type(value) is int else _only(float, value)
    return kind if issubclass(kind, Enum) else partial(_only, kind)


def _instance(kind: type, known: dict[str, Reader], value: Any) -> Any:
    given = _only(dict, value)
    return kind(**{name: read(given[name]) for name, read in known.items() if name in given})


def _only(kind: type, value: Any) -> Any:
    if type(value) is not kind:
        raise TypeError
    return value
