"""The files that the lab writes."""

import csv
import io
import os
from pathlib import Path

from pentacade.core.errors import BadOption
from pentacade.lab.results import Results

COLUMNS = ("name", "games", "mean", "low", "high", "forfeits")
FORMULA_STARTS = ("=", "+", "-", "@")
PLACEHOLDER = "THIS_FILE.py"  # In an example bot, it stands for the name that the file is given.


def check(*files: str | os.PathLike[str] | None) -> None:
    """Refuse a file that cannot be written now, and not after a long run."""
    paths = [Path(file).expanduser() for file in files if file is not None]
    if len({path.absolute() for path in paths}) < len(paths):
        raise BadOption("The table and the report need a file each.")
    for path in paths:
        if path.suffix.lower() == ".py":
            raise BadOption(f"{path} could be a bot, so results are not written to it.")
        is_new = not os.path.lexists(path)
        write(path, "", mode="a")
        if is_new:
            path.unlink()


def write(file: str | os.PathLike[str], text: str, mode: str = "w") -> None:
    """Write text as it stands, or say why that cannot be done."""
    try:
        with Path(file).expanduser().open(mode, encoding="utf-8", newline="") as stream:
            stream.write(text)
    except FileExistsError:
        raise BadOption(f"{file} already exists, and was left alone. Pick another name.") from None
    except OSError as error:
        raise BadOption(f"{file} cannot be written: {error.strerror}.") from None


def write_bot(file: str | os.PathLike[str], text: str) -> Path:
    """Write a new bot, whose name must end in `.py`."""
    path = Path(file)
    if path.suffix.lower() != ".py":
        raise BadOption(f"A bot's name must end in .py, as in {path.stem or 'mybot'}.py.")
    if path.stem.isidentifier():
        text = text.replace(PLACEHOLDER, path.name)
    write(path, text, mode="x")
    return path


def write_csv(file: str | os.PathLike[str], results: Results) -> None:
    """Write a row for each strategy."""
    table = io.StringIO()
    writer = csv.DictWriter(table, COLUMNS, extrasaction="ignore")
    writer.writeheader()
    for row in results.as_json()["strategies"]:
        writer.writerow({**row, "name": _as_text(row["name"])})
    text = table.getvalue()
    write(file, text if text.isascii() else "\ufeff" + text)  # Excel needs the mark for accents.


def _as_text(name: str) -> str:
    """Keep a spreadsheet from running a name such as `=1+1`."""
    return f"'{name}" if name.lstrip().startswith(FORMULA_STARTS) else name
