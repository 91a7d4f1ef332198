"""A stage as plain data, whether or not it can be played yet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pentacade.games.ninja.stagefile.pieces import KINDS, Value

FORMAT = 2
MOST_COLUMNS = 4000
MOST_ROWS = 1000
MOST_CELLS = 100_000
MOST_OBJECTS = 2000


@dataclass(frozen=True)
class Piece:
    """An object in a cell, counted from 0 at the top left. Its settings leave out the defaults."""

    kind: str
    column: int
    row: int
    settings: Mapping[str, Value] = field(default_factory=dict, hash=False)

    def value(self, name: str) -> Value:
        """Return a setting, or its default."""
        if name in self.settings:
            return self.settings[name]
        return next(each.default for each in KINDS[self.kind].settings if each.name == name)

    def number(self, name: str) -> int:
        return int(self.value(name))

    def text(self, name: str) -> str:
        return str(self.value(name))


class Comment(NamedTuple):
    """The lines that were written about a section, and the cell at its bottom left."""

    lines: str
    column: int
    row: int


@dataclass(frozen=True)
class Plan:
    """All that a stage file says."""

    name: str
    look: str
    par: int  # seconds; 0 if it gives none
    rows: tuple[str, ...]  # tiles only, from the top; equally long, and at least a view's worth
    pieces: tuple[Piece, ...]
    preface: str = field(default="", compare=False)  # the comments that belong to no section
    comments: tuple[Comment, ...] = field(default=(), compare=False)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def holds(self, piece: Piece) -> bool:
        """Say whether a piece lies within the grid."""
        return 0 <= piece.column < self.width and 0 <= piece.row < self.height


def size_fault(width: int, height: int) -> str | None:
    """Say which limit a stage of some size passes, if any."""
    if width > MOST_COLUMNS:
        return f"A stage is at most {MOST_COLUMNS:,} columns wide."
    if height > MOST_ROWS:
        return f"A stage is at most {MOST_ROWS:,} rows high."
    if width * height > MOST_CELLS:
        return f"A stage has at most {MOST_CELLS:,} cells, and this is {width:,} by {height:,}."
    return None
