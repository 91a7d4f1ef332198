"""The night fair: a stall for each game, and the way to everything else."""

import math
from functools import partial
from pathlib import Path

from pentacade import catalog
from pentacade.core.players import Player
from pentacade.core.words import listed
from pentacade.kit import theme
from pentacade.kit.actions import BACK, Action
from pentacade.kit.app import App
from pentacade.kit.canvas import OWL_POINTING, OWL_SMILING, Canvas
from pentacade.kit.layout import Layout
from pentacade.kit.scene import Scene
from pentacade.kit.theme import BOLD, CREAM, HEADING, INK, LANTERN, LILAC, Rect
from pentacade.kit.widgets import QUIET, Button, Hotspot, TopBar, Widget
from pentacade.pages.lobby.doors import DOORS
from pentacade.pages.lobby.layout import ROOMY, fairground
from pentacade.pages.lobby.stall import Stall
from pentacade.pages.navigator import Navigator, Place
from pentacade.pages.parts.question import Question

ART = Path(__file__).parent / "art"
GOLD, RED = theme.ART / "lantern.svg", ART / "lantern-red.svg"
FIRST_SOUNDS = ("press", "focus", "back", "toggle")
SWAY = 3  # degrees
ICON_BESIDE = 124  # The least width at which a compact door has its icon beside its label.


class SkyBar(TopBar):
    """In a compact layout only its buttons are left, against the sky."""

    lab: Button | None = None
    """Only a browser shows it. In the wide layout it stands where a window has Quit."""

    def fit(self, layout: Layout) -> None:
        super().fit(layout)
        if self.lab and self.lab.visible and not layout.compact:
            self.lab.rect.left = layout.margin
            self._words.left = self.lab.rect.right + layout.margin

    def draw(self, canvas: Canvas) -> None:
        if not self.compact:
            super().draw(canvas)


