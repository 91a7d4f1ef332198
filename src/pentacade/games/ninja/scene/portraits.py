"""A picture of each kind of object and tile, at rest, for palettes and plans."""

from functools import cache

from pentacade.games.ninja.scene import foes, poses
from pentacade.games.ninja.scene.artwork import facing, ninja, piece
from pentacade.games.ninja.scene.camera import CELL
from pentacade.games.ninja.scene.foe_poses import FRAMES
from pentacade.games.ninja.world import stage
from pentacade.kit.pictures import Art, bounds, elements, svg

HANDLE = '<path d="M0 -192V-56" stroke="#E0A068" stroke-width="6"/>'


@cache
def portrait(kind: str, look: str) -> Art:
    """Return any object but the boss, with its feet at the origin. Figures face as they start."""
    match kind:
        case "start":
            return ninja("hero", poses.IDLE[0])
        case "ninja":
            return facing(ninja("enemy", poses.HOVER[0]), -1)
        case "guard" | "boar" | "crow":
            return facing(foes.figure(kind, FRAMES[kind]["idle"][0]), -1)
        case "hammer":
            parts = _at("gate") + HANDLE + _at("hammer-head", 0, -56) + _at("pivot", 0, -192)
            return svg(parts, *bounds(piece("gate")))
        case "geyser":
            return svg(_at("jet", 0, -64) + _at("spout", 0, -64) + _at("vent"), -44, -90, 88, 96)
        case "raft":
            return svg("".join(_at("raft", x) for x in (-48, -16, 16)), -50, -4, 100, 26)
        case "gust":
            return svg(_at("gust", 0, -32) + _at("gust", 6, -12), -50, -48, 106, 46)
        case "coin":
            return svg(_at("coin-0", 0, -16), -16, -32, 32, 32)
        case "scroll":
            return svg(_at("scroll-found", 0, -22), -26, -46, 52, 48)
    return piece("checkpoint-lit" if kind == "checkpoint" else kind)


@cache
def tile_portrait(tile: str, look: str) -> Art:
    """Return two of a tile side by side, as a look shows them."""

    def pair(*names: str, sheet: str = "props", y: float = 0) -> str:
        return "".join(_at(name, x, y, sheet) for name in names for x in (0, CELL))

    def ended(name: str) -> str:
        ends = _at(f"{name}-left", 0, 0, look) + _at(f"{name}-right", CELL, 0, look)
        return pair(name, sheet=look) + ends

    wall = pair("fill", sheet=look) + pair("fill", sheet=look, y=CELL / 2)
    flow = "".join(_at("flow", x) for x in (CELL / 2, 3 * CELL / 2))
    leftwards = f'<g transform="translate({2 * CELL} 0) scale(-1 1)">{flow}</g>'
    window = 'y="-8" width="64" height="56" viewBox="0 -8 64 56"'
    bodies = {
        stage.SOLID: wall + ended("top"),
        stage.LEDGE: ended("ledge"),
        stage.ICE: pair("ice", y=10),
        stage.WATER: f"<svg {window}>{_at('waves', sheet=look)}</svg>",
        stage.SPIKES: pair("spikes", y=CELL),
        stage.CRACKED: pair("cracked", y=6),
        stage.VEIL: wall + pair("false-wall", y=8),
        stage.SLICK: wall + pair("slick"),
        stage.CURRENT_LEFT: wall + pair("current") + leftwards,
        stage.CURRENT_RIGHT: wall + pair("current") + flow,
    }
    return svg(bodies.get(tile, ""), -16, -8, 96, 58)


def _at(name: str, x: float = 0, y: float = 0, sheet: str = "props") -> str:
    left, top, width, height = box = bounds(art := piece(name, sheet))
    place = f'x="{x + left:g}" y="{y + top:g}" width="{width:g}" height="{height:g}"'
    return f'<svg {place} viewBox="{" ".join(map(str, box))}">{elements(art)}</svg>'
