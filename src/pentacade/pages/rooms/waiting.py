"""The waiting room, which lies under a room's other pages for as long as the visit lasts."""

from collections.abc import Callable
from functools import lru_cache

from pentacade import catalog
from pentacade.core.words import capitalised, listed, plural
from pentacade.kit.canvas import Canvas
from pentacade.kit.faces import COLOURS
from pentacade.kit.layout import Layout, across
from pentacade.kit.pictures import Art, svg
from pentacade.kit.scene import Scene
from pentacade.kit.theme import CREAM, HEADING, LANTERN, LILAC, SOUNDS, Rect
from pentacade.kit.widgets import PRIMARY, SECONDARY, Button, TopBar
from pentacade.pages.cup.dressing import TROPHY, draw_emblem
from pentacade.pages.parts.stall import STALL_HEIGHT, STALL_WIDTH, draw_stall
from pentacade.pages.rooms.actions import ActionRow, Offer
from pentacade.pages.rooms.layout import places
from pentacade.pages.rooms.menus import Leaving, Reactions
from pentacade.pages.rooms.seats import Seats, status
from pentacade.pages.rooms.ticket import directions, draw_ticket, spelt
from pentacade.pages.rooms.visit import Visit
from pentacade.rooms.cup import run_of, title_of


@lru_cache(maxsize=4)
def _bunting(width: int, height: int) -> Art:
    """Return two swags of small flags."""
    count = 2 * round(width / height / 2)
    pitch, flags = width / count, []
    sag = [height * 0.3 * (1 - (4 * n / count % 2 - 1) ** 2) + 1 for n in range(count + 1)]
    for n in range(count):
        x, tip = n * pitch, (sag[n] + sag[n + 1]) / 2 + height * 0.6
        corners = f"{x + 2},{sag[n]} {x + pitch - 2},{sag[n + 1]} {x + pitch / 2},{tip}"
        flags.append(f'<polygon points="{corners}" fill="{COLOURS[n % 6]}"/>')
    string = " ".join(f"{n * pitch},{y}" for n, y in enumerate(sag))
    flags.append(f'<polyline points="{string}" fill="none" stroke="{LILAC}" stroke-width="1.5"/>')
    return svg("".join(flags), 0, 0, width, height)


