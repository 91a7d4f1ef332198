"""The lobby's way to rooms: join one, go back to one, or pick a game for a new one."""

from functools import partial

from pentacade import catalog
from pentacade.core.errors import BadOption, PentacadeError
from pentacade.core.game import Game
from pentacade.kit.canvas import OWL_POINTING, Canvas
from pentacade.kit.layout import ACTION_HEIGHT, UNDER_THE_LIGHTS, Layout, across, down
from pentacade.kit.scene import Scene
from pentacade.kit.text_field import TextField
from pentacade.kit.theme import BOLD, CREAM, HEADING, LANTERN, SOUNDS, Rect
from pentacade.kit.widgets import PRIMARY, ROW, Button, Hotspot, TopBar
from pentacade.pages.cup.dressing import TROPHY
from pentacade.pages.navigator import Navigator, Place
from pentacade.pages.parts.menu import Line
from pentacade.pages.parts.owl_says import draw_owl_saying, draw_speech
from pentacade.pages.parts.stall import STALL_HEIGHT, STALL_WIDTH, draw_stall
from pentacade.pages.rooms import memory
from pentacade.pages.rooms.entrance import enter
from pentacade.pages.rooms.introductions import Introductions
from pentacade.pages.rooms.ticket import plain_address
from pentacade.rooms.links import LENGTH, LONGEST_LINK, Link, read_link

MOST_STAYS = 2
CAPTION = 46  # The height of a stall's name, in the wide layout.
LEAST_OWL = 80  # The height below which the owl is left out.
WELCOME = "Everyone plays on their own screen, on the sofa or far away. Nobody needs an account."
NO_CODE = f"Type the {LENGTH} letters that the host's screen shows, or paste the room's link."


def follow_link(navigator: Navigator, link: Link, watch: bool | None) -> None:
    """Go straight into a room, as this device was last there. Only a stranger is asked a name."""
    store = navigator.store
    last = next((stay for stay in memory.stays(store) if stay.link == link), None)
    navigator.lobby()
    if watch or (watch is None and last and last.name is None):
        enter(navigator, link, None)
    elif store.roster.current:
        enter(navigator, link, navigator.profile)
    else:
        navigator.app.push(Together(navigator, link))


