"""Dataclasses as JSON. Reading checks every type, and builds nothing but the classes asked for."""

import json
from collections.abc import Mapping
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from pentacade.core.errors import PentacadeError
from pentacade.core.stored_json import read_json

Shape = TypeVar("Shape")

_fields = cache(get_type_hints)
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
    for kind in get_args(kinds) or (kinds,):
        if kind.__name__ == fields.get("type"):
            try:
                return _value(fields, kind)
            except (TypeError, ValueError, OverflowError):
                break
    raise Unreadable


def _value(value: Any, kind: Any) -> Any:
    if type(value) is kind:
        return value
    origin, parts = get_origin(kind), get_args(kind)
    if NoneType in parts:
        return None if value is None else _value(value, parts[0])
    if origin in (tuple, list) and isinstance(value, list):
        return origin(_value(item, parts[0]) for item in value)
    if origin in (dict, Mapping) and isinstance(value, dict):
        return {key: _value(item, parts[1]) for key, item in value.items()}
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(value, dict):
        known = _fields(kind)
        return kind(**{name: _value(value[name], known[name]) for name in known if name in value})
    if (kind is float and type(value) is int) or (origin is None and issubclass(kind, Enum)):
        return kind(value)
    raise TypeError
