"""A modal page whose list may be too long to show at once."""

import math

from pentacade.kit.app import App
from pentacade.kit.modal import Modal
from pentacade.kit.theme import LANTERN, Colour, Point
from pentacade.kit.widgets import Chooser, Widget


class Pager(Modal):
    """Subclasses make the widget for each item, and call `show_page` once they are ready."""

    def __init__(
        self, app: App, title: str, size: Point, count: int, per_page: int, accent: Colour = LANTERN
    ) -> None:
        super().__init__(app, title, size, accent)
        self._count, self._per_page = count, per_page
        self.items: list[Widget] = []
        pages = math.ceil(count / per_page)
        captions = {page: f"{page + 1} of {pages}" for page in range(pages)}
        area = self.cross.rect.left - 216, self.cross.rect.top, 200, 46
        self.pages = self.add(Chooser(area, "", captions, 0, self.show_page))
        self.pages.visible = pages > 1

    def item(self, index: int, place: int) -> Widget:
        """Make the widget for an item, at a place on its page."""
        raise NotImplementedError

    def show_page(self, page: int) -> None:
        self.remove(*self.items)
        indexes = range(self._count)[page * self._per_page :][: self._per_page]
        self.items = [self.add(self.item(index, place)) for place, index in enumerate(indexes)]
        self.focus = self.focus or next(iter(self.items), None)

    def on_scroll(self, steps: int) -> None:
        if self.pages.visible:
            self.pages.adjust(1 if steps > 0 else -1)
