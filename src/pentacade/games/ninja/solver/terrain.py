"""A stage as the toy game sees it: without enemies, and with every raft everywhere at once."""

from collections import defaultdict
from collections.abc import Iterator

from pentacade.games.ninja.world.stage import CRACKED, ICE, LEDGE, SOLID, WATER, Stage
from pentacade.games.ninja.world.things import Geyser, Icicle, Raft
from pentacade.games.ninja.world.units import TILE

Cell = tuple[int, int]
"""A column and a row."""


def cell_of(x: int, y: int) -> Cell:
    """Return the cell of something that stands at a place."""
    return x // TILE, (y - 1) // TILE


class Terrain:
    """Says where the hero's feet fit, and what holds them."""

    def __init__(self, stage: Stage, level: int) -> None:
        self.stage = stage
        self.breakable = set(_breakable(stage))
        self.springs = {cell_of(spring.x, spring.y) for spring in stage.springs}
        self.rafts: dict[Cell, list[Raft]] = defaultdict(list)
        for raft in stage.rafts:
            for cell in _sweep(raft):
                self.rafts[cell].append(raft)
        self.floes: dict[Cell, Icicle] = {
            cell_of(icicle.x + side * TILE, icicle.floor): icicle
            for icicle in stage.icicles
            if icicle.floats and icicle.level <= level
            for side in (-1, 0, 1)
        }
        self.crests: dict[Cell, Cell] = {}  # to which a geyser lifts the hero from a cell
        self.geysers: dict[Cell, Geyser] = {}  # by their crests
        for geyser in stage.geysers:
            self._add_geyser(geyser)

    def is_wall(self, column: int, row: int) -> bool:
        """Say whether a cell holds a wall of any kind. Walls have no top."""
        stage = self.stage
        inside = 0 <= column < stage.width and row < stage.height
        return inside and stage.ground[column][row if row > 0 else 0] == SOLID

    def is_open(self, column: int, row: int) -> bool:
        """Say whether a rolling hero can be in a cell, if only by breaking it."""
        if not (0 <= column < self.stage.width and row < self.stage.height):
            return False
        tile = self.stage.ground[column][row if row > 0 else 0]
        return (column, row) in self.breakable if tile == SOLID else tile != WATER or row < 0

    def fits(self, column: int, row: int) -> bool:
        """Say whether there is room to stand up."""
        return self.is_open(column, row) and self.is_open(column, row - 1)

    def is_firm(self, column: int, row: int) -> bool:
        """Say whether a tile holds feet that are in a cell."""
        stage = self.stage
        inside = 0 <= column < stage.width and 0 <= row < stage.height - 1
        return inside and stage.ground[column][row + 1] in (SOLID, LEDGE, ICE)

    def holds(self, column: int, row: int) -> bool:
        """Say whether anything ever does."""
        cell = column, row
        return (
            self.is_firm(*cell) or cell in self.rafts or cell in self.floes or cell in self.springs
        )

    def _add_geyser(self, geyser: Geyser) -> None:
        middle, base = cell_of(geyser.x, geyser.y)
        for column in (middle - 1, middle + 1, middle):
            crest = None
            for row in range(base - geyser.height // TILE, base + 1):
                if not self.fits(column, row):
                    crest = None  # A roof cuts it short.
                    continue
                crest = crest or (column, row)
                self.crests[column, row], self.geysers[crest] = crest, geyser


def _sweep(raft: Raft) -> Iterator[Cell]:
    """Yield each cell in which a passenger's feet can be."""
    places = 2 * max(raft.travel, raft.rise) // TILE + 1
    cells: dict[Cell, None] = {}
    for place in range(places + 1):
        middle, deck = raft.x + raft.travel * place // places, raft.y - raft.rise * place // places
        for x in range(middle - raft.width // 2 + TILE // 2, middle + raft.width // 2, TILE):
            cells[cell_of(x, deck - TILE // 2)] = None
    yield from cells


def _breakable(stage: Stage) -> Iterator[Cell]:
    """Yield the cells of each cracked wall that has a side for a shuriken to strike."""
    cracked = {
        (column, row)
        for column, tiles in enumerate(stage.columns)
        if CRACKED in tiles
        for row, tile in enumerate(tiles)
        if tile == CRACKED
    }
    reached = [
        (column, row)
        for column, row in cracked
        for beside in (column - 1, column + 1)
        if 0 <= beside < stage.width and stage.ground[beside][row] != SOLID
    ]
    while reached:
        column, row = cell = reached.pop()
        if cell in cracked:
            cracked.remove(cell)
            reached += (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)
            yield cell
