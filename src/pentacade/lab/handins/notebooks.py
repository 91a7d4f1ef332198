"""A Jupyter notebook as one script, without the lines that only try the bot out."""

import ast
import json
import re
import warnings
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from pentacade.botfile.source import FUNCTION, SIZE_LIMIT
from pentacade.core.errors import BadFile
from pentacade.core.textfile import KILOBYTE

WRITES_A_FILE = re.compile(r"\s*%%(?:writefile|file) +(?:-a +)?(\S+).*\n")
OTHER_LANGUAGE = re.compile(r"\s*%%(?!time\b|capture\b)")
MAGIC = re.compile(r"^([ \t]*)(?:\w+ *= *)?(?:%%?[A-Za-z]|![^=\n]|\?|[\w.]+\?+$).*", re.MULTILINE)
IMPORTS_THE_LAB = re.compile(r"^from pentacade import .*\blab\b", re.MULTILINE)
FOR_SHOW = {"matplotlib", "seaborn", "plotly", "IPython", "ipywidgets", "google"}  # packages
TRIALS = {FUNCTION, "lab", "input", "display", "get_ipython"}
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


@dataclass(frozen=True)
class Script:
    """Python text, and for a notebook where each part came from."""

    text: str
    cells: tuple[tuple[int, int], ...] = ()
    """The line on which each code cell starts, with its number among all the cells."""

    def cell_of(self, line: int) -> tuple[int, int]:
        """Turn a line of a notebook's script into a cell, and a line of that cell."""
        start, cell = self.cells[max(bisect_right(self.cells, line, key=lambda c: c[0]) - 1, 0)]
        return cell, line - start + 1


def script_of(notebook: str) -> tuple[Script, dict[str, str]]:
    """Join the code cells. Also return the files that `%%writefile` cells would write."""
    lines: list[str] = []
    cells, written, trials = [], {}, set(TRIALS)
    for number, source in _code_cells(notebook):
        if found := WRITES_A_FILE.match(source):
            written[found[1].rpartition("/")[2]] = source[found.end() :]
        elif not OTHER_LANGUAGE.match(source):
            cells.append((len(lines) + 1, number))
            lines += _without_trials(source, trials)
    return Script("\n".join(lines) + "\n", tuple(cells)), written


def without_lab_runs(text: str) -> str:
    """Blank the statements with which a script tries its own bot in the lab."""
    if IMPORTS_THE_LAB.search(text) and _parsed(text):
        return "\n".join(_without_trials(text, {"lab"}))
    return text


def _code_cells(notebook: str) -> list[tuple[int, str]]:
    try:
        cells = [
            (number, "".join(cell["source"]).replace("\r\n", "\n"))
            for number, cell in enumerate(json.loads(notebook)["cells"], start=1)
            if cell["cell_type"] == "code"
        ]
    except (ValueError, TypeError, KeyError, RecursionError):
        raise BadFile("This notebook is damaged. Save it again from Jupyter or Colab.") from None
    if sum(len(source) for _, source in cells) > SIZE_LIMIT:
        raise BadFile(f"A notebook's code is at most {SIZE_LIMIT // KILOBYTE:,} kB.")
    return [(number, source.encode(errors="replace").decode()) for number, source in cells]


def _without_trials(source: str, trials: set[str]) -> list[str]:
    """Return a cell's lines, with blanks for the statements that use one of `trials`."""
    if (tree := _parsed(source)) is None:
        tree = _parsed(source := MAGIC.sub(r"\1pass", source))
    lines = source.split("\n")
    if tree is None:  # Jupyter would go on to the next cell. A fault in the bot itself must show.
        return lines if f"def {FUNCTION}" in source else []
    for statement in tree.body:
        if _is_a_trial(statement, trials):
            first, last = statement.lineno - 1, statement.end_lineno or statement.lineno
            lines[first:last] = [""] * (last - first)
    return lines


def _is_a_trial(statement: ast.stmt, trials: set[str]) -> bool:
    """Say whether a statement only tries the bot out. If so, what it sets joins `trials`."""
    if isinstance(statement, ast.Import | ast.ImportFrom):
        for_show = set(_imported_for_show(statement))
        trials |= for_show
        return len(for_show) == len(statement.names)
    bound = _names(statement, ast.Store)
    uses_one = bool((_names(statement, ast.Load) - bound) & trials)
    if isinstance(statement, DEFINITIONS):
        trials |= {statement.name} if uses_one else set()
        return False
    if uses_one and FUNCTION not in bound:
        trials |= bound
        return True
    trials -= bound - {FUNCTION}
    return False


def _parsed(source: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _names(statement: ast.stmt, use: type[ast.expr_context]) -> set[str]:
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, use)}


def _imported_for_show(statement: ast.Import | ast.ImportFrom) -> Iterator[str]:
    for alias in statement.names:
        module = statement.module or "" if isinstance(statement, ast.ImportFrom) else alias.name
        if module.partition(".")[0] in FOR_SHOW:
            yield alias.asname or alias.name.partition(".")[0]
