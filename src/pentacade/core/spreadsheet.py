"""Tables for a spreadsheet, in which people's text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence

FORMULA_STARTS = ("=", "+", "-", "@")


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    """Write rows as CSV. None is an empty cell."""
    table = io.StringIO()
    csv.writer(table).writerows(map(_cell, row) for row in rows)
    text = table.getvalue()
    return text if text.isascii() else "\ufeff" + text  # Excel needs it for accents.


def _cell(value: object) -> object:
    """Keep a spreadsheet from running a name such as `=1+1`."""
    is_formula = isinstance(value, str) and value.lstrip().startswith(FORMULA_STARTS)
    return f"'{value}" if is_formula else value
