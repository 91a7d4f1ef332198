"""Puts into words what stops a hero at a cell, where that is plain to see."""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from pentacade.games.ninja.stagefile.plan import Plan
from pentacade.games.ninja.workshop.bodies import FLOORS
from pentacade.games.ninja.workshop.cells import Cell
from pentacade.games.ninja.world.stage import WALLS, WATER

HIGHEST_JUMP, WIDEST_JUMP = 3, 6  # tiles


class Obstacle(NamedTuple):
    """A headline, and some advice."""

    title: str
    advice: str


def obstacle_at(plan: Plan, cell: Cell, way: int) -> Obstacle | None:
    """Look to the left (-1) or the right (1) of where a hero stands, for a wall or a gap."""
    column, row = cell
    ahead = range(column + way, plan.width if way > 0 else -1, way)
    if not ahead:
        return None
    above = (tiles[ahead[0]] for tiles in plan.rows[row::-1])
    height = len(list(takewhile(WALLS.__contains__, above)))
    if height > row:
        return Obstacle("A wall is in the way!", "It goes right to the top. Erase a door in it.")
    if height > HIGHEST_JUMP:
        advice = f"This wall is {height} squares high. Try a ledge or a spring in front of it."
        return Obstacle("Too high to jump!", advice)
    below = plan.rows[max(0, row + 1 - HIGHEST_JUMP) :]
    gap = list(takewhile(lambda x: not _is_dry_land(tiles[x] for tiles in below), ahead))
    if len(gap) > WIDEST_JUMP:
        advice = f"This gap is {len(gap)} squares wide. Try a ledge in the middle."
        return Obstacle("Too far to jump!", advice)
    return None


def _is_dry_land(column: Iterable[str]) -> bool:
    """The bed of a moat is no floor to land on."""
    return next((tile for tile in column if tile in FLOORS + WATER), WATER) != WATER
