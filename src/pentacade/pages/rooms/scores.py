"""A challenge's live scoreboard. On a projector it shows all forty at once."""

from pentacade.core.errors import PentacadeError
from pentacade.core.words import listed, printable
from pentacade.kit.canvas import OWL, OWL_SMILING, Canvas
from pentacade.kit.layout import TARGET, UNDER_THE_LIGHTS, Layout, across
from pentacade.kit.painter import Align
from pentacade.kit.scene import Scene
from pentacade.kit.theme import CREAM, HEADING, INK, LANTERN, LILAC, SOUNDS, Rect
from pentacade.kit.widgets import PRIMARY, SECONDARY, PageTurner, TopBar
from pentacade.pages.rooms import standings
from pentacade.pages.rooms.actions import ActionRow, Offer
from pentacade.pages.rooms.menus import Reactions
from pentacade.pages.rooms.ticket import draw_ticket, spelt
from pentacade.pages.rooms.visit import Visit
from pentacade.rooms.messages import Standing, Status
from pentacade.rooms.scoreboard import csv_text

# The wide layout
BOARD, BESIDE_TICKET = Rect(16, 80, 1248, 566), Rect(540, 104, 716, 526)
TICKET, SPEECH = Rect(24, 104, 496, 290), Rect(170, 430, 350, 170)
FOOT = Rect(24, 654, 1232, 56)
ONE_COLUMN, TWO_COLUMNS = 10, 24  # The most players for each.
TALLEST_ROW, ROOMY_ROW, COMPACT_ROW, ROW_GAP = 66, 54, 38, 3
MOST_NAMED = 2  # winners
LEGEND = "A bulb marks help."


