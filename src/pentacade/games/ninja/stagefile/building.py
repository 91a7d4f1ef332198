"""Turns a plan into a stage to play."""

from pentacade.games.ninja.stagefile.checks import KEYS, PLACEHOLDER
from pentacade.games.ninja.stagefile.pieces import BOSSES
from pentacade.games.ninja.stagefile.plan import FORMAT, Piece, Plan
from pentacade.games.ninja.world.stage import AIR, LOOKS, SPIKES, VEIL, WATER, Stage, heading
from pentacade.games.ninja.world.things import (
    Checkpoint,
    Den,
    Geyser,
    Gust,
    Hammer,
    Icicle,
    Lair,
    Pickup,
    Post,
    Raft,
    Sign,
    Spring,
    Thing,
)
from pentacade.games.ninja.world.units import SECOND, TILE, TURN

OWN_BOSSES = dict(zip(LOOKS, BOSSES, strict=True))
BOSSES_BY_ATTACK = {"wave": "bullfrog", "icicles": "frost"}
FAR_AWAY = 100  # columns past the end, where the stand-in for a missing boss waits

# A par that a file leaves out is guessed from these.
BOSS_SECONDS = 60
COLUMNS_A_SECOND = 5
ROWS_A_SECOND = 1.5


def build(
    plan: Plan,
    source: str = "",
    number: int | None = None,
    revision: int = 1,
    file_format: int = FORMAT,
) -> Stage:
    """Build any plan, even one with problems, so that a stage can be tried while it is made."""
    columns = ["".join(column) for column in zip(*plan.rows, strict=True)]
    pieces = [piece for piece in plan.pieces if plan.holds(piece)]
    first = next((p for p in pieces if p.kind == "start"), Piece("start", 0, 1))
    last = next(
        (p for p in pieces if p.kind == "boss"), Piece("boss", plan.width + FAR_AWAY, first.row)
    )
    start, lair = (_make(piece, plan.look, columns) for piece in (first, last))
    others = [_make(p, plan.look, columns) for p in pieces if p.kind not in ("start", "boss")]
    across, down = heading(start, lair, plan.height)
    others.sort(key=lambda thing: (thing.x * across + thing.y * down, thing.x, thing.y))
    crossing = abs(last.column - first.column) / COLUMNS_A_SECOND
    climbing = abs(last.row - first.row) / ROWS_A_SECOND
    return Stage(
        name=plan.name,
        look=plan.look,
        par=plan.par or BOSS_SECONDS + round(crossing + climbing),
        columns=columns,
        things=dict.fromkeys([start, lair, *others]),  # One placed twice counts once.
        source=source,
        number=number,
        revision=revision,
        file_format=file_format,
    )


def boss_of(piece: Piece, look: str) -> str:
    """Say which of the bosses a boss's piece stands for."""
    return piece.text("who") or BOSSES_BY_ATTACK.get(piece.text("attack"), OWN_BOSSES[look])


def _make(piece: Piece, look: str, columns: list[str]) -> Thing:
    """Make a piece's thing, with the middle of its feet at the bottom of its cell."""
    x, y = piece.column * TILE + TILE // 2, (piece.row + 1) * TILE
    number = piece.number
    match piece.kind:
        case "start" | "checkpoint":
            return Checkpoint(x, y)
        case "boss":
            who = boss_of(piece, look)
            return Lair(x, y, piece.text("name") or BOSSES[who], who, piece.text("attack"))
        case "rice" | "heart" | "coin" | "scroll":
            return Pickup(x, y, piece.kind)
        case "ninja":
            return Post(x, y, number("difficulty"))
        case "guard" | "boar" | "crow":
            return Den(x, y, piece.kind, number("difficulty"))
        case "hammer":
            return Hammer(x, y, number("phase") * TURN // 100, number("difficulty"))
        case "icicle":
            return _icicle(piece, x, y, columns[piece.column])
        case "spring":
            return Spring(x, y)
    return _make_stretch(piece, x, y)


def _make_stretch(piece: Piece, x: int, y: int) -> Thing:
    """Make one of the things that reach beyond their cell."""
    number = piece.number
    match piece.kind:
        case "geyser":
            period = number("seconds") * SECOND
            spout, phase = (period * number(name) // 100 for name in ("share", "phase"))
            return Geyser(x, y, number("height") * TILE, period, spout, phase)
        case "raft":
            return _raft(piece, x - TILE // 2, y)
        case "gust":
            way = -1 if piece.text("direction") == "left" else 1
            return Gust(x - TILE // 2, y, number("width") * TILE, way, number("height") * TILE)
    keys_only = PLACEHOLDER.sub(lambda f: f[0].lower() * (f[0].lower() in KEYS), piece.text("text"))
    return Sign(x, y, keys_only)


def _icicle(piece: Piece, x: int, y: int, column: str) -> Icicle:
    below = column[piece.row + 1 :].lstrip(AIR + VEIL + SPIKES)
    floor = (len(column) - len(below)) * TILE
    reach = piece.number("reach") * TILE + TILE // 2
    return Icicle(x, y, piece.number("difficulty"), reach, floor, below.startswith(WATER))


def _raft(piece: Piece, left: int, y: int) -> Raft:
    width, travel, rise = (piece.number(name) * TILE for name in ("width", "travel", "rise"))
    seconds = piece.number("seconds") or max(travel // TILE, rise // TILE, 1)
    phase = piece.number("phase") * TURN // 100
    return Raft(left + width // 2, y, width, travel, seconds * SECOND, phase, rise)
