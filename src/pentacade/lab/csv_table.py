"""A run's results as a table for a spreadsheet."""

from pentacade.core.output_files import File, write_text
from pentacade.core.spreadsheet import as_csv
from pentacade.lab.results import Results

COLUMNS = ("name", "games", "mean", "low", "high", "forfeits")


def write_csv(file: File, results: Results) -> None:
    """Write a row for each strategy."""
    rows = ([row.get(name) for name in COLUMNS] for row in results.as_json()["strategies"])
    write_text(file, as_csv([COLUMNS, *rows]))