class Lobby(Scene):
    """The first screen."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.app)
        self.navigator = navigator
        self._bar = bar = SkyBar(
            self, "The Night Fair", "Pick a stall", on_back=self._ask_to_quit, on_hint=self._teach
        )
        bar.back.label, bar.back.icon = "Quit", "cross"
        bar.hint.label, bar.hint.icon, bar.widths[bar.hint] = "How to play", "help", 204
        bar.lab = self._lab = bar.add("Bot lab", "robot", self.app.platform.open_lab, "L", 168)
        self.stalls = [
            Stall(game, str(place), partial(self._set_up, game.id), navigator.resume)
            for place, game in enumerate(catalog.LISTINGS, start=1)
        ]
        for stall in self.stalls:
            self.add(stall)
            self.add(stall.resume)
        switch = partial(navigator.open, Place.PROFILES)
        self._profile = self.add(
            Hotspot(Rect(), switch, self._draw_profile, shortcut="N", sound="press", radius=30)
        )
        self._doors = [
            self.add(
                Button(
                    Rect(),
                    door.label,
                    partial(navigator.open, door.place),
                    style=door.style,
                    icon=door.icon,
                    shortcut=door.key,
                )
            )
            for door in DOORS
        ]
        self._last_stall = self.stalls[0]

    def arrange(self, layout: Layout) -> None:
        self._ground = ground = fairground(layout, len(self.stalls), DOORS)
        self._bar.back.visible = self.app.platform.installed and not layout.compact
        self._lab.visible = not self.app.platform.installed
        self._bar.fit(layout)
        self._profile.rect = ground.profile
        for stall, spot in zip(self.stalls, ground.stalls, strict=True):
            stall.stand(spot, layout)
        compact = layout.compact
        for button, door, area in zip(self._doors, DOORS, ground.doors, strict=True):
            button.rect, button.description = area, ". ".join((door.label, door.detail)).strip(". ")
            button.label = door.label.split()[0] if compact or DOORS[ROOMY:] else door.label
            button.detail = door.detail if compact else ""
            button.icon_above = compact and area.width < ICON_BESIDE
            button.icon_colour = LANTERN if compact and door.style == QUIET else None
            button.size = None if compact or button.small else 21
        hooks = [Rect(at, (0, 0)).inflate(120 * scale, 0) for at, scale in ground.lanterns]
        string, drop = hooks[0].union(hooks[-1]), 150 * ground.lanterns[0].scale
        self.ambient = string.left, string.top - 12, string.width, drop

    def _set_up(self, game_id: str) -> None:
        self.navigator.set_up(catalog.find(game_id))

    def _teach(self) -> None:
        game = catalog.find(self._last_stall.game.id)
        self.navigator.how_to(game, lambda: self.navigator.set_up(game))

    def _ask_to_quit(self) -> None:
        self.app.push(_farewell(self.app))

    def on_action(self, action: Action) -> bool:
        if action == BACK and self.app.platform.installed:
            self._ask_to_quit()
        return action == BACK

    def on_show(self) -> None:
        self._profile.description = f"Switch player. {self.navigator.profile} is playing"
        for stall in self.stalls:
            unfinished = partial(self.navigator.store.games, stall.game.id, finished=False, limit=1)
            found = unfinished(player=self.navigator.profile) or unfinished()
            stall.offer(found[0] if found else None)
        if self.focus is None or self._stall_of(self.focus):
            self.focus = self._likeliest()

    def _likeliest(self) -> Widget:
        """Start at the game that was played last."""
        played = [saved.game for saved in self.navigator.store.games(limit=1)]
        stall = self._stall_of(self.focus) or next(
            (stall for stall in self.stalls if stall.game.id in played), self.stalls[0]
        )
        return stall.resume if stall.unfinished else stall

    def _stall_of(self, widget: Widget | None) -> Stall | None:
        return next((stall for stall in self.stalls if widget in (stall, stall.resume)), None)

    def update(self, seconds: float) -> None:
        self._last_stall = self._stall_of(self.focus) or self._last_stall
        if self.music is None:  # Only now, because preparing it would delay the first frame.
            self.music = theme.SOUNDS / "theme.tune"
            self.app.speaker.music(self.music)
            self.app.speaker.preload(theme.SOUNDS / f"{name}.tune" for name in FIRST_SOUNDS)

    def describe(self) -> str:
        waiting = [stall.game.title for stall in self.stalls if stall.unfinished]
        unfinished = f" You can continue {listed(waiting, 'or')}." if waiting else ""
        return f"Welcome to Pentacade, {self.navigator.profile}.{unfinished}"

    def draw(self, canvas: Canvas) -> None:
        upright = canvas.layout.upright
        canvas.backdrop(ART / ("lobby-upright.svg" if upright else "lobby.svg"), (0.5, 0))
        if upright:
            self._draw_moon_and_string(canvas)
        for number, (hook, scale) in enumerate(self._ground.lanterns):
            phase = math.tau * self.app.clock / theme.SWAY_TIME + number
            art = RED if (number % 3 == 1) != upright else GOLD
            canvas.art(art, hook, scale, angle=SWAY * math.sin(phase))
        (x, y), scale = self._ground.logo
        with canvas.moved(x, y, scale):
            canvas.glow((0, 3), 190, LANTERN, 0.16)
            canvas.text("Pentacade", (3, 5), 72, "#8A3A4A", HEADING, align="centre")
            logo = canvas.text("Pentacade", (0, 0), 72, LANTERN, HEADING, align="centre")
            if not upright:
                canvas.icon("sparkle", (logo.left - 20, 13), 28, LANTERN)
            canvas.icon("sparkle", (logo.right + 22, -5), 23, LANTERN)
        if owl := self._ground.owl:
            canvas.art(OWL_SMILING if upright else OWL_POINTING, *owl)

    def _draw_moon_and_string(self, canvas: Canvas) -> None:
        canvas.art(ART / "moon.svg", (canvas.layout.width * 0.08, self._ground.logo.at[1]), 0.54)
        x, y = self._ground.lanterns[1].at
        string = [(x + away, y + 1 - away * away / 250) for away in range(-90, 91, 10)]
        canvas.line(string, "#6D5CA8", 2)

    def draw_over(self, canvas: Canvas) -> None:
        if canvas.layout.upright and (owl := self._ground.owl):
            x, y = owl.at
            bubble = Rect(x - 33, y - 134, 66, 44)
            canvas.polygon([(x - 7, y - 92), (x + 7, y - 92), (x, y - 83)], CREAM, rounding=1)
            canvas.box(bubble, CREAM, 14)
            words = bubble.inflate(-14, 0)
            canvas.paragraph("Pick a stall", words, 14, INK, BOLD, align="centre", valign="middle")

    def _draw_profile(self, canvas: Canvas, chip: Hotspot) -> None:
        area, name = chip.rect.move(0, 2 * chip.sink - 2 * chip.hover), self.navigator.profile
        half, small = area.height / 2, canvas.layout.smallest_text
        canvas.panel(area, half)
        (look,) = self.app.looks([Player(name)])
        canvas.face(look, (area.left + half * 1.07, area.centery + 1), half * 0.8)
        left, room = area.left + half * 2.2, area.width - half * 3.5
        canvas.name(name, (left, area.top + half * 0.7), small + 3, CREAM, room)
        canvas.text("Switch player", (left, area.top + half * 1.43), small, LILAC, width=room)
        if chip.key_label:
            canvas.key_cap(chip.key_label, (area.right - 30, area.centery + 1))
        else:
            canvas.icon("right", (area.right - half * 0.8, area.centery + 1), 20, LILAC)


def _farewell(app: App) -> Question:
    """Ask before quitting, since Back pressed once too often leads here."""
    words = "Any game that you left will be waiting at its stall."
    question = Question(app, "Leave the fair?", words, "Stay", "Quit", app.quit)
    question.focus = question.yes
    return question
