"""Medals, scrolls and coins, as pictures and in words."""

from typing import NamedTuple

from pentacade.core.words import plural
from pentacade.games.ninja.game import ROAD
from pentacade.games.ninja.journey import HIDDEN, Journey, Standing, time_limits
from pentacade.games.ninja.scene.artwork import piece
from pentacade.games.ninja.scene.hud import clock_face
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import across
from pentacade.kit.pictures import Art
from pentacade.kit.theme import CREAM, DUSK, HEADING, Rect


class Medal(NamedTuple):
    """One of a stage's three, earned or not."""

    picture: str
    earned: bool
    title: str
    remark: str  # What it takes, or what would better it.
    difficulty: int = 0  # The highest at which it was earned, if that matters.

    @property
    def art(self) -> Art:
        return piece(self.picture, "medals")

    @property
    def spoken(self) -> str:
        return self.title.lower() + f" at difficulty {self.difficulty}" * bool(self.difficulty)


def medals_of(standing: Standing) -> tuple[Medal, Medal, Medal]:
    """Return the medals for time, for scrolls and for no damage."""
    metal, limits = standing.metal, time_limits(standing.stage)
    gold, silver = (f"{name.capitalize()}: {clock_face(most)}" for name, most in limits.items())
    level = standing.metal_at
    aim = {None: gold, "bronze": silver, "silver": gold, "gold": f"Difficulty {level}"}
    scrolls, unhurt = standing.has_all_scrolls, standing.unhurt_at
    found = f"{len(standing.scrolls)} of {HIDDEN}"
    return (
        Medal(metal or "no-time", bool(metal), (metal or "time").capitalize(), aim[metal], level),
        Medal("scrolls" if scrolls else "no-scrolls", scrolls, "Scrolls", found),
        Medal(
            "unhurt" if unhurt else "no-unhurt",
            bool(unhurt),
            "No damage",
            f"Difficulty {unhurt}" if unhurt else "Not yet",
            unhurt,
        ),
    )


def in_words(standing: Standing) -> str:
    """Say what a stage's card shows."""
    if not standing.played:
        return "Not played yet"
    if not standing.stage.number:
        return "Won" if standing.won else "Not won yet"
    medals = [medal.spoken for medal in medals_of(standing) if medal.earned]
    return (
        f"{'Won' if standing.won else 'Not won yet'}. Medals: {', '.join(medals) or 'none'}. "
        f"{plural(len(standing.scrolls), 'scroll')}, {plural(standing.coins, 'coin')}"
    )


def draw_medals(canvas: Canvas, area: Rect, standing: Standing) -> None:
    """Draw a stage's three medals in a row."""
    for medal, cell in zip(medals_of(standing), across(area, 3, 0), strict=True):
        canvas.art_in(medal.art, cell)


def draw_scrolls(canvas: Canvas, area: Rect, found: frozenset[int]) -> None:
    """Draw a stage's scrolls in the order in which they are hidden, so that a gap is a clue."""
    for place, cell in enumerate(across(area, HIDDEN, 1)):
        canvas.art_in(piece("scroll-found" if place in found else "scroll-missing"), cell)


def totals(journey: Journey) -> tuple[str, str, str]:
    """Count a person's medals, scrolls and coins."""
    stops = journey.stops.values()
    return (
        f"{sum(stop.medals for stop in stops)} of {3 * len(ROAD)}",
        f"{sum(len(stop.scrolls) for stop in stops)} of {HIDDEN * len(ROAD)}",
        str(sum(stop.coins for stop in stops)),
    )


def draw_totals(canvas: Canvas, area: Rect, journey: Journey) -> None:
    """Draw the three counts on a lozenge."""
    compact = canvas.layout.compact
    pictures = piece("gold", "medals"), piece("scroll-found"), piece("coin-0")
    size, side = (15, 22) if compact else (21, 32)
    canvas.box(area, DUSK, area.height / 2)
    cells = across(area.inflate(-16 if compact else -28, -10), (6, 6, 5), 2)
    for art, count, cell in zip(pictures, totals(journey), cells, strict=True):
        canvas.art_in(art, (cell.left, cell.top, side, cell.height))
        at, words = (cell.left + side + size / 4, cell.centery), count
        if compact:
            words = count.replace(" of ", "/")
        canvas.text(words, at, size, CREAM, HEADING, width=cell.right - at[0])
