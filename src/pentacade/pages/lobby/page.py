"""The night fair: a stall for each game, and the way to everything else."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pentacade import catalog
from pentacade.core.game import Game
from pentacade.core.saves import SavedGame
from pentacade.kit import theme
from pentacade.kit.app import App
from pentacade.kit.canvas import OWL_POINTING, Canvas
from pentacade.kit.modal import Modal
from pentacade.kit.scene import Scene
from pentacade.kit.theme import BOLD, CREAM, HEADING, LANTERN, LILAC, WIDTH, Rect
from pentacade.kit.widgets import (
    PRIMARY,
    QUIET,
    SECONDARY,
    Button,
    Callback,
    Hotspot,
    TopBar,
    Widget,
)
from pentacade.pages.lobby.profiles import avatar_of
from pentacade.pages.navigator import Navigator, Place
from pentacade.pages.parts.stall import SIGN, draw_stall

ART = Path(__file__).parent / "art"
GOLD, RED = theme.ART / "lantern.svg", ART / "lantern-red.svg"
LANTERNS = tuple(
    (art, (middle + offset, height))
    for middle in (300, 980)
    for art, offset, height in ((GOLD, -87, 82), (RED, 0, 97), (GOLD, 87, 82))
)
FIRST_SOUNDS = ("press", "focus", "back", "toggle")
SWAY = 3  # degrees
GROUND = 544  # Where the stalls stand.
STALL_WIDTH, STALL_HEIGHT = 250, 360
FOOT_ROW, FOOT_HEIGHT = 638, 62


class Stall(Hotspot):
    """Leads to a game's set-up page. Under it is its tagline, or a Continue button."""

    def __init__(
        self, game: Game, place: int, set_up: Callback, resume: Callable[[int], object]
    ) -> None:
        pitch = min(STALL_WIDTH, (WIDTH - 30) / len(catalog.GAMES))
        self.game, self.key, self.scale = game, str(place + 1), pitch / STALL_WIDTH
        self.x = WIDTH / 2 + pitch * (place - (len(catalog.GAMES) - 1) / 2)
        area = self.x - pitch / 2 + 8, GROUND - STALL_HEIGHT, pitch - 16, STALL_HEIGHT
        super().__init__(area, set_up, sound="press")
        self.unfinished: SavedGame | None = None
        self.resume = Button(
            (self.x - 92, GROUND + 18, 184, 48),
            "Continue",
            lambda: resume(self.unfinished.id) if self.unfinished else None,
            style=PRIMARY,
            icon="play",
            shortcut=self.key,
            size=21,
        )

    def offer(self, unfinished: SavedGame | None) -> None:
        self.unfinished, self.resume.visible = unfinished, unfinished is not None
        self.shortcut = None if unfinished else self.key
        self.rect.height = STALL_HEIGHT + (0 if unfinished else 64)

    @property
    def foot(self) -> tuple[float, float]:
        lift = 0 if self.scene.motion.reduced else 8 * max(self.hover, self.glow) - 4 * self.sink
        return self.x, GROUND - lift

    def draw(self, canvas: Canvas) -> None:
        attention = max(self.hover, self.glow)
        canvas.glow((self.x, GROUND - 190), 210, self.game.accent, 0.55 * attention)
        draw_stall(canvas, self.game, self.foot, self.scale)
        if self.unfinished:
            with canvas.faded(attention):
                canvas.pill("New game", (self.x, self.foot[1] - 100), theme.INK, CREAM)
            return
        key_room = 38 if self.key_label else 0
        width = min(canvas.text_width(self.game.tagline), self.rect.width - key_room)
        left, y = self.x - (width + key_room) / 2, GROUND + 38
        if self.key_label:
            canvas.key_cap(self.key_label, (left, y), align="left")
        canvas.text(self.game.tagline, (left + key_room, y), width=width + 1)

    def draw_focus(self, canvas: Canvas) -> None:
        with canvas.moved(*self.foot, self.scale):
            canvas.focus_ring(SIGN, 14, self.glow)


