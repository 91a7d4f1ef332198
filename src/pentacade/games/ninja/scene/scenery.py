"""What lies behind the stage and drifts across it: the sky, three layers, and the weather."""

from functools import lru_cache
from itertools import product
from math import sin
from typing import Literal, NamedTuple

from pentacade.games.ninja.scene.artwork import facing, piece
from pentacade.games.ninja.scene.camera import CELL, Camera
from pentacade.games.ninja.world.stage import SOLID, Stage
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art, bounds
from pentacade.kit.theme import HEIGHT, INK, WIDTH, Area, Rect


class Air(NamedTuple):
    """How a look's scenery moves."""

    solid: tuple[int, ...]  # The y from which each layer hides all that is behind it.
    flakes: int  # petals, leaves, snow or sparks, in view at once
    fall: float = 26  # design units a second, for the slowest
    climbing: Literal["sinks", "repeats", "stays"] = "sinks"  # its layers, as the view rises
    cascades: tuple[Area, ...] = ()  # Where water pours in the middle layer.


AIRS = {
    "rooftops": Air((464, 565, 622), 12),
    "bamboo": Air((720, 611, 686), 14),
    "peak": Air((548, 592, 684), 48),
    "pagoda": Air((0, 720, 720), 16, fall=-14, climbing="repeats"),
    "falls": Air((720, 720, 609), 14, cascades=((196, 240, 96, 300), (920, 318, 64, 236))),
    "cavern": Air((460, 592, 633), 18, fall=10, climbing="stays"),
}
LAYERS = {"layer-far": 0.15, "layer-middle": 0.35, "layer-near": 0.6}  # share of the camera's speed
CLIMBING = {"sinks": 0.4, "repeats": 1, "stays": 0}  # of those shares, as the view rises
POURING = 240  # design units a second
OUTSIDE = 3  # columns of a pagoda's outer walls that may be drawn as the night around it


def pictures(look: str) -> list[Art]:
    """List all that a look's scenery is drawn from."""
    extras = {"pagoda": ("outside",), "falls": ("stream",)}.get(look, ())
    sky = () if AIRS[look].climbing == "repeats" else ("sky",)
    mirrored = [facing(piece("outside", look), -1)] if "outside" in extras else []
    return [piece(name, look) for name in (*sky, *LAYERS, "drift", *extras)] + mirrored


def draw_backdrop(canvas: Canvas, stage: Stage, camera: Camera) -> None:
    """Draw the sky, and each layer often enough that it wraps. Reduced motion holds them still."""
    look, air = stage.look, AIRS[stage.look]
    climbed = max(0, (stage.height - 0.5) * CELL - HEIGHT - camera.top) * (not camera.calm)
    drops = [climbed * share * CLIMBING[air.climbing] for share in LAYERS.values()]
    hidden: list[float] = [HEIGHT] * (len(LAYERS) + 1)  # the sky and each layer, from these y
    if air.climbing != "repeats":  # Or its far layer hides the sky.
        solid = [drop + y for drop, y in zip(drops, air.solid, strict=True)]
        hidden = [min([HEIGHT, *solid[behind:]]) for behind in range(len(hidden))]
        with canvas.clipped((0, 0, WIDTH, hidden[0])):
            canvas.backdrop(piece("sky", look))
    for name, drop, foot in zip(LAYERS, drops, hidden[1:], strict=True):
        with canvas.clipped((0, 0, WIDTH, foot)):
            _draw_layer(canvas, look, name, drop, camera)


