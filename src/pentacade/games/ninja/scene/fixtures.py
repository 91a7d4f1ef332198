"""Draw what a stage places: lanterns, signs, hammers, rafts, springs, pickups and wind."""

from collections import defaultdict
from collections.abc import Iterator
from math import sin

from pentacade.games.ninja.scene.artwork import facing, faded, piece
from pentacade.games.ninja.scene.camera import CELL, ZOOM, Camera
from pentacade.games.ninja.scene.nearby import Nearby
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.things import Gust, Hammer, Raft
from pentacade.games.ninja.world.units import TILE, TURN, UNIT
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art
from pentacade.kit.theme import CREAM, HEIGHT, WIDTH, Rect

COIN = (*["coin-0"] * 9, "coin-1", "coin-2", "coin-3", "coin-2", "coin-1")
PROPS = (
    *("checkpoint", "checkpoint-lit", "sign", "gate", "pivot", "hammer-head"),
    *("raft", "spring", "rice", "heart", "scroll", *COIN),
)
HANDLE_COLOUR, HANDLE_WIDTH = "#E0A068", 6
LIFT_HEAD = 3 * TILE  # of rope above a lift's highest place
WIND_LINES = 22
WIND_SPEED = 760  # design units a second


def pictures() -> list[Art]:
    """List all that the fixtures are drawn from."""
    winds = (_wind(direction, blowing) for direction in (-1, 1) for blowing in (False, True))
    return [*map(piece, PROPS), *winds]


def draw_behind(canvas: Canvas, world: World, near: Nearby, camera: Camera) -> None:
    """Draw the things that the hero walks in front of."""
    standing = [
        *((sign, "sign") for sign in near.signs),
        *((spring, "spring") for spring in near.springs),
        *((c, "checkpoint-lit" if c in world.reached else "checkpoint") for c in near.checkpoints),
    ]
    if gates := [(hammer.x, hammer.y) for hammer in _hammers(world, near)]:
        canvas.stamp(piece("gate"), camera.pixels(canvas, gates), sparse=True)
    for thing, name in standing:
        canvas.art(piece(name), camera.at(thing.x, thing.y))
    for raft in world.stage.rafts:
        if raft.rise and not raft.travel and camera.sees(raft.x, raft.width):
            _draw_ropes(canvas, raft, world.time, camera)
    _draw_pickups(canvas, world, near, camera)


def _draw_pickups(canvas: Canvas, world: World, near: Nearby, camera: Camera) -> None:
    """A glint runs along each row of coins, as each turns a little after its neighbour."""
    bob = 0 if camera.calm else 2 * UNIT * (1 + sin(3 * camera.seconds))
    beat, coins = camera.beat(4), defaultdict(list)
    for pickup in near.pickups:
        if pickup in world.taken:
            continue
        if pickup.kind == "coin":
            frame = 0 if camera.calm else (beat - (pickup.x - pickup.y) // TILE) % len(COIN)
            coins[COIN[frame]].append((pickup.x, pickup.y - TILE // 2))
        else:
            rise = bob + 11 * UNIT * (pickup.kind == "scroll")
            canvas.art(piece(pickup.kind), camera.at(pickup.x, pickup.y - rise))
    for name, places in coins.items():
        canvas.stamp(piece(name), camera.pixels(canvas, places))


def draw_moving(canvas: Canvas, world: World, near: Nearby, camera: Camera) -> None:
    """Draw the rafts, the hammers and the wind."""
    for raft in world.stage.rafts:
        if camera.shows(raft.middle(world.time), raft.deck(world.time), raft.width):
            _draw_raft(canvas, raft, world.time, camera)
    for hammer in _hammers(world, near):
        _draw_hammer(canvas, hammer, world, camera)
    for gust in world.stage.gusts:
        if camera.sees(gust.x + gust.width / 2, gust.width / 2):
            _draw_gust(canvas, gust, world.time, camera)


def _hammers(world: World, near: Nearby) -> Iterator[Hammer]:
    return (hammer for hammer in near.hammers if hammer.level <= world.difficulty.level)


def _draw_raft(canvas: Canvas, raft: Raft, time: int, camera: Camera) -> None:
    middle = camera.between(raft.middle(time - 1), raft.middle(time))
    deck = camera.between(raft.deck(time - 1), raft.deck(time))
    left, last = middle - raft.width / 2, raft.width - TILE
    logs = [(left + min(offset, last), deck) for offset in range(0, raft.width, TILE)]
    canvas.stamp(piece("raft"), camera.pixels(canvas, logs))


def _draw_ropes(canvas: Canvas, lift: Raft, time: int, camera: Camera) -> None:
    """Hang a lift from two pulleys, which show how high it goes."""
    _, deck = camera.at(0, camera.between(lift.deck(time - 1), lift.deck(time)))
    for side in (-1, 1):
        x, top = camera.at(lift.x + side * (lift.width - TILE) // 2, lift.y - lift.rise - LIFT_HEAD)
        canvas.fill(Rect(x - 1.5, top, 3, deck - top).clip(canvas.visible), "#D9B47E")
        canvas.art(piece("pivot"), (x, top))


def _draw_hammer(canvas: Canvas, hammer: Hammer, world: World, camera: Camera) -> None:
    time, speed = world.time, world.difficulty.hammer_speed
    (old_x, old_y), (x, y) = hammer.head(time - 1, speed), hammer.head(time, speed)
    head = camera.at(camera.between(old_x, x), camera.between(old_y, y))
    pivot = camera.at(hammer.x, hammer.pivot_y)
    canvas.rod(pivot, head, HANDLE_COLOUR, HANDLE_WIDTH)
    canvas.art(piece("hammer-head"), head, angle=-hammer.angle(time, speed) * 360 / TURN)
    canvas.art(piece("pivot"), pivot)


def _wind(direction: int, blowing: bool) -> Art:
    return faded(facing(piece("gust"), direction), 1 if blowing else 0.6)


def _draw_gust(canvas: Canvas, gust: Gust, time: int, camera: Camera) -> None:
    """Show faint lines while the wind gathers and many while it blows, under an arrow."""
    blowing = gust.blowing(time)
    if not (blowing or gust.warning(time)):
        return
    x, y = camera.at(gust.x, gust.y - gust.height)
    zone = Rect(x, y if gust.height else 0, gust.width * ZOOM, gust.height * ZOOM or HEIGHT)
    zone = zone.clip((0, 0, WIDTH, HEIGHT))
    travel = 0 if camera.calm else camera.seconds * WIND_SPEED * (1 if blowing else 0.25)
    with canvas.clipped(zone):
        shift = gust.direction * travel - camera.left
        lines = range(0, WIND_LINES, 1 if blowing else 2)
        places = [((n * n * 137 + shift) % (WIDTH + 100) - 50, 160 + n * 22) for n in lines]
        canvas.stamp(_wind(gust.direction, blowing), map(canvas.to_pixel, places))
    if zone.width > 5 * CELL:
        with camera.writing(canvas, zone.midtop, below=20):
            label = canvas.pill("Wind" if blowing else "Wind coming", (0, 0), CREAM)
            x = gust.direction * (label.width / 2 + 20)
            canvas.icon("next" if gust.direction > 0 else "back", (x, 0))