class Lobby(Scene):
    """The first screen."""

    ambient = (160, 70, 960, 90)

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.app)
        self.navigator = navigator
        bar = TopBar(
            self, "The Night Fair", "Pick a stall", on_back=self._ask_to_quit, on_hint=self._teach
        )
        bar.back.label, bar.back.icon = "Quit", "cross"
        bar.hint.label, bar.hint.icon, bar.widths[bar.hint] = "How to play", "help", 204
        self.stalls = [
            Stall(game, place, partial(navigator.set_up, game), navigator.resume)
            for place, game in enumerate(catalog.GAMES)
        ]
        for stall in self.stalls:
            self.add(stall)
            self.add(stall.resume)
        self._add_foot_row()
        self._last_stall = self.stalls[0]

    def _add_foot_row(self) -> None:
        chip = 24, FOOT_ROW + 2, 236, FOOT_HEIGHT - 2
        self.add(
            Hotspot(
                chip,
                partial(self.navigator.open, Place.PROFILES),
                self._draw_profile,
                shortcut="N",
                sound="press",
                radius=30,
            )
        )
        for left, width, label, icon, key, place in (
            (362, 274, "Daily challenge", "star", "D", Place.CHALLENGES),
            (650, 192, "Practice", "target", "P", Place.PRACTICE),
            (856, 192, "Records", "cup", "R", Place.RECORDS),
            (1062, 194, "Settings", "gear", "S", Place.SETTINGS),
        ):
            area, style = (left, FOOT_ROW, width, FOOT_HEIGHT), SECONDARY if key == "D" else QUIET
            visit = partial(self.navigator.open, place)
            self.add(Button(area, label, visit, style=style, icon=icon, shortcut=key, size=21))

    def _teach(self) -> None:
        self.navigator.how_to(self._last_stall.game)

    def _ask_to_quit(self) -> None:
        self.app.push(Farewell(self.app))

    def on_show(self) -> None:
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

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(ART / "lobby.svg")
        for number, (art, hook) in enumerate(LANTERNS):
            phase = math.tau * self.app.clock / theme.SWAY_TIME + number
            canvas.art(art, hook, 0.62, angle=SWAY * math.sin(phase))
        canvas.glow((640, 126), 190, LANTERN, 0.16)
        canvas.text("Pentacade", (643, 128), 72, "#8A3A4A", HEADING, align="centre")
        logo = canvas.text("Pentacade", (640, 123), 72, LANTERN, HEADING, align="centre")
        canvas.icon("sparkle", (logo.left - 20, 136), 28, LANTERN)
        canvas.icon("sparkle", (logo.right + 22, 118), 23, LANTERN)
        canvas.art(OWL_POINTING, (304, 702), 0.54)

    def _draw_profile(self, canvas: Canvas, chip: Hotspot) -> None:
        area: Rect = chip.rect.move(0, 2 * chip.sink - 2 * chip.hover)
        canvas.panel(area, 30)
        canvas.avatar(avatar_of(self.navigator.profile), (area.left + 32, area.centery + 1), 24)
        left = area.left + 66
        canvas.text(self.navigator.profile, (left, area.top + 21), 21, CREAM, BOLD, width=120)
        canvas.text("Switch player", (left, area.top + 43), 18, LILAC, width=120)
        if chip.key_label:
            canvas.key_cap(chip.key_label, (area.right - 30, area.centery + 1))


class Farewell(Modal):
    """Asks before quitting, since Back pressed once too often leads here."""

    def __init__(self, app: App) -> None:
        super().__init__(app, "Leave the fair?", (560, 250))
        left, top = self.body.left, self.body.bottom - 62
        self.add(Button((left, top, 240, 62), "Stay", self.close, icon="back", sound="back"))
        leave = Button((left + 264, top, 240, 62), "Quit", app.quit, style=PRIMARY, icon="cross")
        self.focus = self.add(leave)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        words = "Any game that you left will be waiting at its stall."
        canvas.paragraph(words, (*self.body.topleft, self.body.width, 60), 20, LILAC)
