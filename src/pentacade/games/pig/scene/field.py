"""The field behind the race, put together from the parts of the wide picture of two lanes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from pentacade.games.pig.scene.layout import LanePlan
from pentacade.games.pig.scene.pigs import BACKDROP
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art, elements, svg
from pentacade.kit.theme import INK

Box = tuple[float, ...]

# In the wide picture.
WIDTH, LANTERNS, HORIZON, FENCE_FOOT, HAY_FOOT = 1280, 62, 196, 207, (316, 396)
SMALLEST_SKY = 0.5  # A smaller scale would make the barn a dot.
TALLEST_SKY = 104  # A taller one would be enlarged until the barn was out of sight.
TUFT_GAP = 46
TUFT = 'fill="none" stroke="#4FA594" stroke-width="2" stroke-linecap="round" opacity="0.45"'
HAY = {1: ("stack", 0.7), 2: ("hay", 0.5), 3: ("hay", 0.25), 5: ("stack", 0.55)}  # by lane


def draw_field(canvas: Canvas, lanes: Sequence[LanePlan]) -> None:
    """Cover the screen with sky, grass and a dirt track for each lane."""
    compact = canvas.layout.compact
    if len(lanes) == 2 and not compact:
        canvas.backdrop(BACKDROP)
        return
    area = canvas.visible if compact else canvas.design
    strips = tuple((*lane.band, *lane.track) for lane in lanes)
    canvas.backdrop(_field(tuple(area), canvas.layout.top_bar, strips))


@lru_cache(maxsize=4)
def _field(area: Box, sky_top: float, strips: tuple[Box, ...]) -> Art:
    left, top, width, height = area
    _, first_top, _, lane_height, *_ = strips[0]
    horizon = min(first_top + lane_height * 0.22, sky_top + TALLEST_SKY)
    scale = max((horizon - sky_top) / (HORIZON - LANTERNS), width / WIDTH, SMALLEST_SKY)
    grass = horizon + (FENCE_FOOT - HORIZON) * scale
    parts = [
        _stripe(area, top, height, INK),
        f'<g transform="translate({left} {horizon - HORIZON * scale}) scale({scale})">',
        f"{elements(BACKDROP)}</g>",
        _stripe(area, grass, top + height - grass, "url(#grass)"),
    ]
    for number, strip in enumerate(strips):
        parts += _lane(area, number, strip, grass)
    return svg("".join(parts), *area)


def _lane(area: Box, number: int, strip: Box, grass: float) -> Iterator[str]:
    _, top, _, height, start, track_top, length, thickness = strip
    dirt, foot = track_top - min(0.6 * thickness, 0.12 * height), top + height - 3
    yield _stripe(area, dirt, foot - dirt, "url(#dirt)")
    yield _stripe(area, dirt, 2, "#C08A7899")
    yield _stripe(area, foot, 3, f"{INK}40")
    scatter, highest = Random(number), max(top, grass) + 4
    for x in range(round(start), round(start + length), TUFT_GAP) if dirt - highest > 12 else ():
        at = f"{x + scatter.uniform(0, 26):.0f} {scatter.uniform(highest + 2, dirt - 9):.0f}"
        yield f'<path d="M{at}l2 5m2 -7v7m4 -5l-2 5" {TUFT}/>'
    if number in HAY:
        name, share = HAY[number]
        size = min(0.7, (dirt - top) / 100)
        place = f"translate({start + share * length} {dirt - 1}) scale({size:.2f})"
        yield f'<use href="#{name}" x="{-HAY_FOOT[0]}" y="{-HAY_FOOT[1]}" transform="{place}"/>'


def _stripe(area: Box, top: float, height: float, fill: str) -> str:
    return f'<rect x="{area[0]}" y="{top}" width="{area[2]}" height="{height}" fill="{fill}"/>'
