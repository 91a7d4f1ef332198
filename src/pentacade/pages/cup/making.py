"""The page that makes a cup: who plays, and which games in what order."""

import re
from collections.abc import Callable
from functools import partial

from pentacade import catalog
from pentacade.career.cup import words
from pentacade.career.cup.standings import latest_cup
from pentacade.career.cup.terms import plan_cup
from pentacade.core.cup_plan import FEWEST_PEOPLE, MOST_PEOPLE, CupPlan
from pentacade.core.errors import BadOption
from pentacade.core.game import Game
from pentacade.core.players import Player
from pentacade.core.words import listed
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import Layout, across, down, grid
from pentacade.kit.scene import Scene
from pentacade.kit.theme import BOLD, HEADING, INK, LANTERN, LILAC, PLUM, SOUNDS, Rect
from pentacade.kit.widgets import PRIMARY, QUIET, SECONDARY, Button, Style, Toggle, TopBar
from pentacade.pages.cup.dressing import TROPHY, dashed_box, draw_emblem, draw_fairground
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.menu import Line
from pentacade.pages.parts.stall import draw_stall
from pentacade.pages.people.picker import PersonPicker

NAMELESS = re.compile(r"Player \d")
GENTLE = "Gentle, for a young child"
JOINING = "Everyone joins from their own device, once the room is open."
GENTLER = "Pig to 50, junior Mastermind and the easiest Ninja Fight. Help costs no place."


class SeatButton(Line):
    """A person who takes part, whose name may take two lines, or the way to add one."""

    def draw_face(self, canvas: Canvas, face: Rect) -> None:
        if not (self.look and canvas.layout.compact):
            super().draw_face(canvas, face)
            return
        radius = min(20, face.height / 2 - 4)
        canvas.face(self.look, (face.left + radius + 6, face.centery), radius)
        canvas.icon("cross", (face.right - 16, face.centery), 20)
        area = face.left + 2 * radius + 12, face.top, face.width - 2 * radius - 40, face.height
        canvas.paragraph(self.label, area, 16, font=BOLD, valign="middle")


class GameButton(Button):
    """A game that is in the run, with its number, or out of it."""

    def __init__(self, game: Game, toggle: Callable[[Game], None]) -> None:
        super().__init__(Rect(), game.title, partial(toggle, game), sound="toggle")
        self.game, self.number = game, 0

    def show(self, number: int) -> None:
        self.number, self.checked = number, bool(number)
        self.style = Style(self.game.accent) if number else QUIET
        self.description = f"{self.label}, event {number}" if number else self.label

    def draw_face(self, canvas: Canvas, face: Rect) -> None:
        if canvas.layout.compact:
            size = min(36, face.height - 8)
            spot = Rect(face.left + 6, face.centery - size / 2, size, size)
            canvas.circle(spot.center, size / 2, INK)
            draw_emblem(canvas, self.game, spot.inflate(-8, -8))
            area = spot.right + 5, face.top, face.right - spot.right - 31, face.height
            canvas.paragraph(self.label, area, 15, self.text_colour, BOLD, valign="middle")
            badge, radius = (face.right - 15, face.centery), 11
        else:
            stage = Rect(face.left + 8, face.top + 8, face.width - 16, face.height - 48)
            canvas.well(stage)
            with canvas.faded(1 if self.number else 0.4):
                foot = stage.centerx, stage.bottom - 4
                draw_stall(canvas, self.game, foot, (stage.height - 10) / 366, named=False)
            at = face.centerx, face.bottom - 20
            canvas.text(self.label, at, 22, self.text_colour, HEADING, align="centre")
            badge, radius = (stage.left + 26, stage.top + 26), 18
        if self.number:
            canvas.circle(badge, radius, INK if canvas.layout.compact else LANTERN)
            colour = LANTERN if canvas.layout.compact else INK
            canvas.text(str(self.number), badge, radius * 1.35, colour, HEADING, align="centre")


