"""The end of a cup: the podium fills from the last place to the first."""

from collections.abc import Mapping
from pathlib import Path

from pentacade.career.cup import words
from pentacade.career.cup.standings import Cup, Standing
from pentacade.core.words import plural
from pentacade.kit.canvas import Canvas
from pentacade.kit.faces import Look
from pentacade.kit.layout import Layout, across
from pentacade.kit.motion import LINEAR, OVERSHOOT
from pentacade.kit.scene import Scene
from pentacade.kit.theme import BOLD, CREAM, HEADING, INK, LANTERN, LILAC, WHITE, Rect, mix
from pentacade.kit.widgets import PRIMARY, Button, TopBar
from pentacade.pages.cup.dressing import (
    CROWN,
    MEDALS,
    RAYS,
    TROPHY,
    draw_emblem,
    draw_fairground,
)
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.stall import draw_stall

MARCH = Path(__file__).parent / "sounds" / "ceremony.tune"
SUSPENSE = 4.2  # seconds: the drums at the start of the march
RISE = 0.5  # seconds for a step of the podium to come up
HEIGHTS = (1.0, 0.84, 0.72)  # Of the steps, by place.
TALLEST = 1.25  # The podium's height, for its width.
STALL_ROOM = 230
PODIUM = 3  # people, unless more share its places


