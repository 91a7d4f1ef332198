"""The tent and the table, put together from the parts of the wide picture."""

from collections.abc import Iterator
from functools import lru_cache

from pentacade.games.highlow.scene.artwork import ART
from pentacade.games.highlow.scene.layout import Plan
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art, elements, source, svg
from pentacade.kit.theme import NIGHT, Point

BACKDROP = ART / "backdrop.svg"
# In the wide picture.
PAWS, BALL, CANDLES = (550, 290), (722, 260), (390, 270)
LANTERNS = {"gold-lantern": ((300, 108), -1), "red-lantern": ((800, 108), 1)}  # and their sides
CURTAIN_WIDTH, CURTAIN_WAIST, TABLE_DEPTH = 250, 446, 844
LANTERN_ROOM = 170


def draw_tent(canvas: Canvas, plan: Plan) -> None:
    """Cover the screen."""
    if canvas.layout.compact:
        area, paws, size, ball = plan.booth
        canvas.backdrop(_tent(tuple(canvas.visible), area.size, paws, size, ball))
        if plan.shade:
            canvas.box(plan.shade, f"{NIGHT}D8", 22)
    else:
        canvas.backdrop(_without_tea() if plan.stakes else BACKDROP)


@lru_cache(maxsize=1)
def _without_tea() -> Art:
    return source(BACKDROP).replace('id="tea"', 'display="none"')


@lru_cache(maxsize=4)
def _tent(area: tuple[float, ...], booth: Point, paws: Point, size: float, ball: Point) -> Art:
    left, top, width, height = area
    x, y = paws
    curtain = booth[0] * 0.27 / CURTAIN_WIDTH, (y + 30 - top) / CURTAIN_WAIST
    table = max(1, width / 700), max(1, (top + height - y) / (TABLE_DEPTH * 0.7))
    edge = PAWS[0], PAWS[1] - 12
    parts = (
        f'<defs>{elements(BACKDROP)}</defs><rect x="{left}" y="{top}" width="{width}" '
        f'height="{height}" fill="url(#dusk)"/>',
        _part("tent", PAWS, paws, (max(size, 0.7),) * 2),
        _part("curtain", (0, 0), (left, top), curtain),
        _part("curtain", (0, 0), (left + width, top), (-curtain[0], curtain[1])),
        *_lanterns(paws, booth, size),
        _part("table", edge, (x, y - 12 * size), table),
        _part("ball", BALL, ball, (size, size)),
        _part("candles", CANDLES, (2 * x - ball[0], ball[1] + 16 * size), (size, size)),
    )
    return svg("".join(parts), *area)


def _lanterns(paws: Point, booth: Point, size: float) -> Iterator[str]:
    """Hang a lantern on each side of the teller, if the booth is tall enough."""
    width, height = booth
    for name, (drawn_at, side) in LANTERNS.items() if height >= LANTERN_ROOM else ():
        x, y = paws[0] + side * width * 0.33, paws[1] - height * (0.85 + 0.04 * side)
        yield f'<path d="M{x} 0V{y}" stroke="#6D5CA8" stroke-width="2"/>'
        yield _part(name, drawn_at, (x, y), (0.8 * size,) * 2)


def _part(name: str, drawn_at: Point, wanted_at: Point, scale: tuple[float, ...]) -> str:
    place = "translate({:.1f} {:.1f}) scale({:.3f} {:.3f})".format(*wanted_at, *scale)
    return f'<use href="#{name}" x="{-drawn_at[0]}" y="{-drawn_at[1]}" transform="{place}"/>'