class Scores(Scene):
    """A compact layout turns pages, and opens at this device's own row."""

    music = SOUNDS / "theme.tune"

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.app)
        self.visit, game = visit, visit.game
        self.bar = TopBar(self, game.title, accent=game.accent, on_back=visit.ways.room)
        if visit.client.me:
            self.bar.add("React", "speech", lambda: self.app.push(Reactions(visit)))
        self._turner, self._actions = PageTurner(self, self._turned), ActionRow(self)
        self._shown: object = None
        self._follows_me, self._celebrated = True, self._is_final

    @property
    def _is_final(self) -> bool:
        board = self.visit.client.scoreboard
        return board is not None and board.final and not self.visit.playing

    def on_show(self) -> None:
        self._refresh()

    def update(self, seconds: float) -> None:
        if self._shown != self.visit.news:
            self._refresh()

    def _refresh(self) -> None:
        visit = self.visit
        self._shown, self._rows = visit.news, visit.standings
        known, theirs = visit.looks, self.app.looks([row.player for row in self._rows])
        self._looks = {row.member: look for row, look in zip(self._rows, theirs, strict=True)}
        self._looks |= known
        self.bar.subtitle = f"Room {visit.client.link.code} · Round {visit.state.round}"
        self._actions.offer(self._offers())
        if self._is_final and not self._celebrated:
            self._celebrated = True
            self.app.announce(self._headline)
            self.app.play("fanfare")
            self.particles.confetti()
        self.arrange(self.app.layout)
        self.redraw()

    def _offers(self) -> list[Offer]:
        visit, is_host = self.visit, self.visit.client.is_host
        if not self._is_final:
            offers = [Offer("End round", "cross", visit.ask_to_end)] * is_host
            offers += [Offer("Play on", "next", visit.ways.game, PRIMARY)] * visit.has_game
            return offers or [Offer("Waiting", "clock", None)]
        return [
            Offer("Save CSV", "file", self._save),
            *[Offer("Results", "chart", visit.ways.results, SECONDARY)] * visit.has_results,
            *[Offer("Next round", "play", visit.start, PRIMARY)] * is_host,
        ]

    def _save(self) -> None:
        visit, board = self.visit, self.visit.client.scoreboard
        assert board is not None
        name = f"{visit.game.id}-{visit.client.link.code}-round-{board.round}.csv"
        try:
            place = self.app.platform.files.keep(name, csv_text(board).encode())
            self.app.toast(f"The scores are saved: {printable(place)}")
        except PentacadeError as error:
            self.app.toast(str(error))

    def _turned(self, page: int) -> None:
        self._follows_me = False

    def on_scroll(self, steps: int) -> None:
        self._turner.turn(1 if steps > 0 else -1)

    def arrange(self, layout: Layout) -> None:
        count, small = len(self.visit.standings), layout.smallest_text
        if layout.compact:
            (x, _, width, _), foot, top = layout.body, layout.actions, UNDER_THE_LIGHTS
            self._title = Rect(x, top, width, 34)
            self._panel = Rect(x, top + 36, width, foot.top - top - 44)
            columns, height = 1 if layout.upright or count <= 4 else 2, float(COMPACT_ROW)
        else:
            self._panel = BESIDE_TICKET if count <= ONE_COLUMN else BOARD
            self._title, foot = across(FOOT, (5, 7))
            columns = 1 + (count > ONE_COLUMN) + (count > TWO_COLUMNS)
        room = self._panel.inflate(-small, -small * 2.5).move(0, small * 0.75)
        if not layout.compact:
            height = min(TALLEST_ROW, room.height / max(1, -(-count // columns)))
        elif count > columns * (room.height // height):
            room.height -= TARGET + 2
        else:
            height = min(ROOMY_ROW, room.height / max(1, -(-count // columns)))
        self._turner.place((room.left, room.bottom + 4, room.width, TARGET))
        each = min(int(room.height / height + 0.01), max(1, -(-count // columns)))
        self._cells = [
            Rect(column.left, column.top + height * row, column.width, height - ROW_GAP)
            for column in across(room, columns, small * 0.7)
            for row in range(each)
        ]
        self._turner.count = -(-count // len(self._cells))
        for place, row in enumerate(self.visit.standings if self._follows_me else ()):
            if self.visit.is_me(row.member):
                self._turner.page = place // len(self._cells)
        self._actions.arrange(foot)

    @property
    def _page(self) -> tuple[Standing, ...]:
        return self._rows[self._turner.page * len(self._cells) :][: len(self._cells)]

    @property
    def _headline(self) -> str:
        if not self._is_final:
            done = sum(row.status is not Status.PLAYING for row in self._rows)
            return f"{done} of {len(self._rows)} finished"
        winners = [row.player.name for row in self._rows if row.place == 1]
        if len(winners) > MOST_NAMED:
            return f"{len(winners)} share first place!"
        return f"{listed(winners)} win{'s' * (len(winners) == 1)}!" if winners else "Nobody won"

    def describe(self) -> str:
        rows = "; ".join(standings.spoken(self.visit.game, row) for row in self._rows)
        return f"{self._headline.rstrip('!')}. {rows}. Code: {spelt(self.visit.client.link.code)}."

    def draw(self, canvas: Canvas) -> None:
        visit, compact = self.visit, canvas.layout.compact
        canvas.backdrop()
        canvas.panel(self._panel)
        colour, title = LANTERN if self._is_final else CREAM, self._title
        at, size = (title.center, 24) if compact else (title.midleft, 36)
        align: Align = "centre" if compact else "left"
        canvas.text(self._headline, at, size, colour, HEADING, align=align, width=title.width)
        if self._panel is BESIDE_TICKET:
            self._draw_side(canvas)
        for row, cell in zip(self._page, self._cells, strict=False):
            if cell.top == self._cells[0].top:
                standings.draw_headings(canvas, visit.game, cell)
            look = self._looks[row.member]
            standings.draw_row(canvas, visit.game, row, look, cell, visit.is_me(row.member))
        if any(row.helped for row in self._page):
            first, small = self._cells[0], canvas.layout.smallest_text
            canvas.text(LEGEND, (first.left + 8, first.top - small * 0.75), small, LILAC)

    def _draw_side(self, canvas: Canvas) -> None:
        draw_ticket(canvas, self.visit.client.link, TICKET)
        canvas.art(OWL_SMILING if self._is_final else OWL, (88, 626), 0.9)
        canvas.bubble(SPEECH, (SPEECH.left - 20, SPEECH.top + 100))
        words = "Everyone has the same luck, so only your choices set you apart."
        canvas.paragraph(words, SPEECH.inflate(-44, -20), 24, INK, valign="middle")
