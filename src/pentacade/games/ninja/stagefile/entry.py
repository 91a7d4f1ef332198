"""Named values in a stage file, which are checked as they are read."""

import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, TypeVar

from pentacade.core.errors import BadFile
from pentacade.core.options import whole_number
from pentacade.core.words import listed, quoted
from pentacade.games.ninja.stagefile.document import Route, fault_at, find_key, find_list

Word = TypeVar("Word", bound=str)


@dataclass(frozen=True)
class Entry:
    """The whole file, a section or an object. Letter case makes no difference in it."""

    source: str
    route: Route
    values: dict[str, Any]

    def offset(self, name: str | None = None) -> int:
        """Find a value, or the entry itself. This parses the file again, so only faults do it."""
        if name is not None and (key := self._key(name)) is not None:
            return find_key(self.source, self.route, key).value
        if self.route and self.values:
            return find_key(self.source, self.route, next(iter(self.values))).name
        return find_list(self.source, self.route)

    def fault(self, reason: str, name: str | None = None) -> BadFile:
        return fault_at(self.source, self.offset(name), reason)

    def has(self, name: str) -> bool:
        return self._key(name) is not None

    def allow_only(self, *names: str) -> None:
        """Refuse other names, since a misspelt one would be silently ignored."""
        for key in self.values:
            if key.lower() not in names:
                reason = f"{quoted(key)} means nothing here. Use {listed(names, 'or')}."
                raise self.fault(reason, key)
            if key != self._key(key.lower()):
                raise self.fault(f"{quoted(key)} is given twice. Keep one.", key)

    def whole(self, name: str, least: int, most: int, default: int | None = None) -> int:
        wanted = f"a whole number from {least} to {most}"
        value = self._get(name, wanted, default)
        if isinstance(value, str):
            value = whole_number(value)
        if type(value) not in (int, float) or not least <= value <= most or value % 1:
            raise self._refusal(name, wanted)
        return int(value)

    def text(self, name: str, longest: int, default: str | None = None) -> str:
        wanted = f"text in quotes, of 1 to {longest:,} characters"
        value = self._get(name, wanted, default)
        if not isinstance(value, str) or not value.strip() or len(value) > longest:
            raise self._refusal(name, wanted)
        return value

    def label(self, name: str, longest: int, default: str | None = None) -> str:
        """Read text that is shown on one line."""
        label = " ".join(self.text(name, longest, default).split())
        if any(unicodedata.category(character) == "Cc" for character in label):
            raise self._refusal(name, "plain text")
        return label

    def choice(self, name: str, choices: Collection[Word], default: Word | None = None) -> Word:
        wanted = listed((f'"{choice}"' for choice in choices), "or")
        value = self._get(name, wanted, default)
        for choice in choices:
            if isinstance(value, str) and value.strip().lower() == choice:
                return choice
        raise self._refusal(name, wanted)

    def entries(self, name: str) -> list["Entry"]:
        """Read a list of entries, which may be left out."""
        key = self._key(name)
        if key is None:
            return []
        items = self.values[key]
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            raise self._refusal(name, f"a list: [[{name}]], or {name} = [{{ ... }}]")
        return [Entry(self.source, (*self.route, key, n), item) for n, item in enumerate(items)]

    def _key(self, name: str) -> str | None:
        if name in self.values:
            return name
        return next((key for key in self.values if key.lower() == name), None)

    def _get(self, name: str, wanted: str, default: object) -> Any:
        key = self._key(name)
        if key is None and default is None:
            raise self.fault(f"{quoted(name)} is missing. It must be {wanted}.")
        return default if key is None else self.values[key]

    def _refusal(self, name: str, wanted: str) -> BadFile:
        return self.fault(f"{quoted(name)} must be {wanted}.", name)