class Together(Scene):
    """Given a link, it has the code filled in."""

    music = SOUNDS / "theme.tune"

    def __init__(self, navigator: Navigator, link: Link | None = None) -> None:
        super().__init__(navigator.app)
        self._navigator, self._invited = navigator, link is not None
        TopBar(self, "Together", "Make or join a room", on_back=navigator.back)
        self._who = Introductions(self, navigator, self._join)
        self._code = TextField(ROW, label="Code or link", limit=LONGEST_LINK, on_submit=self._join)
        if link:
            self.link, self._code.text = str(link), link.code
            self._who.server_field.text = plain_address(link.server)
        self._fields = [self.add(field) for field in (self._code, *self._who.fields)]
        self._buttons = [
            self.add(Button(Rect(), "Watch", partial(self._join, watch=True), icon="eye")),
            self.add(Button(Rect(), "Join", self._join, style=PRIMARY, icon="people")),
        ]
        self._stalls = [self._add_stall(game) for game in catalog.GAMES]
        self._stalls.append(
            self.add(Hotspot(Rect(), self._make_cup, self._draw_cup, sound="press"))
        )
        self._stalls[-1].description = "Make a room for a cup"
        self._stays: list[Line] = []
        self.focus = self._who.name_field if link else self._code

    def _add_stall(self, game: Game) -> Hotspot:
        press, paint = partial(self._set_up, game), partial(self._draw_stall, game)
        stall = self.add(Hotspot(Rect(), press, paint, sound="press"))
        stall.description = f"Make a room for {game.title}"
        return stall

    def on_show(self) -> None:
        self.remove(*self._stays)
        stays = memory.stays(self._navigator.store)[:MOST_STAYS]
        self._stays = [self.add(self._line_for(stay)) for stay in stays]
        self.arrange(self.app.layout)

    def _line_for(self, stay: memory.Stay) -> Line:
        back = partial(enter, self._navigator, stay.link, stay.name)
        detail = f"{stay.title}, {f'as {stay.name}' if stay.name else 'watching'}"
        line = Line(f"Back to {stay.link.code}", back, detail, icon="undo")
        line.tail = "right"
        return line

    def _set_up(self, game: Game) -> None:
        self._navigator.set_up(game)
        self.app.toast("Choose the rules, and then Play in a room.")

    def _make_cup(self) -> None:
        self._navigator.open(Place.CUP_FOR_A_ROOM)

    def _join(self, watch: bool = False) -> None:
        try:
            if not self._code.text.strip():
                self.focus = self._code
                raise BadOption(NO_CODE)
            link = read_link(self._code.text, self._who.known_server)
            enter(self._navigator, link, None if watch else self._who.name())
        except PentacadeError as error:
            self.app.play("refuse")
            self.app.toast(str(error))

    def arrange(self, layout: Layout) -> None:
        compact, gap = layout.compact, layout.margin
        heading, row, pad = (40, 52, 10) if compact else (76, 64, 24)
        top = UNDER_THE_LIGHTS if compact else 112
        room = Rect(gap, top, layout.body.width, layout.body.bottom - top)
        first, second = (room, room.copy()) if layout.upright else across(room, 2, gap)
        heights = [*[row] * len(self._fields), ACTION_HEIGHT if compact else 84]
        inner = Rect(first.left + pad, top + heading, first.width - 2 * pad, 0)
        inner.height = sum(heights) + gap * 0.7 * len(self._fields)
        *rows, foot = down(inner, heights, gap * 0.7)
        areas = [*rows, *across(foot, (2, 3), gap * 0.7)]
        for widget, area in zip([*self._fields, *self._buttons], areas, strict=True):
            widget.rect = area
        self._form = Rect(first.topleft, (first.width, inner.bottom + pad - top))
        y = self._form.bottom + gap if layout.upright else top
        for line in self._stays:
            line.rect = Rect(second.left, y, second.width, row + 4)
            y = line.rect.bottom + gap * 0.8
        tallest = heading + pad + second.width / len(self._stalls) * STALL_HEIGHT / STALL_WIDTH
        tallest += 0 if compact else CAPTION
        self._fair = Rect(second.left, y, second.width, min(tallest, room.bottom - y))
        ground = self._fair.inflate(-pad, -heading - pad).move(0, (heading - pad) / 2)
        for stall, area in zip(self._stalls, across(ground, len(self._stalls), 2), strict=True):
            stall.rect = area
        y = self._fair.bottom + gap * 1.5
        owl = second if compact else first
        y = y if compact else self._form.bottom + gap * 0.7
        self._owl = Rect(owl.left, y, owl.width, min(room.bottom - y, heading * 2.6))

    @property
    def _speech(self) -> tuple[str, str]:
        if self._invited:
            return "You are invited!", "Type your name and press Join. A television can Watch."
        return "", WELCOME

    def describe(self) -> str:
        return " ".join(self._speech).strip()

    def draw(self, canvas: Canvas) -> None:
        compact, owl = canvas.layout.compact, self._owl
        canvas.backdrop()
        for panel, title in ((self._form, "Join a room"), (self._fair, "Or make one")):
            canvas.panel(panel)
            at = (panel.left + 16, panel.top + 23) if compact else (panel.left + 26, panel.top + 42)
            canvas.text(title, at, 19 if compact else 28, CREAM, HEADING)
        if owl.height >= LEAST_OWL and compact:
            draw_owl_saying(canvas, owl, *self._speech, OWL_POINTING)
        elif owl.height >= LEAST_OWL:
            canvas.art(OWL_POINTING, (owl.left + 70, owl.bottom), min(1, owl.height / 160))
            bubble = Rect(owl.left + 170, owl.top, owl.width - 170, min(150, owl.height))
            canvas.bubble(bubble, (bubble.left - 20, bubble.centery + 10))
            draw_speech(canvas, bubble.inflate(-44, -12), *self._speech, 20)

    def _draw_stall(self, game: Game, canvas: Canvas, stall: Hotspot) -> None:
        area = _draw_pitch(canvas, stall, game.title, game.accent)
        scale = min(area.width / STALL_WIDTH, area.height / STALL_HEIGHT)
        draw_stall(canvas, game, area.midbottom, scale, named=False)

    def _draw_cup(self, canvas: Canvas, stall: Hotspot) -> None:
        canvas.art_in(TROPHY, _draw_pitch(canvas, stall, "Cup", LANTERN))


def _draw_pitch(canvas: Canvas, stall: Hotspot, title: str, colour: str) -> Rect:
    """Light and name a stall's place, and return what is left of it."""
    area = stall.rect.move(0, 3 * stall.sink - 4 * stall.hover)
    if not stall.compact:  # Its own sign is too small to be read.
        area.height -= CAPTION
        words = area.left - 4, area.bottom + 4, area.width + 8, CAPTION
        canvas.paragraph(title, words, 18, colour, BOLD, align="centre")
    canvas.glow(area.center, area.width * 0.7, colour, 0.3)
    return area
