"""A stage on the map: its marker, its boss and its card."""

from collections.abc import Callable
from functools import cache

from pentacade.games.ninja.journey import Standing
from pentacade.games.ninja.scene import bosses
from pentacade.games.ninja.scene.campaign import badges
from pentacade.games.ninja.scene.hud import clock_face
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art, svg
from pentacade.kit.theme import (
    BOLD,
    CREAM,
    HEADING,
    INK,
    LANTERN,
    LILAC,
    MINT,
    SLATE,
    WHITE,
    Colour,
    Point,
    Rect,
    mix,
)
from pentacade.kit.widgets import Hotspot

UNWON = "#6A58AE"
BOSS_SIZE = 0.5


@cache
def _marker(colour: Colour, rim: bool) -> Art:
    ring = f'<ellipse cy="3" rx="42" ry="28" fill="{INK}"/>' if rim else ""
    return svg(
        f'{ring}<ellipse cy="6" rx="34" ry="20" fill="{mix(colour, INK, 0.4)}"/>'
        f'<ellipse rx="34" ry="20" fill="{colour}"/>'
        f'<ellipse cy="-1" rx="26" ry="14" fill="{mix(colour, WHITE, 0.2)}"/>',
        *(-44, -27, 88, 60),
    )


class Stop(Hotspot):
    """Its area is its card, and on a map with room for it the marker too.

    Only the chosen one takes the focus, and the arrows then walk the road.
    """

    def __init__(
        self, standing: Standing, on_press: Callable[[], object], walk: Callable[[int], bool]
    ) -> None:
        super().__init__(Rect(), on_press, sound="toggle")
        self.standing, self._walk = standing, walk
        self.label = standing.stage.name
        self.difficulty = 1
        self.card = Rect()
        self._marker: Point = (0, 0)
        self._boss: Point = (0, 0)
        self._scale = 1.0

    def place(self, card: Rect, marker: Point, boss: Point, scale: float) -> None:
        self.card, self._marker, self._boss, self._scale = card, marker, boss, scale
        self.rect = card.union(Rect(marker, (0, 0)).inflate(68 * scale, 48 * scale))
        self.radius = 12 if self.compact else 16

    def show(self, chosen: bool, difficulty: int) -> None:
        self.checked = self.focusable = chosen
        self.difficulty = difficulty
        best = f". Best time {self._time}" if self._time else ""
        self.description = f"{self.label}. {badges.in_words(self.standing)}{best}"

    @property
    def _time(self) -> str:
        seconds = self.standing.times.get(self.difficulty)
        return clock_face(seconds) if seconds else ""

    def adjust(self, direction: int) -> bool:
        return self._walk(direction)

    def draw_ground(self, canvas: Canvas) -> None:
        """Draw the boss and the marker, which the hero passes in front of."""
        won, scale, (x, y) = self.standing.won, self._scale, self._boss
        boss = bosses.portrait(self.standing.stage.lair.kind, "down" if won else "idle")
        canvas.ground_shadow((x, y), 90 * scale)
        canvas.art(boss, (x, y), BOSS_SIZE * scale, flip=x > self._marker[0])
        if self.checked:
            canvas.glow(self._marker, 100 * scale, LANTERN, 0.7)
        colour = LANTERN if self.checked else MINT if won else UNWON
        canvas.art(_marker(colour, bool(self.checked)), self._marker, scale)
        if not self.checked:
            canvas.icon("ok" if won else "lantern", self._marker, 28 * scale, INK if won else CREAM)

    def draw(self, canvas: Canvas) -> None:
        card = self.card.move(0, 3 * self.sink - 3 * self.hover)
        if self.checked:
            canvas.card(card, radius=self.radius)
        else:
            canvas.panel(card, self.radius)
        size, edge = (14, 6) if self.compact else (20, 10)
        at, room = (card.centerx, card.top + card.height * 0.28), card.width - 2 * edge
        colour = INK if self.checked else CREAM
        canvas.text(self.label, at, size, colour, HEADING, align="centre", width=room)
        row = Rect(card.left + edge, card.top + card.height * 0.46, room, card.height * 0.44)
        if self.standing.played:
            self._draw_earnings(canvas, row)
        else:
            colour, small = SLATE if self.checked else LILAC, canvas.layout.smallest_text
            canvas.text("Not played yet", row.center, small, colour, BOLD, align="centre")

    def _draw_earnings(self, canvas: Canvas, row: Rect) -> None:
        part, size = row.width * 0.36, canvas.layout.smallest_text
        badges.draw_medals(canvas, Rect(row.topleft, (part, row.height)), self.standing)
        scrolls = Rect(row.left + part + 4, row.top, part - 4, row.height)
        badges.draw_scrolls(canvas, scrolls, self.standing.scrolls)
        colour, room = INK if self.checked else LANTERN, row.right - scrolls.right - 2
        at = row.right - room / 2, row.centery
        canvas.text(self._time or "–", at, size, colour, HEADING, align="centre", width=room)

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.focus_ring(self.card, self.radius, self.glow)