class Making(Scene):
    """It begins as the last cup did, or with everyone in the house and every game."""

    music = SOUNDS / "theme.tune"

    def __init__(self, navigator: Navigator, made: Callable[[CupPlan], None] | None = None) -> None:
        """Without `made`, the cup can only be played in a room, so nobody is entered here."""
        super().__init__(navigator.app)
        self.navigator, self._made = navigator, made
        self._last = last = latest_cup(navigator.store)
        house = [name for name in navigator.store.profiles() if not NAMELESS.fullmatch(name)]
        self.people = [*last.people] if last else house[:MOST_PEOPLE]
        self.games = [event.game for event in last.events] if last else [*catalog.GAMES]
        held = f"Holder: {listed(last.leaders)}" if last and last.finished else "A new cup"
        TopBar(self, words.TITLE, held if made else "In a room", on_back=navigator.back)
        seats = range(MOST_PEOPLE if made else 0)
        self._seats = [self.add(SeatButton("", partial(self._press, n))) for n in seats]
        self._games = [self.add(GameButton(game, self._toggle)) for game in catalog.GAMES]
        self._gentle = self.add(
            Toggle(Rect(), GENTLE, bool(last and last.plan.gentle), lambda _: None)
        )
        self._room = self.add(Button(Rect(), "Play in a room", self._open_room, icon="people"))
        self._start = self.add(
            Button(Rect(), "Start the cup", self._begin, style=PRIMARY, icon="cup")
        )
        self._refresh()
        if made:
            self.focus = self._start if self._is_ready else self._seats[len(self.people)]
        else:
            self._start.visible, self._room.style, self.focus = False, PRIMARY, self._room

    @property
    def _is_ready(self) -> bool:
        return len(self.people) >= FEWEST_PEOPLE

    def _refresh(self) -> None:
        looks = self.app.looks([Player(name) for name in self.people])
        for number, seat in enumerate(self._seats):
            taken = number < len(self.people)
            seat.visible = number <= len(self.people)
            seat.label = self.people[number] if taken else "Add a player"
            seat.description = f"{seat.label}. Remove" if taken else ""
            seat.look, seat.icon = (looks[number], None) if taken else (None, "plus")
            seat.style, seat.tail = (QUIET, "cross") if taken else (SECONDARY, None)
        for button in self._games:
            button.show(self.games.index(button.game) + 1 if button.game in self.games else 0)

    def _press(self, seat: int) -> None:
        if seat < len(self.people):
            del self.people[seat]
            self._refresh()
        else:
            self.app.push(PersonPicker(self.navigator, "Who joins?", "", self._add, self.people))

    def _add(self, name: str) -> None:
        if name not in self.people:
            self.people.append(name)
        self._refresh()
        self.focus = [*self._seats, self._start][len(self.people)]

    def _toggle(self, game: Game) -> None:
        self.games.remove(game) if game in self.games else self.games.append(game)
        self._refresh()

    def _open_room(self) -> None:
        self.navigator.open_cup_room(self.games, self._gentle.value)

    def _begin(self) -> None:
        assert self._made is not None
        store = self.navigator.store
        try:
            plan = plan_cup(self.people, self.games, self._gentle.value)
        except BadOption as refusal:
            self.app.play("refuse")
            self.app.toast(str(refusal))
            return
        if self._last and not self._last.finished:
            store.drop_cup(self._last.plan)
        for name in plan.people:
            store.add_profile(name)
        store.keep_cup(plan)
        self._made(plan)

    def arrange(self, layout: Layout) -> None:
        if not layout.compact:
            self._panels = Rect(24, 94, 1232, 206), Rect(24, 314, 1232, 290)
            seats = grid((330, 122, 902, 152), 3, 2, 14)
            games = across((46, 366, 1188, 220), len(self._games), 16)
            self._gentle.rect, self._start.rect = Rect(24, 630, 480, 56), Rect(900, 622, 356, 72)
            self._room.rect = Rect(600, 622, 280, 72)
        else:
            seats, games = self._arrange_compact(layout)
        self._start.size, self._room.size = (18, 18) if layout.compact else (30, 26)
        if not self._made:
            self._room.rect, self._room.size = self._room.rect.union(self._start.rect), 24
        self._joining = seats[0].union(seats[-1])
        for seat, area in zip(self._seats, seats, strict=False):
            seat.rect = area
        for game, area in zip(self._games, games, strict=False):
            game.rect = area

    def _arrange_compact(self, layout: Layout) -> tuple[list[Rect], list[Rect]]:
        body, actions = layout.body, layout.actions
        if layout.upright:
            self._gentle.rect = Rect(body.left, actions.top - 56, body.width, 48)
            self._room.rect, self._start.rect = across(actions, 2)
        else:
            self._gentle.rect, self._room.rect, self._start.rect = across(actions, (8, 5, 5))
        room = body.left, body.top + 8, body.width, self._gentle.rect.top - body.top - 16
        first, second = (down if layout.upright else across)(room, 2)
        self._panels = first, second
        seats, games = (
            grid((area.left + 8, area.top + 38, area.width - 16, area.height - 46), 2, 3, 6)
            for area in self._panels
        )
        return seats, games

    def describe(self) -> str:
        people = listed(self.people) or "Nobody yet"
        games = listed(game.title for game in self.games) or "no game yet"
        return f"{people}, playing {games}. {self._advice}" if self._made else f"{games}. {JOINING}"

    @property
    def _advice(self) -> str:
        if not self._made:
            return "Two to six people."
        return words.scoring(len(self.people)) if self._is_ready else "Add two to six people."

    def draw(self, canvas: Canvas) -> None:
        draw_fairground(canvas)
        people, games = self._panels
        for area in self._panels:
            canvas.panel(area, 16 if canvas.layout.compact else 22)
        for free in (seat.rect for seat in self._seats if not seat.visible):
            canvas.art(dashed_box(round(free.width) - 4, round(free.height) - 4, PLUM), free.center)
        if not self._made:
            size = 18 if canvas.layout.compact else 26
            canvas.paragraph(JOINING, self._joining, size, align="centre", valign="middle")
        if canvas.layout.compact:
            for area, title, note in (
                (people, "Who plays?", "Two to six"),
                (games, "Which games?", "In the order you pick"),
            ):
                canvas.text(title, (area.left + 12, area.top + 21), 18, LANTERN, HEADING)
                canvas.text(note, (area.right - 12, area.top + 21), 14, LILAC, align="right")
            return
        canvas.glow((92, people.centery), 90, LANTERN, 0.4)
        canvas.art(TROPHY, (92, people.centery), 0.95)
        canvas.text("Who plays?", (158, people.centery - 34), 28, LANTERN, HEADING)
        canvas.paragraph(self._advice, (158, people.centery - 10, 160, 80), 18, LILAC)
        canvas.text("Which games?", (46, games.top + 28), 24, LANTERN, HEADING)
        note = GENTLER if self._gentle.value else "They are played in the order you pick them."
        canvas.text(note, (games.right - 22, games.top + 28), 18, LILAC, align="right")
