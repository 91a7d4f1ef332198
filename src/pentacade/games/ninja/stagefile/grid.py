"""One ASCII grid of a stage file."""

from collections.abc import Iterator

from pentacade.core.errors import BadFile
from pentacade.core.words import plural, quoted
from pentacade.games.ninja.stagefile.document import fault_at
from pentacade.games.ninja.stagefile.entry import Entry
from pentacade.games.ninja.stagefile.objects import LETTERS
from pentacade.games.ninja.world.stage import AIR, TILES
from pentacade.games.ninja.world.units import ROWS

LONGEST_GRID = 200_000  # characters
_TILES_ONLY = str.maketrans({sign: AIR for letter in LETTERS for sign in (letter, letter.lower())})


class Grid:
    """A checked rectangle of tiles and letters. Indentation and empty lines are ignored."""

    def __init__(self, section: Entry) -> None:
        self._section = section
        self._text = section.text("grid", LONGEST_GRID)
        self._rows: list[str] = []
        self._starts: list[int] = []  # of each row, in the text
        start = 0
        for line in self._text.split("\n"):
            if row := line.strip():
                self._rows.append(row)
                self._starts.append(start + line.index(row))
            start += len(line) + 1
        self.width, self.height = len(self._rows[0]), len(self._rows)
        for number, row in enumerate(self._rows):
            self._check(number, row)

    def columns(self) -> list[str]:
        """Return the tiles by column, with air above them up to the full height."""
        rows = (row.translate(_TILES_ONLY) for row in self._rows)
        return ["".join(column).rjust(ROWS, AIR) for column in zip(*rows, strict=True)]

    def letters(self) -> Iterator[tuple[str, int, int]]:
        """Yield each letter with its column and row, counted from 0."""
        for row, signs in enumerate(self._rows):
            for column, sign in enumerate(signs):
                if sign not in TILES:
                    yield sign.upper(), column, row

    def fault(self, reason: str, column: int, row: int) -> BadFile:
        """Describe a fault at a cell or, if escapes hide where that is, at the grid's start."""
        source, opening = self._section.source, self._section.offset("grid")
        start = source.find(self._text, opening, opening + len("'''\n") + len(self._text))
        return fault_at(
            source, opening if start < 0 else start + self._starts[row] + column, reason
        )

    def _check(self, number: int, row: str) -> None:
        if number == ROWS:
            raise self.fault(f"A grid has at most {ROWS} rows. Remove some.", 0, number)
        for column, sign in enumerate(row.translate(_TILES_ONLY)):
            if sign not in TILES:
                reason = (
                    f"{quoted(sign)} is no tile. Use {AIR} for air, or one of "
                    f"{' '.join([*TILES.replace(AIR, ''), *LETTERS])}"
                )
                raise self.fault(reason, column, number)
        if len(row) != self.width:
            reason = (
                f"This row has {plural(len(row), 'tile')}, but the first has {self.width}. "
                f"Make them equal, with {AIR} for air."
            )
            raise self.fault(reason, min(len(row), self.width), number)
