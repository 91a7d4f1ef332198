"""A stage's text as TOML. `tomllib` reads it, and tells where things are in it."""

import re
import tomllib
from contextlib import suppress
from typing import Any, NamedTuple

from pentacade.core.errors import BadFile

Route = tuple[str | int, ...]
"""The names and list positions that lead to a value."""

MOST_KEY_PARTS = 8  # A stage needs two, and `tomllib` takes time by their square.
KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
DOT_OF_LONG_KEY = re.compile(rf"\.(?=(?:{KEY_PART}\.){{{MOST_KEY_PARTS - 1}}})")
SYNTAX_ERROR = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)
OUTLANDISH = re.compile(r"(?:[\[{][\s\w=]{0,20}+){30}|(?<!\d)\d{300}")

# What a newcomer to TOML most often gets wrong, by how `tomllib` words it.
USUAL_FIX = 'Write name = "text" in straight quotes or name = 5, and put # before a comment.'
FIXES = {
    "Unclosed array": "Put a comma after each object, and ] after the last.",
    "Unclosed inline table": "Put commas between an object's settings, and } after the last.",
    "Invalid initial character": "Keep each object on one line, with no comma before its }.",
    "Cannot overwrite": "A name is given twice. Put [[section]] above each further grid.",
}
GRID_QUOTES = "'''"


class Place(NamedTuple):
    """The offsets of a name and of its value."""

    name: int = 0
    value: int = 0


def fault_at(text: str, offset: int, reason: str) -> BadFile:
    """Describe a fault at an offset into a file's text."""
    return BadFile(reason, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))


def read_document(text: str) -> dict[str, Any]:
    """Parse TOML, or raise `BadFile` with the line and column."""
    # A long key must never be parsed, yet a grid's row can look like one. A question mark for
    # its dots is a syntax error in a key, and harmless in a grid, a text or a comment.
    masked = DOT_OF_LONG_KEY.sub("?", text)
    try:
        values = tomllib.loads(masked)
        return values if masked == text else tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_fault(text, masked, str(error)) from None
    except (RecursionError, ValueError):
        found = OUTLANDISH.search(text)
        reason = "This value is too long or too deeply nested for a stage."
        raise fault_at(text, found.start() if found else 0, reason) from None


def find_key(text: str, route: Route, key: str) -> Place:
    """Find a key of the entry at a route or, if escapes disguise it, the list that holds that.

    `tomllib` keeps no places. So whatever looks like this key is renamed for its own offsets,
    and the text is parsed again to see which of them the route leads to.
    """
    written = re.compile(rf"""(?<![\w-]){re.escape(key[:100])}(?=(["']?[ \t]*+[=.\]][ \t]*+))""")
    renamed = written.sub(lambda found: f"{found[0]}--{found.start()}-{found.end(1)}", text)
    with suppress(BadFile, LookupError, TypeError):
        entry: Any = read_document(renamed)
        for step in route:
            entry = entry[step]
        for name in entry:
            if offsets := re.fullmatch(r".*--([0-9]{1,9})-([0-9]{1,9})", name):
                return Place(*(min(int(offset), len(text)) for offset in offsets.groups()))
    start = find_list(text, route)
    return Place(start, start)


def find_list(text: str, route: Route) -> int:
    """Find the list that holds the entry at a route. The whole file is in none, and is at 0."""
    return find_key(text, route[:-2], str(route[-2])).name if route else 0


def _syntax_fault(text: str, masked: str, message: str) -> BadFile:
    found = SYNTAX_ERROR.fullmatch(message)
    cause = found[1] if found else message
    reason = f"This is not valid TOML ({cause[:1].lower()}{cause[1:80]}). {_fix(text, cause)}"
    if not (found and found[2]):
        return fault_at(text, len(text.rstrip()), reason)
    line, column = int(found[2]), int(found[3])
    written, parsed = (each.split("\n")[line - 1][column - 1 : column] for each in (text, masked))
    if written != parsed:
        reason = f"A name has at most {MOST_KEY_PARTS} dotted parts. A grid needs {GRID_QUOTES}."
    return BadFile(reason, line, column)


def _fix(text: str, cause: str) -> str:
    if text.lstrip().startswith("```"):
        return "The lines of ``` belong to the page that it was copied from. Remove them."
    if text.count(GRID_QUOTES) % 2:
        return f"Every grid needs {GRID_QUOTES} before it and after it, and one is missing."
    return next((fix for start, fix in FIXES.items() if cause.startswith(start)), USUAL_FIX)
