"""The land under the road: the painted map, or an upright one that is built from its parts."""

from collections.abc import Iterator
from functools import lru_cache
from math import sin

from pentacade.games.ninja.scene.artwork import ART
from pentacade.games.ninja.scene.campaign.chart import Chart
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art, elements, svg
from pentacade.kit.theme import INK, Rect

MAP = ART / "map.svg"
# From the bottom up: each region's ground, and what grows there.
REGIONS = (
    ("l5C4A9A2E275E010", ("cherry", "house")),
    ("l58AE722C7F661D5A58010", ("bamboo",)),
    ("lEAF2FF7F97D6010", ("pine",)),
)
LANDMARKS = (
    ("house", 1.1),
    ("pagoda", 0.62),
    ("bamboo", 0.9),
    ("falls", 1),
    ("keep", 0.7),
    ("cave", 0.8),
)
ROAD_PAINT = (("#141433", 30, 0.2), ("#B98A5E", 26, 1), ("#F5DDB0", 20, 1))
FALLS = (
    '<g id="falls"><path d="M-46 0Q-44 -88 0 -88T46 0Z" fill="url(#l5DB5683C8A6C2F7064010)"/>'
    '<rect x="-13" y="-76" width="26" height="76" rx="11" fill="url(#lBFF5F06FE0D6010)"/>'
    '<path d="M-5 -64v24M5 -46v26" stroke="#FFF" stroke-width="3" stroke-linecap="round"/>'
    '<path d="M-14 -2h0M0 1h0M14 -2h0" stroke="#FFF" stroke-width="19" stroke-linecap="round"/></g>'
)


def draw_land(canvas: Canvas, chart: Chart) -> None:
    """Draw all that never changes."""
    if not canvas.layout.compact:
        canvas.backdrop(MAP)
        return
    canvas.fill(canvas.visible, INK)
    if canvas.layout.upright:
        canvas.art(_upright(chart), (0, 0))
    else:
        canvas.art(MAP, chart.land.topleft, chart.scale)
    whole = canvas.visible
    canvas.fill((whole.left, chart.foot, whole.width, whole.bottom - chart.foot), INK)


@lru_cache(maxsize=4)
def _upright(chart: Chart) -> Art:
    parts = elements(MAP).partition("<defs>")[2].partition("</defs>")[0]
    road = (
        f'<path d="{chart.road.path}" fill="none" stroke="{colour}" opacity="{opacity}" '
        f'stroke-width="{width * chart.scale:.1f}"/>'
        for colour, width, opacity in ROAD_PAINT
    )
    body = "".join([*_ground(chart), *road, *_scenery(chart)])
    return svg(f"<defs>{parts}{FALLS}</defs>{body}", *chart.land)


def _borders(chart: Chart) -> list[float]:
    """Give the y at which each region ends, going up."""
    stops = chart.road.stops
    return [stops[2][1] + 28 * chart.scale, stops[4][1] + 28 * chart.scale, stops[5][1] - 24]


def _ground(chart: Chart) -> Iterator[str]:
    left, top, width, height = chart.land
    borders = _borders(chart)
    yield f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="#23306E"/>'
    for peak in range(6):
        x, tall = width * (peak - 0.1) / 4.8, (borders[-1] - top) * (0.7 + 0.25 * (peak % 2))
        yield (
            f'<g transform="translate({x:.0f} {borders[-1] - tall:.0f})" stroke-width="4" '
            'stroke-linejoin="round"><path d="M0 0L70 80H-70Z" fill="#6478BE"/>'
            '<path d="M0 0L16 18L7 15L0 22L-7 15L-16 18Z" fill="#E4EEFF" stroke="#E4EEFF"/></g>'
        )
    feet = [top + height, *borders]
    for (paint, _), y, foot in reversed(list(zip(REGIONS, borders, feet, strict=False))):
        edge = f"M0 {y:.0f}q{width / 4:.0f} -16 {width / 2:.0f} 0t{width / 2:.0f} 0"
        yield f'<path d="{edge}V{foot + 12:.0f}H0Z" fill="url(#{paint})"/>'
    x, y = width - 34 * chart.scale, chart.road.stops[3][1]
    river = f"M{x:.0f} {y:.0f}C{x:.0f} {y + 70:.0f} {width / 2:.0f} {borders[0] - 40:.0f} -20 "
    for colour, thickness in ("#1D5A58", 30), ("#4EC4C8", 22):
        yield (
            f'<path d="{river}{borders[0] - 10:.0f}" fill="none" stroke="{colour}" '
            f'stroke-width="{thickness * chart.scale:.0f}"/>'
        )


def _scenery(chart: Chart) -> Iterator[str]:
    """Put a landmark behind each boss, and trees wherever they hide nothing."""
    width, scale, borders = chart.land.width, chart.scale, _borders(chart)
    things = [
        (y - 18 * scale, width - 34 * scale if x > width / 2 else 40 * scale, name, size)
        for (x, y), (name, size) in zip(chart.bosses, LANDMARKS, strict=True)
    ]
    taken = [card.inflate(8, 0) for card in chart.cards]
    taken += [Rect(x - 36 * scale, y - 60 * scale, 72 * scale, 64 * scale) for y, x, _, _ in things]
    taken += [Rect(x - 9, y - 9, 18, 18) for leg in range(6) for x, y in chart.road.paces(leg, 12)]
    taken += [Rect(x - 24, y - 30, 48, 40) for x, y in (*chart.bosses, *chart.road.stops)]
    for number in range(160):
        x = width * (number * 0.618 % 1)
        y = borders[-1] + 14 + (chart.land.bottom - borders[-1] - 14) * number / 160
        plot = Rect(x - 20 * scale, y - 22 * scale, 40 * scale, 24 * scale)
        if plot.collidelist(taken) < 0:
            plants = REGIONS[sum(y < border for border in borders)][1]
            name = plants[number % len(plants)]
            things.append((y, x, name, (0.5 if name == "bamboo" else 0.72) + 0.1 * sin(number)))
            taken.append(plot)
    for y, x, name, size in sorted(things):
        placing = f"translate({x:.0f} {y:.0f}) scale({size * scale:.2f})"
        yield f'<use href="#{name}" transform="{placing}"/>'
