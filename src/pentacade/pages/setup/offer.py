"""The owl's offer of a guided game, to someone who has not played."""

from functools import partial

from pentacade.core.game import Game
from pentacade.kit.layout import Layout
from pentacade.kit.theme import Rect
from pentacade.kit.widgets import SECONDARY, Button, Callback
from pentacade.pages import game_scenes
from pentacade.pages.guides import is_new_to, open_guide
from pentacade.pages.navigator import Navigator

OFFER = "New here?", "Learn as you play. It takes two minutes."


class GuideOffer(Button):
    """Stands beside the owl's bubble for as long as that makes the offer."""

    def __init__(self, navigator: Navigator, game: Game, play: Callback) -> None:
        show = partial(open_guide, navigator, game, play)
        super().__init__(Rect(), "Show me", show, style=SECONDARY, icon="sparkle")
        self._navigator, self._game = navigator, game
        self.description = "Show me how to play"
        self.reconsider()

    def reconsider(self) -> None:
        has_guide = game_scenes.guide(self._game) is not None
        self.is_due = has_guide and is_new_to(self._navigator, self._game)

    def place(self, layout: Layout, bubble: Rect) -> None:
        """Take the right end of the bubble's room."""
        width, height = (96, 72) if layout.compact else (184, 76)
        self.rect = Rect(bubble.right - width, bubble.centery - height / 2, width, height)
        self.icon_above, self.size = layout.compact, 17 if layout.compact else 24

    def leaves(self, bubble: Rect) -> Rect:
        """Return the room that is left for the bubble."""
        taken = self.rect.width + 10 if self.visible else 0
        return Rect(bubble.topleft, (bubble.width - taken, bubble.height))