def _draw_layer(canvas: Canvas, look: str, name: str, drop: float, camera: Camera) -> None:
    (left, top), air = canvas.to_pixel((0, 0)), AIRS[look]
    width, height = (max(1, round(side * canvas.scale)) for side in (WIDTH, HEIGHT))
    x = left - (0 if camera.calm else round(camera.left * LAYERS[name] * canvas.scale) % width)
    down = round(drop * canvas.scale)
    rows = (down % height, down % height - height) if air.climbing == "repeats" else (down,)
    corners = [(across, top + y) for across in (x, x + width) for y in rows]
    canvas.stamp(piece(name, look), corners, sparse=True)
    if name == "layer-middle" and air.cascades and not camera.calm:
        for corner, cascade in product(map(canvas.to_design, corners), air.cascades):
            area = Rect(cascade).move(*corner)
            if -area.width < area.left < WIDTH:
                _draw_cascade(canvas, piece("stream", look), area, camera.seconds)


def _draw_cascade(canvas: Canvas, stream: Art, area: Rect, seconds: float) -> None:
    """Its streaks are one picture, a repeat taller than the cascade, that slides down."""
    _, _, across, down = map(round, bounds(stream))
    width, height = round(area.width), round(area.height) + down

    def paint(layer: Canvas) -> None:
        grid = product(range(across // 2, width, across), range(-down, height, down))
        layer.stamp(stream, [layer.to_pixel((x, y + 7 * x * x % down)) for x, y in grid])

    at = area.x, area.y + seconds * POURING % down - down
    with canvas.clipped(area):
        canvas.layer(stream, (0, 0, width, height), paint, at=at, sparse=True)


def draw_outside(canvas: Canvas, stage: Stage, camera: Camera) -> None:
    """Show a tower's eaves and the night beyond, over outer walls that are thick enough."""
    for side, columns in zip((1, -1), _spare_walls(stage), strict=True):
        if columns:
            edge = 0 if side > 0 else stage.width * CELL
            x = edge + side * (columns - OUTSIDE) * CELL - camera.left
            y = -((camera.top - camera.drop) % HEIGHT)
            places = [canvas.to_pixel((x, top)) for top in (y, y + HEIGHT)]
            canvas.stamp(facing(piece("outside", stage.look), side), places, sparse=True)


@lru_cache(maxsize=4)
def _spare_walls(stage: Stage) -> tuple[int, int]:
    """Count the columns at each side that are all wall, less one that is kept as the wall."""

    def spare(columns: tuple[str, ...]) -> int:
        outer = columns[: OUTSIDE + 1]
        solid = next((n for n, tiles in enumerate(outer) if tiles.strip(SOLID)), len(outer))
        return max(0, solid - 1) if stage.look == "pagoda" and stage.upward else 0

    return spare(stage.columns), spare(stage.columns[::-1])


def draw_weather(canvas: Canvas, look: str, camera: Camera) -> None:
    """Draw what the air carries. Each flake's place follows from its number and the time."""
    if camera.calm:
        return
    places, air = [], AIRS[look]
    for number in range(air.flakes):
        nearness = 1 + number % 3 / 2
        fallen = camera.seconds * air.fall * nearness
        x = number * 487 - fallen - camera.left * nearness / 2 + 18 * sin(camera.seconds + number)
        y = number * number * 61 + fallen - camera.top * nearness / 2
        places.append(canvas.to_pixel((x % (WIDTH + 20) - 10, y % HEIGHT)))
    canvas.stamp(piece("drift", look), places)


def draw_still_backdrop(canvas: Canvas, look: str, area: Area, shade: str = f"{INK}00") -> None:
    """Fill an area with a look's scenery, at rest and under a shade."""
    whole = Rect(area)
    zoom = max(whole.height / HEIGHT, whole.width / WIDTH)

    def paint(layer: Canvas) -> None:
        with layer.moved(whole.centerx - WIDTH / 2 * zoom, whole.bottom - HEIGHT * zoom, zoom):
            for name in ("sky", *LAYERS):
                layer.art(piece(name, look), (0, 0))
        layer.fill(whole, shade)

    canvas.layer(("still", look, shade, *whole), whole, paint)


def draw_surround(canvas: Canvas, look: str) -> None:
    """Fill an upright screen with the stage's own scenery, dimmed."""
    draw_still_backdrop(canvas, look, canvas.visible, f"{INK}B8")
