"""The table of a cup: a row for each person, and a column for each event."""

from collections.abc import Mapping

from pentacade.career.cup import words
from pentacade.career.cup.standings import Cup, Event, Standing
from pentacade.kit.canvas import Canvas
from pentacade.kit.faces import Look
from pentacade.kit.geometry import lerp
from pentacade.kit.layout import Layout, across, down
from pentacade.kit.theme import (
    BOLD,
    CREAM,
    FADED,
    HEADING,
    INK,
    LANTERN,
    LILAC,
    MINT,
    SLATE,
    Rect,
    mix,
)
from pentacade.pages.cup.dressing import CROWN, TROPHY, dashed_box, draw_emblem

ROW_FILL, GOLD_FILL = "#3B3172", "#FFE6A8"
UP, UP_ON_CREAM, DOWN, DOWN_ON_CREAM = MINT, "#17695C", "#FFA3A3", "#A52B3B"
TALLEST_ROW, TALLEST_COMPACT_ROW = 104, 58


class Table:
    """Shows the cup as `standings` had it, sliding from the order and totals of the time before."""

    def __init__(self, cup: Cup, looks: Mapping[str, Look]) -> None:
        self.cup, self._looks = cup, looks
        self._lines, self._headline = cup.standings, words.headline(cup)
        self._points = [event.points for event in cup.events]
        self._places = [event.places for event in cup.events]
        turn = cup.next_turn
        self._next = turn.number if turn else None
        self._before = {line.name: (row, line.total) for row, line in enumerate(self._lines)}

    def follow(self, earlier: "Table") -> None:
        self._before |= {line.name: (row, line.total) for row, line in enumerate(earlier._lines)}

    def height_in(self, layout: Layout) -> float:
        """Return the height that it can use in a compact layout."""
        return self._head_height(layout) + TALLEST_COMPACT_ROW * len(self._lines) + 4

    @staticmethod
    def _head_height(layout: Layout) -> float:
        return (92 if layout.upright else 56) if layout.compact else 110

    def arrange(self, layout: Layout, area: Rect) -> None:
        self.area, self._small = area, layout.compact
        pad, gap = (6, 4) if layout.compact else (14, 8)
        inner, head = area.inflate(-2 * pad, 0), self._head_height(layout)
        self._head = Rect(inner.topleft, (inner.width, head))
        tallest = TALLEST_COMPACT_ROW if layout.compact else TALLEST_ROW
        height = min(area.height - head - pad, tallest * len(self._lines))
        self._rows = down(
            (inner.left, self._head.bottom, inner.width, height), len(self._lines), gap
        )
        total = 46 if layout.compact else 108
        names = (128 if layout.upright else 176) if layout.compact else 240
        width = inner.width - names - total
        self._names = Rect(inner.left, 0, names, 0)
        self._columns = across((inner.left + names, 0, width, 0), len(self.cup.events), 0)
        self._total = Rect(inner.right - total, 0, total, 0)
        stacked = layout.upright
        self._title = Rect(inner.left, area.top + 4, inner.width if stacked else names, 52)
        if not layout.compact:
            self._title = Rect(inner.left, area.top + 8, names + 4, 96)

    def draw(self, canvas: Canvas, settled: float = 1.0) -> None:
        canvas.panel(self.area, 16 if self._small else 22)
        self._draw_title(canvas)
        self._draw_heads(canvas)
        for row, line in reversed([*enumerate(self._lines)]):
            old_row, old_total = self._before[line.name]
            area = self._rows[row].copy()
            area.top = lerp(self._rows[old_row].top, area.top, settled)
            self._draw_row(canvas, line, area, round(lerp(old_total, line.total, settled)))

    def _draw_title(self, canvas: Canvas) -> None:
        area, (first, second) = self._title, self._headline
        picture = Rect(area.topleft, (area.height, area.height))
        canvas.glow(picture.center, area.height * 0.7, LANTERN, 0.4)
        canvas.art_in(TROPHY, picture.inflate(-6, -6))
        left, y = picture.right + 4, area.centery
        room, (large, small) = area.right - left, (20, 14) if self._small else (28, 20)
        if canvas.text_width(first, large * 0.72, HEADING) > room:
            first = "Winner!" if self.cup.finished else "In the lead"  # The crown says who.
        canvas.text(first, (left, y - large * 0.45), large, LANTERN, HEADING, width=room)
        canvas.text(second, (left, y + small * 0.85), small, LILAC, width=room)

    def _draw_heads(self, canvas: Canvas) -> None:
        bottom = self._head.bottom
        for event, column in zip(self.cup.events, self._columns, strict=True):
            game = event.game
            if self._small:
                draw_emblem(canvas, game, (column.left, bottom - 36, column.width, 32))
                continue
            draw_emblem(canvas, game, (column.left, self._head.top + 12, column.width, 52))
            area = column.left - 6, bottom - 48, column.width + 12, 46
            canvas.paragraph(
                game.title, area, 18, game.accent, BOLD, align="centre", valign="middle"
            )
        at = self._total.centerx, bottom - (18 if self._small else 28)
        canvas.text("Total", at, 14 if self._small else 24, CREAM, HEADING, align="centre")

    def _draw_row(self, canvas: Canvas, line: Standing, row: Rect, total: int) -> None:
        leads, radius = line.place == 1 and bool(self.cup.done), 12 if self._small else 18
        if leads:
            canvas.box(row.move(0, 3), mix(GOLD_FILL, "#8A5A1E", 0.35), radius)
        canvas.box(row, CREAM if leads else ROW_FILL, radius, lower=GOLD_FILL if leads else None)
        size = min(row.height / 2 - 3, 19 if self._small else 32)
        centre = row.left + size + (3 if self._small else 10), row.centery
        canvas.face(self._looks[line.name], centre, size)
        if leads:
            canvas.art(
                CROWN, (centre[0] - size * 0.72, centre[1] - size * 0.8), size / 34, angle=-28
            )
        left = centre[0] + size + (5 if self._small else 12)
        self._draw_name(
            canvas, line, Rect(left, row.top, self._names.right - left, row.height), leads
        )
        height = min(row.height - 10, 34 if self._small else 46)
        for number, column in enumerate(self._columns):
            cell = Rect(0, 0, min(column.width - 3, 68), height)
            cell.center = column.centerx, row.centery
            self._draw_cell(canvas, number, line.name, cell, leads)
        well = Rect(self._total.left, row.top, self._total.width, row.height)
        well = well.inflate(-6 if self._small else -24, -max(8, row.height - height - 10))
        canvas.box(well, INK, radius - 3)
        colour, size = LANTERN if leads else CREAM, min(well.height * 0.7, well.width * 0.6)
        canvas.text(str(total), well.center, size, colour, HEADING, align="centre")

    def _draw_name(self, canvas: Canvas, line: Standing, area: Rect, leads: bool) -> None:
        large, small = (16, 14) if self._small else (24 if area.height > 56 else 20, 18)
        lift = large * 0.5 if self.cup.done else 0
        at = area.left, area.centery - lift
        font = BOLD if self._small else HEADING
        canvas.name(line.name, at, large, INK if leads else CREAM, area.width, font)
        if not self.cup.done:
            return
        y, ordinal = area.centery + large * 0.6, words.ORDINALS[line.place - 1]
        left = canvas.text(ordinal, (area.left, y), small, SLATE if leads else LILAC, BOLD).right
        if line.climb:
            way, colours = (
                ("Up", (UP, UP_ON_CREAM)) if line.climb > 0 else ("Down", (DOWN, DOWN_ON_CREAM))
            )
            canvas.icon(way.lower(), (left + small, y), small, colours[leads])
            said = f"{'' if self._small else way} {abs(line.climb)}".strip()
            canvas.text(said, (left + small * 1.7, y), small, colours[leads])

    def _draw_cell(self, canvas: Canvas, number: int, name: str, cell: Rect, leads: bool) -> None:
        event, size = self.cup.events[number], 19 if self._small else 28
        if event.finished and self._places[number][name] == 1:
            self._draw_win(canvas, event, self._points[number][name], cell, leads)
        elif event.finished:
            points = str(self._points[number][name])
            canvas.text(points, cell.center, size, INK if leads else CREAM, HEADING, align="centre")
        elif number == self._next:
            colour = mix(event.game.accent, INK, 0.5) if leads else event.game.accent
            canvas.art(
                dashed_box(round(cell.width) - 3, round(cell.height) - 2, colour), cell.center
            )
            if name in event.results:
                canvas.icon("ok", cell.center, size, colour)
            else:
                canvas.text("?", cell.center, size * 0.85, colour, HEADING, align="centre")
        else:
            dash = Rect(0, 0, size * 0.7, 4)
            dash.center = cell.center
            canvas.box(dash, SLATE if leads else FADED, 2)

    def _draw_win(self, canvas: Canvas, event: Event, points: int, cell: Rect, leads: bool) -> None:
        canvas.box(cell, event.game.accent, cell.height * 0.28, outline=INK if leads else None)
        size, (x, y) = 19 if self._small else 28, cell.center
        if cell.width > 2 * size:
            canvas.icon("star", (x - size * 0.45, y), size * 0.8, INK)
            x += size * 0.45
        canvas.text(str(points), (x, y), size, INK, HEADING, align="centre")
