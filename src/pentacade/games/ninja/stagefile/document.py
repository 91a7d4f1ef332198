"""TOML tables that check their values, and report each fault at its line and column."""

import re
import tomllib
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, TypeVar

from pentacade.core.errors import BadFile
from pentacade.core.options import whole_number
from pentacade.core.words import listed, quoted
from pentacade.games.ninja.stagefile.places import Places, Route

SYNTAX_ERROR = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)
OUTLANDISH = re.compile(r"(?:[\[{][\s\w=]{0,20}){30}|(?:\w\.){30}|\d{300}")

# What a newcomer to TOML most often gets wrong, by how `tomllib` words it.
USUAL_FIX = 'Write name = "text" in straight quotes or name = 5, and put # before a comment.'
FIXES = {
    "Unclosed array": "Put a comma after each object, and ] after the last.",
    "Unclosed inline table": "Put commas between an object's settings, and } after the last.",
    "Invalid initial character": "Keep each object on one line, with no comma before its }.",
    "Cannot overwrite": "A name is given twice. Put [[section]] above each further grid.",
}
GRID_QUOTES = "'''"

Word = TypeVar("Word", bound=str)


def fault_at(text: str, offset: int, reason: str) -> BadFile:
    """Describe a fault at an offset into a file's text."""
    return BadFile(reason, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))


def read_document(text: str) -> "Table":
    """Parse TOML into its top table."""
    text = text.replace("\xa0", " ")  # Text copied from a web page has no-break spaces.
    try:
        return Table(text, (), tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        found = SYNTAX_ERROR.fullmatch(str(error))
        cause = found[1] if found else str(error)
        reason = f"This is not valid TOML ({cause[:1].lower()}{cause[1:80]}). {_fix(text, cause)}"
        if found and found[2]:
            raise BadFile(reason, int(found[2]), int(found[3])) from None
        raise fault_at(text, len(text.rstrip()), reason) from None
    except (RecursionError, ValueError):
        found = OUTLANDISH.search(text)
        reason = "This value is too long or too deeply nested for a stage."
        raise fault_at(text, found.start() if found else 0, reason) from None


def _fix(text: str, cause: str) -> str:
    if text.count(GRID_QUOTES) % 2:
        return f"Every grid needs {GRID_QUOTES} before it and after it, and one is missing."
    return next((fix for start, fix in FIXES.items() if cause.startswith(start)), USUAL_FIX)


@dataclass(frozen=True)
class Table:
    """One table of a document. The letter case of names and choices makes no difference."""

    source: str
    route: Route
    values: dict[str, Any]

    def offset(self, name: str | None = None) -> int:
        """Find a value, or the table itself. This scans the file, so it is kept for faults."""
        key = self._key(name) if name else None
        return Places(self.source).offset(self.route if key is None else (*self.route, key))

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

    def tables(self, name: str) -> list["Table"]:
        """Read a list of tables, which may be left out."""
        key = self._key(name)
        if key is None:
            return []
        items = self.values[key]
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            raise self._refusal(name, f"a list of tables: [[{name}]], or {name} = [{{ ... }}]")
        return [Table(self.source, (*self.route, key, n), item) for n, item in enumerate(items)]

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
