"""One ASCII grid of a stage file."""

from collections.abc import Iterator

from pentacade.core.errors import BadFile
from pentacade.core.words import quoted
from pentacade.games.ninja.stagefile.document import fault_at
from pentacade.games.ninja.stagefile.entry import Entry
from pentacade.games.ninja.stagefile.pieces import LETTERS, TILES
from pentacade.games.ninja.world.stage import AIR

LONGEST_GRID = 200_000  # characters
_MEANINGS = {" ": AIR} | {sign: sign for sign in TILES} | dict.fromkeys(LETTERS, AIR)
_MEANINGS |= {sign.lower(): tile for sign, tile in _MEANINGS.items()}
_TILES_ONLY = str.maketrans(_MEANINGS)


class Grid:
    """Rows of tiles and letters, as they look in the file. A short row ends in air."""

    def __init__(self, section: Entry) -> None:
        self._section = section
        self._text = section.text("grid", LONGEST_GRID)
        self._starts, self._rows = zip(*_rows(self._text), strict=True)
        self.width, self.height = max(map(len, self._rows)), len(self._rows)
        for row, signs in enumerate(self._rows):
            for column, sign in enumerate(signs):
                if sign not in _MEANINGS:
                    raise self.fault(_no_tile(sign), column, row)

    def tiles(self) -> list[str]:
        """Return the rows, equally long, with air in place of each letter."""
        return [row.translate(_TILES_ONLY).ljust(self.width, AIR) for row in self._rows]

    def letters(self) -> Iterator[tuple[str, int, int]]:
        """Yield each letter with its column and row, counted from 0."""
        for row, signs in enumerate(self._rows):
            for column, sign in enumerate(signs.upper()):
                if sign in LETTERS:
                    yield sign, column, row

    def fault(self, reason: str, column: int, row: int) -> BadFile:
        """Describe a fault at a cell or, if escapes hide where that is, at the grid's start."""
        source, opening = self._section.source, self._section.offset("grid")
        start = source.find(self._text, opening, opening + len("'''\n") + len(self._text))
        offset = start + self._starts[row] + min(column, len(self._rows[row]))
        return fault_at(source, opening if start < 0 else offset, reason)


def _rows(text: str) -> list[tuple[int, str]]:
    """Find the rows, each with its offset in the text.

    A full rectangle of signs may be indented anyhow. Any other grid loses only the indentation that
    all its rows share, and the rest is air. Empty lines count only where all air is spaces.
    """
    lines, start = [], 0
    for line in text.split("\n"):
        lines.append((start, line.rstrip()))
        start += len(line) + 1
    drawn = [(start, line) for start, line in lines if line]
    bare = [line.lstrip() for _, line in drawn]
    indents = [line.removesuffix(row) for (_, line), row in zip(drawn, bare, strict=True)]
    if len(set(map(len, bare))) == 1 and not any(" " in row for row in bare):
        return [
            (start + len(i), line[len(i) :])
            for (start, line), i in zip(drawn, indents, strict=True)
        ]
    if AIR not in text:
        drawn = lines[lines.index(drawn[0]) : lines.index(drawn[-1]) + 1]
    shared = min(map(len, indents))
    return [(start + min(shared, len(line)), line[shared:]) for start, line in drawn]


def _no_tile(sign: str) -> str:
    if sign == "\t":
        return f"A tab has no width of its own. Use {AIR} or a space for each tile of air."
    others = " ".join([*(tile for tile in TILES if tile != AIR), *LETTERS])
    return f"{quoted(sign)} is no tile. Use {AIR} or a space for air, or one of {others}"
