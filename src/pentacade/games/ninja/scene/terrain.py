"""Paint the tiles that never move, in any part of a grid."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from pentacade.games.ninja.scene import waters
from pentacade.games.ninja.scene.artwork import piece
from pentacade.games.ninja.scene.camera import CELL, Camera
from pentacade.games.ninja.scene.dressing import (
    NEARBY,
    OWN,
    SHARED,
    WALLED,
    Dresser,
    Place,
    own_pieces,
)
from pentacade.games.ninja.world.stage import CRACKED, ICE, VEIL
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art

__all__ = ["NEARBY", "Plan", "paint", "paint_tiles", "pictures", "veils", "walls"]

Pieces = Mapping[str, Sequence[Place]]  # where each goes, by its name

OVERHANG = 2  # tiles; the most that a piece reaches beyond its own
RECESS_SHADE = "#7878A080"  # The wall behind a door is darker, and half seen through.


class Plan(NamedTuple):
    """What to paint on some tiles."""

    recesses: list[Place]
    pieces: Pieces


def pictures(look: str) -> list[Art]:
    """List all that a look's terrain is drawn from."""
    return [_art(name, look) for name in (*own_pieces(look), *SHARED, "ice", "cracked")]


def paint_tiles(
    canvas: Canvas, look: str, columns: Sequence[str], across: range, down: range
) -> None:
    """Paint a part of any grid on a clear layer, at rest, with its false walls marked."""
    dresser = Dresser(look, columns)
    paint(canvas, look, walls(dresser, across, down))
    cells = list(dresser.cells(_widened(across), _widened(down)))
    for name, kind in (("ice", ICE), ("cracked", CRACKED), ("false-wall", VEIL)):
        _stamp(canvas, piece(name), [(column, row) for column, row, tile in cells if tile == kind])
    still = Camera(0, 0, 0, 0, calm=True)
    waters.draw_flows(canvas, waters.flows(cells), still)
    waters.draw_pools(canvas, look, waters.pools(cells), still)


def _widened(span: range) -> range:
    """Add the tiles whose pieces may hang into a span."""
    return range(max(0, span.start - OVERHANG), span.stop + OVERHANG)


def veils(dresser: Dresser, across: range, down: range) -> Plan:
    """Plan the false walls of some tiles."""
    cells = dresser.cells(_widened(across), _widened(down))
    return Plan([], _pieces(dresser, (cell for cell in cells if cell[2] == VEIL)))


def walls(dresser: Dresser, across: range, down: range) -> Plan:
    """Plan all of some tiles but their false walls."""
    cells = dresser.cells(_widened(across), _widened(down))
    pieces = _pieces(dresser, (cell for cell in cells if cell[2] != VEIL))
    return Plan(list(dresser.recesses(across, down)), pieces)


def _pieces(dresser: Dresser, cells: Iterable[tuple[int, int, str]]) -> Pieces:
    places: defaultdict[str, list[Place]] = defaultdict(list)
    for column, row, tile in cells:
        for name in dresser.pieces(column, row):
            places[name].append((column, row + (name == "spikes")))
        if tile in WALLED and (inset := dresser.inset(column, row)):
            places[inset[0]].append(inset[1])
    return places


def paint(canvas: Canvas, look: str, plan: Plan) -> None:
    """Carry out a plan on a clear layer."""
    if plan.recesses:
        _stamp(canvas, piece("fill", look), plan.recesses)
        canvas.tint(canvas.visible, RECESS_SHADE)
    for name in (*own_pieces(look), *SHARED):
        _stamp(canvas, _art(name, look), plan.pieces.get(name, ()))


def _art(name: str, look: str) -> Art:
    return piece(name, look) if name in OWN else piece(name)


def _stamp(canvas: Canvas, art: Art, places: Sequence[Place]) -> None:
    if places:
        (left, top), size = canvas.to_pixel((0, 0)), CELL * canvas.scale
        canvas.stamp(art, [(left + round(c * size), top + round(r * size)) for c, r in places])