class Ceremony(Scene):
    """Any key or tap skips to the end."""

    def __init__(self, navigator: Navigator, cup: Cup, looks: Mapping[str, Look]) -> None:
        super().__init__(navigator.app)
        self.cup, self._looks, self._lines = cup, looks, cup.standings
        self._stepped = [line for line in self._lines if line.place <= PODIUM]
        self._others = self._lines[len(self._stepped) :]
        self.headline, self._cheer = words.verdict(cup)
        self._clock = self.motion.tween(0, SUSPENSE + RISE, SUSPENSE + RISE, LINEAR)
        self.motion.after(SUSPENSE, self._crown)
        TopBar(self, words.TITLE, "Ceremony", on_back=navigator.back)
        self._buttons = [
            self.add(Button(Rect(), "Standings", navigator.back, icon="chart", shortcut="S")),
            self.add(
                Button(Rect(), "Lobby", navigator.lobby, style=PRIMARY, icon="home", shortcut="L")
            ),
        ]
        self._begun = False

    def on_show(self) -> None:
        if not self._begun:
            self._begun = True
            self.app.speaker.music(MARCH, loop=False)

    def _crown(self) -> None:
        self.app.announce(self.describe())
        self.particles.confetti(200)

    def on_input(self) -> None:
        self.motion.skip()

    def describe(self) -> str:
        return f"{self.headline} {self._cheer} {words.table(self.cup)}"

    def arrange(self, layout: Layout) -> None:
        body, sideways = layout.body, layout.compact and not layout.upright
        self._unit = unit = 0.6 if layout.compact else 1.0
        actions = layout.actions
        if sideways:
            body, side = across(body, (5, 3))
            actions = Rect(side.left, actions.top, side.width, actions.height)
        elif not layout.compact:
            actions = Rect(body.centerx - 260, actions.top, 520, actions.height)
        for button, area in zip(self._buttons, across(actions, 2, layout.margin), strict=True):
            button.rect, button.size = area, 20 if layout.compact else 26
        rest = 0 if not self._others else 30 * len(self._others) + 12 if layout.compact else 52
        column = side if sideways else body
        self._rest = Rect(column.left, actions.top - 12 - rest, column.width, rest)
        self._title = Rect(
            column.left,
            column.top + 12,
            column.width,
            110 if sideways else 96 * unit + 16 * layout.compact,
        )
        top, foot = (
            (body.top + 12, body.bottom) if sideways else (self._title.bottom, self._rest.top - 6)
        )
        width = min(body.width, 250 * len(self._stepped))
        top = max(top, foot - width * TALLEST)
        self._podium = Rect(body.centerx - width / 2, top, width, foot - top)

    def draw(self, canvas: Canvas) -> None:
        draw_fairground(canvas)
        clock, area = self._clock.value, self._podium
        lit = min(1.0, max(0.0, (clock - SUSPENSE) / RISE))
        self._draw_stalls(canvas)
        beams = area.centerx, area.top + area.height * 0.36
        canvas.art(RAYS, beams, round(min(area.height * 0.8, area.width * 0.6) / 100, 1), alpha=lit)
        canvas.glow(area.center, min(area.size) * 0.75, LANTERN, 0.2 + 0.35 * lit)
        lines = self._stepped
        middle_first = [*reversed(lines[1::2]), *lines[::2]]
        for line, column in zip(middle_first, across(area, len(lines), 4), strict=True):
            start = SUSPENSE * (PODIUM + 1 - line.place) / PODIUM
            self._draw_step(canvas, line, column, min(1.0, max(0.0, (clock - start) / RISE)))
        self._draw_title(canvas, crowned=clock >= SUSPENSE)
        self._draw_others(canvas)

    def _draw_stalls(self, canvas: Canvas) -> None:
        """Stand the cup's first and last stalls on either side, if there is room."""
        area = self._podium
        if area.left > STALL_ROOM:
            first, last = self.cup.events[0].game, self.cup.events[-1].game
            for game, x in ((first, area.left / 2), (last, area.right + area.left / 2)):
                canvas.ground_shadow((x, area.bottom), 230)
                draw_stall(canvas, game, (x, area.bottom), 0.8)

    def _draw_title(self, canvas: Canvas, crowned: bool) -> None:
        area, small = self._title, 16 if canvas.layout.compact else 24
        upper = Rect(area.left, area.top, area.width, area.height - small * 1.5)
        headline = self.headline if crowned else "And the cup goes to..."
        size = 54 * self._unit
        canvas.paragraph(headline, upper, size, LANTERN, HEADING, align="centre", valign="middle")
        if crowned:
            at = area.centerx, area.bottom - small * 0.8
            canvas.text(self._cheer, at, small, CREAM, BOLD, align="centre", width=area.width)

    def _draw_step(self, canvas: Canvas, line: Standing, column: Rect, risen: float) -> None:
        compact, colour = canvas.layout.compact, MEDALS[line.place - 1]
        height = column.height * 0.48 * HEIGHTS[line.place - 1]
        step = Rect(column.left, column.bottom - height, column.width, height)
        canvas.shadow(step, 14)
        canvas.box(step, mix(colour, WHITE, 0.15), 14, lower=mix(colour, "#6B3A2A", 0.22))
        canvas.box(
            (step.left, step.top, step.width, 14 * self._unit + 2), mix(colour, WHITE, 0.6), 8
        )
        size = min(height * 0.27, step.width * 0.34)
        x, small, y = step.centerx, 15 if compact else 22, step.top + 10 + height * 0.19
        canvas.text(words.ORDINALS[line.place - 1], (x, y), size, INK, HEADING, align="centre")
        if not risen:
            return
        with canvas.faded(risen):
            points = plural(line.total, "point") if step.width > 80 else str(line.total)
            y += size * 0.5 + small * 0.7
            canvas.text(points, (x, y), small, INK, BOLD, align="centre", width=step.width - 8)
            self._draw_wins(
                canvas,
                line.name,
                Rect(step.left, y + small * 0.7, step.width, step.bottom - y - small * 0.7),
            )
            above = Rect(column.topleft, (column.width, step.top - column.top))
            self._draw_person(canvas, line, above, 1 if self.motion.reduced else OVERSHOOT(risen))

    def _draw_wins(self, canvas: Canvas, name: str, area: Rect) -> None:
        """Show the emblem of each event that a person won."""
        games = [event.game for event in self.cup.events if event.places[name] == 1]
        size = min(area.height - 8, (area.width - 8) / max(1, len(games)), 48)
        for number, game in enumerate(games if size >= 20 else ()):
            spot = Rect(0, 0, size, size)
            spot.center = area.centerx + (number - (len(games) - 1) / 2) * size, area.centery - 2
            canvas.circle(spot.center, size / 2 - 1, "#2F2861")
            draw_emblem(canvas, game, spot.inflate(-size / 4, -size / 4))

    def _draw_person(self, canvas: Canvas, line: Standing, area: Rect, pop: float) -> None:
        champion, small = line.place == 1, 17 if canvas.layout.compact else 26
        radius = min(area.width * 0.4, self._podium.height * (0.15 if champion else 0.125))
        at = area.centerx, area.bottom - small * 0.8
        name = canvas.short_name(line.name, area.width, HEADING) or line.name
        canvas.text(name, at, small, CREAM, HEADING, align="centre", width=area.width, shadow=True)
        x, y = area.centerx, area.bottom - small * 1.6 - radius
        canvas.art(self._looks[line.name].art, (x, y), radius / 32, stretch=(pop, pop))
        if champion:
            canvas.art(CROWN, (x - radius * 0.15, y - radius * 1.16), radius / 40, angle=-10)
            at = x + radius * 0.92, y + radius * 0.42
            canvas.art(TROPHY, at, radius / 92, angle=10, stretch=(pop, pop))

    def _draw_others(self, canvas: Canvas) -> None:
        if not self._others:
            return
        area, count = self._rest, len(self._others)
        if canvas.layout.compact:
            canvas.panel(area, 14)
            cells = [
                Rect(area.left, area.top + 7 + 30 * row, area.width, 30) for row in range(count)
            ]
        else:
            cells = across(
                (area.centerx - 190 * count, area.top, 380 * count, area.height), count, 12
            )
        for line, cell in zip(self._others, cells, strict=True):
            if not canvas.layout.compact:
                canvas.panel(cell, 18)
            size, radius, y = 15 if canvas.layout.compact else 20, cell.height * 0.42, cell.centery
            canvas.text(words.ORDINALS[line.place - 1], (cell.left + 14, y), size, LILAC, HEADING)
            centre = cell.left + 20 + size * 2 + radius, y
            canvas.face(self._looks[line.name], centre, radius)
            points = canvas.text(
                plural(line.total, "point"), (cell.right - 14, y), size, LILAC, align="right"
            )
            left = centre[0] + radius + 8
            canvas.name(line.name, (left, y), size, CREAM, points.left - left - 8)
