"""Those whom a person plays against: a ladder of computers, and a tally with each other person."""

from collections.abc import Iterator
from functools import partial

from pentacade.career.head_to_head import Tally, head_to_head
from pentacade.career.ribbons import book_of, ladder_of
from pentacade.core.players import Player
from pentacade.core.ribbons import Rung
from pentacade.core.words import plural
from pentacade.kit.canvas import Canvas
from pentacade.kit.faces import Look
from pentacade.kit.layout import across, down
from pentacade.kit.theme import BOLD, CREAM, HEADING, INK, LANTERN, LILAC, NIGHT, PLUM, Rect, mix
from pentacade.kit.widgets import Hotspot, Widget
from pentacade.pages.records.tab import Tab, draw_nothing_yet

NARROWEST = 48  # Of a step, in shares of the width.
NO_RIVALS = "Play a game with someone here, and I will keep your tally."


def _wins(count: int) -> str:
    return plural(count, "win") if count else "Play"


class RivalsTab(Tab):
    """A press on any rung starts a game against it: none is locked."""

    title, icon, paged = "Rivals", "robot", True

    def fill(self) -> Iterator[Widget]:
        yield from self.game_picker()
        layout, small = self.app.layout, self.app.layout.smallest_text
        self.ladder = ladder_of(self.store, self.name, self.game)
        self._look, shares = self.look_of(self.name), (max(4, len(self.ladder) - 1), 3)
        halves = down(self.area, 2, 6) if layout.upright else across(self.area, shares)
        self._ladder_panel, self._tally_panel = halves
        self._highest = next((rung for rung, wins in reversed(self.ladder) if wins), None)
        room = self._room_in(self._ladder_panel)
        room.height -= small * (1.6 if layout.upright and len(self._terms) < 50 else 2.9)
        self._stairs = room
        measure = self.app.frames.canvas().text_width
        widths = [max(NARROWEST, measure(rung.name, 14, HEADING) + 4) for rung, _ in self.ladder]
        for place, cell in enumerate(across(room, widths, 3)):
            rung, wins = self.ladder[place]
            step = Hotspot(cell, partial(self._meet, rung), partial(self._draw_step, place))
            step.description = f"Play {rung.name}: {plural(wins, 'win')} so far"
            step.sound = "press"
            yield step
        tallies, room = head_to_head(self.store, self.name), self._room_in(self._tally_panel)
        pitch = small * 3.2 if self.compact else 72
        if len(tallies) * pitch > room.height:
            room = self.place_turner(room)
        count = max(1, int(room.height // pitch))
        self.tallies, self._rows = self.page_of(tallies, count), down(room, count, 4)
        self._here = {t.rival: t for t in head_to_head(self.store, self.name, self.game.id)}
        self._looks = {tally.rival: self.look_of(tally.rival) for tally in self.tallies}

    def _room_in(self, panel: Rect) -> Rect:
        """Return what lies under a panel's heading."""
        room, heading = (
            panel.inflate(-2 * self.padding, -2 * self.padding),
            26 if self.compact else 40,
        )
        return Rect(room.left, room.top + heading, room.width, room.height - heading)

    @property
    def _terms(self) -> str:
        return book_of(self.game.id).ladder_terms

    def _meet(self, rung: Rung) -> None:
        rivals = [Player("", rung.strategy)] if rung.strategy else []
        self.navigator.play(self.game, rung.options, [Player(self.name), *rivals])

    def _in_this_game(self, tally: Tally) -> str:
        here = self._here.get(tally.rival)
        return f"{self.game.title} {here.ahead}–{here.behind}" if here else ""

    def describe(self) -> str:
        beaten = ", ".join(rung.name for rung, wins in self.ladder if wins) or "nobody yet"
        tallies = [
            f"Against {t.rival}, in all games: ahead in {t.ahead}, behind in {t.behind}, "
            f"level in {t.level}."
            for t in self.tallies
        ]
        ladder = f"{self.game.title}'s ladder. {self._terms} You have beaten {beaten}."
        return " ".join([ladder, *(tallies or [NO_RIVALS])])

    def draw(self, canvas: Canvas) -> None:
        small, stairs = canvas.layout.smallest_text, self._stairs
        for panel, title in (self._ladder_panel, "The ladder"), (self._tally_panel, "Head to head"):
            canvas.panel(panel)
            at = panel.left + self.padding + 6, panel.top + self.padding + small * 0.9
            canvas.text(title, at, small + 5, font=HEADING)
        foot = stairs.left, stairs.bottom, stairs.width, self._ladder_panel.bottom - stairs.bottom
        canvas.paragraph(self._terms, foot, small, LILAC, align="centre", valign="middle")
        if not self.tallies:
            draw_nothing_yet(canvas, self._room_in(self._tally_panel), NO_RIVALS)
        for tally, row in zip(self.tallies, self._rows, strict=False):
            self._draw_tally(canvas, row, tally)

    def _draw_step(self, place: int, canvas: Canvas, spot: Hotspot) -> None:
        """Draw a rung as a step. The person stands on the highest that they have beaten."""
        (rung, wins), area, small = self.ladder[place], spot.rect, canvas.layout.smallest_text
        radius, lowest = min(small * 2, area.height * 0.17), small * 3.4
        rise = (area.height - 2 * radius - lowest - 2) * place / max(1, len(self.ladder) - 1)
        block = Rect(area.left, area.bottom - lowest - rise, area.width, lowest + rise)
        fill, ink = (self.game.accent, INK) if wins else (PLUM, CREAM)
        top = mix(fill, CREAM, 0.1 + 0.2 * spot.hover)
        canvas.box(block, top, 10, lower=mix(fill, NIGHT, 0.15))
        (x, y), room = block.midtop, block.width - 2
        canvas.text(rung.name, (x, y + small), small + 3, ink, HEADING, align="centre", width=room)
        colour = INK if wins else LANTERN
        canvas.text(
            _wins(wins), (x, y + small * 2.3), small, colour, BOLD, align="centre", width=room
        )
        centre = x, y - radius - 1
        if rung is self._highest:
            canvas.glow(centre, radius * 2)
            canvas.face(self._look, centre, radius)
        else:
            icon = "ok" if wins else "robot" if rung.strategy else "target"
            canvas.icon(icon, centre, radius * 1.8, LANTERN if wins else LILAC)

    def _draw_tally(self, canvas: Canvas, row: Rect, tally: Tally) -> None:
        small, look, y = canvas.layout.smallest_text, self._looks[tally.rival], row.centery
        radius = min(row.height / 2 - 5, small * 1.4)
        canvas.well(row)
        canvas.face(look, (row.left + radius + 6, y), radius)
        left, right, upper = row.left + 2 * radius + 14, row.right - 12, y - small * 0.66
        words = f"You {tally.ahead}–{tally.behind}"
        score = canvas.text(words, (right, upper), small + 4, LANTERN, HEADING, align="right")
        canvas.name(tally.rival, (left, upper), small + 3, CREAM, score.left - left - 6)
        lower = y + small * 0.72
        here = canvas.text(self._in_this_game(tally), (right, lower), small, LILAC, align="right")
        bar = Rect(left, lower - 4, here.left - left - 8 * bool(here.width), 8)
        _draw_shares(canvas, bar, tally, self._look, look)


def _draw_shares(canvas: Canvas, bar: Rect, tally: Tally, ours: Look, theirs: Look) -> None:
    parts = (tally.ahead, ours.colour), (tally.level, PLUM), (tally.behind, theirs.colour)
    shown = [(count, colour) for count, colour in parts if count]
    areas = across(bar, [count for count, _ in shown], 3)
    for (_, colour), area in zip(shown, areas, strict=True):
        canvas.box(area, colour, 4)
