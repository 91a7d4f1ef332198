"""What the tabs share: they make their widgets afresh, and may have pages or a choice of game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pentacade import catalog
from pentacade.core.game import Game
from pentacade.core.players import Player
from pentacade.kit.canvas import OWL, Canvas
from pentacade.kit.faces import Look
from pentacade.kit.layout import TARGET
from pentacade.kit.theme import INK, LANTERN, LILAC, Rect
from pentacade.kit.widgets import QUIET, Button, Callback, Chooser, PageTurner, Style, Widget
from pentacade.pages.navigator import Navigator

Item = TypeVar("Item")
Choice = TypeVar("Choice", bound=Game | None)

CHOSEN_GAME = "records game"  # The key under which the store remembers it.
COLUMN_WIDTH, CHOOSER_HEIGHT = 240, 46
TURNER_WIDTH = 420


class Turner(PageTurner):
    """Can also turn a list that is too long to count."""

    counted = True

    @property
    def caption(self) -> str:
        return super().caption if self.counted else f"Page {self.page + 1}"


class Tab:
    """Calls `changed` when a choice means that it must be filled again."""

    title: str
    icon: str
    paged = False  # Whether it sets the number of pages.

    def __init__(self, navigator: Navigator, turner: Turner, changed: Callback) -> None:
        self.navigator, self.store, self.app = navigator, navigator.store, navigator.app
        self.turner, self._changed = turner, changed
        self.name = navigator.profile
        latest = self.store.games(player=self.name, limit=1)
        chosen = self.store.recall(CHOSEN_GAME) or (latest[0].game if latest else None)
        self.game = next((game for game in catalog.GAMES if game.id == chosen), catalog.GAMES[0])
        self.area = Rect()

    @property
    def compact(self) -> bool:
        return self.app.layout.compact

    @property
    def padding(self) -> float:
        return 8 if self.compact else 20

    def fill(self) -> Iterator[Widget]:
        """Read the store, and make the widgets. `area` is the room that is left for drawing."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def describe(self) -> str:
        raise NotImplementedError

    def work(self) -> bool:
        """Do a little of anything slow. Say whether that has just come to its end."""
        return False

    def look_of(self, name: str) -> Look:
        return self.app.looks([Player(name)])[0]

    def game_picker(self) -> Iterator[Widget]:
        """Make the controls that choose the game, and take their room out of `area`."""
        return self.picker({game: game.title for game in catalog.GAMES}, self.game, self.choose)

    def picker(
        self,
        titles: Mapping[Choice, str],
        chosen: Choice,
        choose: Callable[[Choice], object],
        details: Mapping[Choice, str] | None = None,
    ) -> Iterator[Widget]:
        (left, top, width, height), details = self.area, details or {}
        if self.compact:
            below = CHOOSER_HEIGHT + 6
            self.area = Rect(left, top + below, width, height - below)
            captions = {game: f"{titles[game]}: {detail}" for game, detail in details.items()}
            row = left, top, width, CHOOSER_HEIGHT
            chooser = Chooser(row, "", captions or titles, chosen, choose)
            chooser.description = "Game"
            yield chooser
            return
        self.area = Rect(left + COLUMN_WIDTH + 24, top, width - COLUMN_WIDTH - 24, height)
        pitch = min(88 if details else 80, height / len(titles))
        for place, (game, title) in enumerate(titles.items()):
            area = left, top + place * pitch, COLUMN_WIDTH, pitch - 16
            lit = Style(game.accent if isinstance(game, Game) else LANTERN), "play"
            style, icon = lit if game is chosen else (QUIET, None)
            button = Button(area, title, partial(choose, game), style=style, icon=icon, size=22)
            button.checked, button.detail = game is chosen, details.get(game, "")
            yield button

    def choose(self, game: Game | None) -> None:
        if game:
            self.game = game
            self.store.remember(CHOSEN_GAME, game.id)
        self.turner.page = 0
        self._changed()
        self.app.announce(self.describe())

    def place_turner(self, room: Rect) -> Rect:
        """Put the turner at the foot of some room, and return the rest."""
        foot = Rect(room.left, room.bottom - TARGET, room.width, TARGET)
        self.turner.place(foot.inflate(min(0, TURNER_WIDTH - foot.width), 0))
        return Rect(room.topleft, (room.width, room.height - TARGET - 6))

    def page_of(self, items: Sequence[Item], on_a_page: int) -> Sequence[Item]:
        """Return those of some items that are on the page."""
        self.turner.count = -(-len(items) // on_a_page)
        return items[self.turner.page * on_a_page :][:on_a_page]


def draw_nothing_yet(canvas: Canvas, area: Rect, words: str) -> None:
    """Let the owl say how an empty place gets filled."""
    scale = min(0.6 if canvas.layout.compact else 1, area.height / 170, (area.width - 140) / 220)
    size, owl = (16 if canvas.layout.compact else 20), 166 * scale
    width = min(400, area.width - owl - 24)
    needed = canvas.paragraph_height(words, width - 1.6 * size, size) + 2 * size
    height = min(area.height - 8, needed)
    bubble = Rect(area.centerx - (width - owl) / 2, area.centery - height / 2, width, height)
    x = bubble.left - owl * 0.56
    canvas.glow((x, area.centery), 130 * scale, LILAC, 0.2)
    canvas.art(OWL, (x, area.centery + 76 * scale), scale)
    canvas.bubble(bubble, (bubble.left - 18 * scale, bubble.centery))
    canvas.paragraph(words, bubble.inflate(-1.6 * size, -8), size, INK, valign="middle")