class WaitingRoom(Scene):
    """Shows the way in and who has come, and lets the host start."""

    music = SOUNDS / "theme.tune"

    def __init__(self, visit: Visit, take_seat: Callable[[], object]) -> None:
        super().__init__(visit.app)
        self.visit, self._take_seat, self.link = visit, take_seat, str(visit.client.link)
        self.bar = bar = TopBar(self, "Together", on_back=self._leave, on_hint=self._teach)
        bar.hint.label, bar.hint.icon, bar.widths[bar.hint] = "How to play", "help", 204
        self._react = self.add(Button(Rect(), "React", self._open_reactions, icon="speech"))
        self._seats, self._actions = Seats(self, visit), ActionRow(self)
        self._shown: object = None

    def on_show(self) -> None:
        self._refresh()

    def update(self, seconds: float) -> None:
        if self._shown != self.visit.news:
            self._refresh()

    def on_close(self) -> None:
        self.visit.ways.close()

    def _refresh(self) -> None:
        visit = self.visit
        self._shown, host = visit.news, visit.state.member(visit.state.host)
        named = f"{host.player.name}'s room" if host and host.seated else "A room"
        watchers = f" · {visit.state.watchers} watching" if visit.state.watchers else ""
        self.bar.subtitle, self._react.visible = named + watchers, visit.client.me is not None
        self._seats.refresh()
        self._actions.offer([*self._lesser_offers(), self._main_offer()])
        self.focus = self.focus or self._actions.main
        self.arrange(self.app.layout)
        self.redraw()

    def _lesser_offers(self) -> list[Offer]:
        visit, offers = self.visit, [Offer("Invite", "share", self._invite, SECONDARY)]
        if visit.playing and visit.client.is_host:
            offers.append(Offer("End game", "cross", visit.ask_to_end))
        elif visit.setup.challenge and visit.state.round and not (visit.playing or visit.setup.cup):
            offers.append(Offer("Scores", "cup", visit.ways.scores))
        elif visit.has_results:
            offers.append(Offer("Results", "cup", visit.ways.results))
        return offers

    def _main_offer(self) -> Offer:
        visit, state = self.visit, self.visit.state
        if visit.has_game:
            return Offer("Play on" if visit.seated else "Watch", "next", visit.ways.game, PRIMARY)
        if visit.client.cup:
            return Offer("Standings", "next", visit.ways.scores, PRIMARY)
        if visit.playing:
            return Offer("Scoreboard", "next", visit.ways.scores, PRIMARY)
        if visit.client.is_host:
            first = f"Start with {len(state.seated)}" if state.seated else "Start"
            start = visit.start if state.seated else None
            return Offer("Rematch" if state.round else first, "play", start, PRIMARY)
        if (
            visit.client.me is None
            and sum(m.player.is_person for m in state.seated) < state.capacity
        ):
            return Offer("Take a seat", "person", self._take_seat, PRIMARY)
        return Offer("Waiting", "play", None)

    def _teach(self) -> None:
        self.visit.navigator.how_to(self.visit.game)

    def _invite(self) -> None:
        self.app.platform.copy(self.link)
        self.app.toast("The room's link is copied. Paste it into a message.")

    def _open_reactions(self) -> None:
        self.app.push(Reactions(self.visit))

    def _leave(self) -> None:
        if self.visit.seated:
            self.app.push(Leaving(self.visit))
        else:
            self.visit.navigator.lobby()

    def arrange(self, layout: Layout) -> None:
        self._at = at = places(layout)
        self.keep_clear = [at.ticket]
        self._react.rect = Rect(0, 0, *((100, 46) if layout.compact else (160, 64)))
        self._react.rect.center = at.game.center
        self._react.rect.right = at.game.right - layout.margin
        self._seats.arrange(at.seats)
        self._actions.arrange(at.actions)

    # Words

    @property
    def _rules(self) -> str:
        setup = self.visit.setup
        if setup.cup:
            parts = [run_of(setup)]
        else:
            parts = ["challenge"] * setup.challenge + [self.visit.game.ruleset(setup.options)]
        text = " · ".join(parts + ["no hints"] * (not setup.hints))
        return capitalised(text)

    @property
    def _heading(self) -> str:
        state = self.visit.state
        if self.visit.setup.challenge and not self.visit.setup.cup:
            return f"{plural(len(state.seated), 'player')} so far"
        return f"{len(state.seated)} of {plural(state.capacity, 'seat')} filled"

    @property
    def _hint(self) -> str:
        visit, seated = self.visit, self.visit.state.seated
        if visit.playing:
            return "The game is under way."
        if visit.client.cup:
            return "The cup is saved, and can go on another day."
        if visit.setup.seats and not visit.state.round:
            return f"It starts when {visit.setup.seats} people have joined."
        if not visit.client.is_host:
            return f"Waiting for {visit.host_name} to start."
        if len(seated) >= visit.state.capacity:
            return "Everyone is here!"
        return "Wait for more friends, or start now." if seated[1:] else "Now invite your friends."

    def describe(self) -> str:
        visit, link = self.visit, self.visit.client.link
        who = listed(f"{m.player.name} ({status(visit, m)})" for m in visit.state.seated)
        return (
            f"The room's code is {spelt(link.code)}. {directions(link)} {title_of(visit.setup)}: "
            f"{self._rules}. {self._heading}{f': {who}' if who else ''}. {self._hint}"
        )

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        at, small = self._at, canvas.layout.smallest_text
        canvas.backdrop()
        draw_ticket(canvas, self.visit.client.link, at.ticket)
        self._draw_game(canvas, at.game)
        bleed = 2 * canvas.layout.margin if canvas.layout.upright else 0
        flags = at.bunting.inflate(bleed, 0)
        canvas.art(_bunting(round(flags.width), round(flags.height)), flags.topleft)
        canvas.text(self._heading, at.heading.center, small * 1.5, CREAM, HEADING, align="centre")
        self._seats.draw_shelves(canvas, at.seats.inflate(bleed, 0))
        room = at.hint.width
        canvas.text(self._hint, at.hint.center, small * 1.1, LILAC, align="centre", width=room)

    def _draw_game(self, canvas: Canvas, area: Rect) -> None:
        game, small = self.visit.game, canvas.layout.smallest_text
        canvas.panel(area, small * 1.3)
        scale = (min(area.height, small * 7) - 10) / STALL_HEIGHT
        left = area.left + small + STALL_WIDTH * scale
        foot = left - STALL_WIDTH * scale / 2, area.centery + STALL_HEIGHT * scale / 2 + 1
        if self.visit.setup.cup:
            canvas.art_in(TROPHY, (area.left + small, area.top, STALL_WIDTH * scale, area.height))
        else:
            draw_stall(canvas, game, foot, scale, named=False)
        left += small * 0.7
        width = (self._react.rect.left if self._react.visible else area.right) - left - 6
        tall = min(area.height - small * 2.2, canvas.paragraph_height(self._rules, width, small))
        tall = min(area.height - small * 2.2, small * 2.6) if self.visit.setup.cup else tall
        top = area.centery - (tall + small * 1.6) / 2 + 1
        at = left, top + small * 0.8
        colour = LANTERN if self.visit.setup.cup else game.accent
        canvas.text(title_of(self.visit.setup), at, small * 1.4, colour, HEADING, width=width)
        below, run = Rect(left, top + small * 1.6, width, tall), self.visit.setup.cup
        if not run:
            canvas.paragraph(self._rules, below, small, LILAC)
            return
        below.width = min(width, tall * 1.2 * len(run))
        for name, spot in zip(run, across(below, len(run), 2), strict=True):
            draw_emblem(canvas, catalog.find(name), spot)
