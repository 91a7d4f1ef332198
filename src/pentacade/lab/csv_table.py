"""A run's results as a table for a spreadsheet."""

import csv
import io

from pentacade.core.output_files import File, write_text
from pentacade.lab.results import Results

COLUMNS = ("name", "games", "mean", "low", "high", "forfeits")
FORMULA_STARTS = ("=", "+", "-", "@")


def write_csv(file: File, results: Results) -> None:
    """Write a row for each strategy."""
    table = io.StringIO()
    writer = csv.DictWriter(table, COLUMNS, extrasaction="ignore")
    writer.writeheader()
    for row in results.as_json()["strategies"]:
        writer.writerow({**row, "name": _as_text(row["name"])})
    text = table.getvalue()
    write_text(file, text if text.isascii() else "\ufeff" + text)  # Excel needs it for accents.


def _as_text(name: str) -> str:
    """Keep a spreadsheet from running a name such as `=1+1`."""
    return f"'{name}" if name.lstrip().startswith(FORMULA_STARTS) else name
