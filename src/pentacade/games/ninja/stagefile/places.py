"""Finds where each value of a TOML document was written, which `tomllib` does not tell."""

import re
import tomllib
from collections import Counter

Route = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""

_ONE_LINE = r""""(?:[^"\\]|\\.)*"|'[^']*\'"""
_PART = rf"(?:[\w-]+|{_ONE_LINE})"
KEY = re.compile(rf"[ \t]*({_PART}(?:[ \t]*\.[ \t]*{_PART})*)[ \t]*(?:=|\]\]?)")
SCALAR = re.compile(
    rf'''"""(?:[^\\]|\\.)*?"{{3,5}}|\'\'\'.*?'{{3,5}}|{_ONE_LINE}|[^,\]}}#\n]+''', re.DOTALL
)
FILLER = re.compile(r"(?:[\s,]+|#.*)*")


class Places:
    """The offset of every value and table in a document that `tomllib` has accepted."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0
        self._offsets: dict[Route, int] = {}
        self._lengths: Counter[Route] = Counter()  # of the lists of tables
        table: Route = ()
        while self._peek():
            if self._peek() == "[":
                table = self._header()
            else:
                self._value(table + self._key())

    def offset(self, route: Route) -> int:
        """Return where a value starts or, if it has no place of its own, what holds it."""
        while route and route not in self._offsets:
            route = route[:-1]
        return self._offsets.get(route, 0)

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str]:
        found = pattern.match(self._text, self._at)
        assert found, "the document is valid TOML"
        self._at = found.end()
        return found

    def _peek(self) -> str:
        self._take(FILLER)
        return self._text[self._at : self._at + 1]

    def _key(self) -> Route:
        nest = tomllib.loads(f"{self._take(KEY)[1]} = {{}}")
        route: Route = ()
        while nest:
            ((name, nest),) = nest.items()
            route += (name,)
        return route

    def _header(self) -> Route:
        start = self._at
        is_list = self._text.startswith("[[", start)
        self._at += 2 if is_list else 1
        *parents, name = self._key()
        route: Route = ()
        for parent in parents:
            route += (parent,)
            if route in self._lengths:
                route += (self._lengths[route] - 1,)
        route += (name,)
        self._offsets.setdefault(route, start)
        if is_list:
            self._lengths[route] += 1
            route += (self._lengths[route] - 1,)
            self._offsets[route] = start
        return route

    def _value(self, route: Route) -> None:
        opening = self._peek()
        for length in range(1, len(route) + 1):  # A dotted key makes tables on its way.
            self._offsets.setdefault(route[:length], self._at)
        if opening not in "[{":
            self._take(SCALAR)
            return
        self._at += 1
        count = 0
        while self._peek() not in "]}":
            self._value(route + ((count,) if opening == "[" else self._key()))
            count += 1
        self._at += 1
