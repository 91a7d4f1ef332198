"""What the tabs share: their widgets come and go, and they may have pages or a choice of game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pentacade import catalog
from pentacade.core.game import Game
from pentacade.kit.canvas import OWL, Canvas
from pentacade.kit.scene import AnyWidget, Scene
from pentacade.kit.theme import INK, LILAC, Rect
from pentacade.kit.widgets import QUIET, Button, Style, Widget

if TYPE_CHECKING:
    from pentacade.pages.arcade import Arcade

BODY = Rect(24, 172, 1232, 524)
GAME_WIDTH = 240
BESIDE_GAMES = Rect(
    BODY.left + GAME_WIDTH + 24, BODY.top, BODY.width - GAME_WIDTH - 24, BODY.height
)


class Tab:
    """`fill` reads the store and adds the widgets. `refill` does it afresh after a choice."""

    title: str
    icon: str

    def __init__(self, scene: Scene, arcade: Arcade) -> None:
        self.scene, self.arcade, self.store = scene, arcade, arcade.store
        latest = self.store.games(player=arcade.profile, limit=1)
        self.game = catalog.find(latest[0].game) if latest else catalog.GAMES[0]
        self.page = 0
        self._has_more = False
        self._widgets: list[Widget] = []

    def fill(self) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def add(self, widget: AnyWidget) -> AnyWidget:
        self._widgets.append(widget)
        return self.scene.add(widget)

    def clear(self) -> None:
        self.scene.remove(*self._widgets)
        self._widgets = []

    def refill(self) -> None:
        focus = self.scene.focus
        self.clear()
        self.fill()
        if focus and self.scene.focus is None:
            self.scene.focus = next((w for w in self._widgets if w.rect == focus.rect), None)

    def add_games(self) -> None:
        """Add a column of buttons that choose the game."""
        pitch = min(80, BODY.height / len(catalog.GAMES))
        for place, game in enumerate(catalog.GAMES):
            area = BODY.left, BODY.top + place * pitch, GAME_WIDTH, pitch - 16
            chosen = game is self.game
            style, icon = (Style(game.accent), "play") if chosen else (QUIET, None)
            choose = partial(self._choose, game)
            self.add(Button(area, game.title, choose, style=style, icon=icon, size=22))

    def _choose(self, game: Game) -> None:
        self.game, self.page = game, 0
        self.refill()

    def add_pages(self, has_more: bool) -> None:
        """Add buttons that turn the page, if there is more than one."""
        self._has_more = has_more
        if not (self.page or has_more):
            return
        for left, label, way, possible in (
            (940, "Previous", -1, self.page),
            (1096, "Next", 1, has_more),
        ):
            button = Button((left, BODY.bottom - 60, 140, 46), label, partial(self.turn, way))
            self.add(button).enabled = bool(possible)

    def turn(self, way: int) -> None:
        if self._has_more if way > 0 else self.page:
            self.page += way
            self.refill()


def draw_nothing_yet(canvas: Canvas, area: Rect, words: str) -> None:
    """Let the owl say how an empty place gets filled."""
    bubble = Rect(area.centerx - 130, area.centery - 60, 400, 110)
    canvas.glow((bubble.left - 100, area.centery), 130, LILAC, 0.2)
    canvas.art(OWL, (bubble.left - 100, area.centery + 76), 1.0)
    canvas.bubble(bubble, (bubble.left - 22, bubble.centery))
    canvas.paragraph(words, bubble.inflate(-48, -20), 20, INK, valign="middle")
