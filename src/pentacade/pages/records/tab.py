"""What the tabs share: they make their widgets afresh, and may have pages or a choice of game."""

from collections.abc import Iterator
from functools import partial

from pentacade import catalog
from pentacade.core.game import Game
from pentacade.kit.canvas import OWL, Canvas
from pentacade.kit.theme import INK, LILAC, Rect
from pentacade.kit.widgets import QUIET, Button, Callback, Style, Widget
from pentacade.pages.navigator import Navigator

BODY = Rect(24, 172, 1232, 524)
GAME_WIDTH = 240
BESIDE_GAMES = Rect(
    BODY.left + GAME_WIDTH + 24, BODY.top, BODY.width - GAME_WIDTH - 24, BODY.height
)


class Tab:
    """Calls `changed` when a choice means that it must be filled again."""

    title: str
    icon: str

    def __init__(self, navigator: Navigator, changed: Callback) -> None:
        self.navigator, self.store, self._changed = navigator, navigator.store, changed
        latest = self.store.games(player=navigator.profile, limit=1)
        self.game = catalog.find(latest[0].game) if latest else catalog.GAMES[0]
        self.page = 0
        self._has_more = False

    def fill(self) -> Iterator[Widget]:
        """Read the store, and make the widgets."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def game_buttons(self) -> Iterator[Widget]:
        """Make a column of buttons that choose the game."""
        pitch = min(80, BODY.height / len(catalog.GAMES))
        for place, game in enumerate(catalog.GAMES):
            area = BODY.left, BODY.top + place * pitch, GAME_WIDTH, pitch - 16
            chosen = game is self.game
            style, icon = (Style(game.accent), "play") if chosen else (QUIET, None)
            choose = partial(self._choose, game)
            yield Button(area, game.title, choose, style=style, icon=icon, size=22)

    def _choose(self, game: Game) -> None:
        self.game, self.page = game, 0
        self._changed()

    def page_buttons(self, has_more: bool) -> Iterator[Widget]:
        """Make buttons that turn the page, if there is more than one."""
        self._has_more = has_more
        if not (self.page or has_more):
            return
        for left, label, way, possible in (
            (940, "Previous", -1, self.page),
            (1096, "Next", 1, has_more),
        ):
            button = Button((left, BODY.bottom - 60, 140, 46), label, partial(self.turn, way))
            button.enabled = bool(possible)
            yield button

    def turn(self, way: int) -> None:
        if self._has_more if way > 0 else self.page:
            self.page += way
            self._changed()


def draw_nothing_yet(canvas: Canvas, area: Rect, words: str) -> None:
    """Let the owl say how an empty place gets filled."""
    bubble = Rect(area.centerx - 130, area.centery - 60, 400, 110)
    canvas.glow((bubble.left - 100, area.centery), 130, LILAC, 0.2)
    canvas.art(OWL, (bubble.left - 100, area.centery + 76), 1.0)
    canvas.bubble(bubble, (bubble.left - 22, bubble.centery))
    canvas.paragraph(words, bubble.inflate(-48, -20), 20, INK, valign="middle")
