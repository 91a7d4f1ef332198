"""Draw what a stage places: lanterns, signs, hammers, rafts, springs, pickups and wind."""

import re
from collections.abc import Mapping
from math import sin

from pentacade.games.ninja.scene.artwork import piece
from pentacade.games.ninja.scene.camera import CELL, ZOOM, Camera
from pentacade.games.ninja.world.buttons import BUTTONS
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.things import Gust, Hammer, Raft, Sign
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
HIGHEST_WORDS = 64  # below the panels, which leaves room for the wind's label
BUTTON_NAME = re.compile(rf"(^|[.!?] )?\{{({'|'.join(BUTTONS)})\}}")  # It may open a sentence.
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
        with camera.writing(canvas, (zone.centerx, 0), below=20):
            label = canvas.pill("Wind" if blowing else "Wind coming", (0, 0), CREAM)
            x = gust.direction * (label.width / 2 + 20)
            canvas.icon("next" if gust.direction > 0 else "back", (x, 0))


def sign_words(world: World, keys: Mapping[str, str]) -> tuple[Sign, str] | None:
    """Read the nearest sign, if it is near enough, with each button's name replaced by its key."""
    hero = world.hero
    sign = min(world.stage.signs, key=lambda sign: abs(sign.x - hero.x), default=None)
    if sign is None or abs(sign.x - hero.x) > READING_DISTANCE:
        return None

    def key(found: re.Match[str]) -> str:
        opening, name = found[1], keys[found[2]]
        return name if opening is None else opening + name[:1].upper() + name[1:]

    return sign, BUTTON_NAME.sub(key, sign.text)


def draw_words(canvas: Canvas, world: World, camera: Camera, keys: Mapping[str, str]) -> None:
    """Show what the nearest sign says, on two lines if a small picture needs them."""
    if not (read := sign_words(world, keys)):
        return
    (sign, words), scale = read, camera.lettering.scale
    x, y = camera.at(sign.x, sign.y)
    width, room = canvas.text_width(words, 22, BOLD) + 36, (WIDTH - 2 * MARGIN) / scale
    area = Rect(0, 0, min(width, room), 42 if width <= room else 68)
    area.center = 0, 0
    half = area.width * scale / 2
    at = min(max(x, MARGIN + half), WIDTH - MARGIN - half), y - WORDS_RISE * scale
    with camera.writing(canvas, at, below=HIGHEST_WORDS):
        canvas.box(area, f"{INK}E6", 21)
        inside = area.inflate(-20, 0)
        canvas.paragraph(words, inside, 22, LANTERN, BOLD, align="centre", valign="middle")
