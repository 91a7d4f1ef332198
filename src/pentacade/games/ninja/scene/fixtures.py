"""Draw what a stage places: lanterns, signs, hammers, rafts, springs, pickups and wind."""

from collections.abc import Mapping
from math import sin

from pentacade.games.ninja.scene.artwork import piece
from pentacade.games.ninja.scene.camera import CELL, ZOOM, Camera
from pentacade.games.ninja.world.buttons import BUTTONS
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.things import Gust, Hammer, Raft
from pentacade.games.ninja.world.units import TILE, TURN, UNIT
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art
from pentacade.kit.theme import BOLD, CREAM, INK, LANTERN, MARGIN, WIDTH, Rect

PROPS = (
    *("checkpoint", "checkpoint-lit", "sign", "gate", "pivot", "hammer-head"),
    *("raft", "spring", "rice", "heart", "gust"),
)
READING_DISTANCE = 200 * UNIT  # to each side, which gives a running hero three seconds
WORDS_RISE = 236  # design units above a sign, clear of a jumping hero
HIGHEST_WORDS = 224  # design units; the hearts, the clock and the wind's label are above this
HANDLE_COLOUR, HANDLE_WIDTH = "#E0A068", 6
WIND_LINES = 22
WIND_SPEED = 760  # design units a second


def pictures() -> list[Art]:
    """List all that the fixtures are drawn from."""
    return [piece(name) for name in PROPS]


def draw_behind(canvas: Canvas, world: World, camera: Camera) -> None:
    """Draw the things that the hero walks in front of."""
    stage = world.stage
    standing = [
        *((hammer, "gate") for hammer in stage.hammers),
        *((sign, "sign") for sign in stage.signs),
        *((spring, "spring") for spring in stage.springs),
        *(
            (c, "checkpoint-lit" if c in world.reached else "checkpoint")
            for c in stage.checkpoints[1:]
        ),
    ]
    for thing, name in standing:
        if camera.sees(thing.x):
            canvas.art(piece(name), camera.at(thing.x, thing.y))
    bob = 0 if camera.calm else 2 * UNIT * (1 + sin(3 * camera.seconds))
    for pickup in stage.pickups:
        if camera.sees(pickup.x) and pickup not in world.taken:
            canvas.art(piece(pickup.kind), camera.at(pickup.x, pickup.y - bob))


def draw_moving(canvas: Canvas, world: World, camera: Camera) -> None:
    """Draw the rafts, the hammers and the wind."""
    for raft in world.stage.rafts:
        _draw_raft(canvas, raft, world.time, camera)
    for hammer in world.stage.hammers:
        if camera.sees(hammer.x):
            _draw_hammer(canvas, hammer, world, camera)
    for gust in world.stage.gusts:
        if camera.sees(gust.x + gust.width / 2, gust.width / 2):
            _draw_gust(canvas, gust, world.time, camera)


def _draw_raft(canvas: Canvas, raft: Raft, time: int, camera: Camera) -> None:
    middle = camera.between(raft.middle(time - 1), raft.middle(time))
    if camera.sees(middle, raft.width):
        for offset in range(0, raft.width, TILE):
            x = middle - raft.width / 2 + min(offset, raft.width - TILE)
            canvas.art(piece("raft"), camera.at(x, raft.y))


def _draw_hammer(canvas: Canvas, hammer: Hammer, world: World, camera: Camera) -> None:
    time, speed = world.time, world.difficulty.hammer_speed
    (old_x, old_y), (x, y) = hammer.head(time - 1, speed), hammer.head(time, speed)
    head = camera.at(camera.between(old_x, x), camera.between(old_y, y))
    pivot = camera.at(hammer.x, hammer.pivot_y)
    canvas.rod(pivot, head, HANDLE_COLOUR, HANDLE_WIDTH)
    canvas.art(piece("hammer-head"), head, angle=-hammer.angle(time, speed) * 360 / TURN)
    canvas.art(piece("pivot"), pivot)


def _draw_gust(canvas: Canvas, gust: Gust, time: int, camera: Camera) -> None:
    """Show faint lines while the wind gathers and many while it blows, under an arrow."""
    blowing = gust.blowing(time)
    if not (blowing or gust.warning(time)):
        return
    zone = Rect(camera.at(gust.x, 0), (gust.width * ZOOM, 22 * CELL)).clip((0, 0, WIDTH, 22 * CELL))
    travel = 0 if camera.calm else camera.seconds * WIND_SPEED * (1 if blowing else 0.25)
    with canvas.clipped(zone):
        for line in range(0, WIND_LINES, 1 if blowing else 2):
            x = (line * line * 137 + gust.direction * travel - camera.left) % (WIDTH + 100) - 50
            at = x, 160 + line * 22
            canvas.art(piece("gust"), at, flip=gust.direction < 0, alpha=1 if blowing else 0.6)
    if zone.width > 5 * CELL:
        label = canvas.pill("Wind" if blowing else "Wind coming", (zone.centerx, 180), CREAM)
        x = label.centerx + gust.direction * (label.width / 2 + 20)
        canvas.icon("next" if gust.direction > 0 else "back", (x, label.centery))


def draw_words(canvas: Canvas, world: World, camera: Camera, keys: Mapping[str, str]) -> None:
    """Show what the nearest sign says, with each button's name replaced by its key."""
    hero = world.hero
    sign = min(world.stage.signs, key=lambda sign: abs(sign.x - hero.x), default=None)
    if sign is None or abs(sign.x - hero.x) > READING_DISTANCE:
        return
    words = sign.text
    for button in BUTTONS:
        words = words.replace(f"{{{button}}}", keys[button])
    x, y = camera.at(sign.x, sign.y)
    area = Rect(0, 0, min(canvas.text_width(words, 22, BOLD) + 36, WIDTH - 2 * MARGIN), 42)
    area.center = x, max(y - WORDS_RISE, HIGHEST_WORDS)
    area = area.clamp((MARGIN, 0, WIDTH - 2 * MARGIN, area.bottom))
    canvas.box(area, f"{INK}E6", 21)
    canvas.text(words, area.center, 22, LANTERN, BOLD, align="centre", width=area.width - 30)
