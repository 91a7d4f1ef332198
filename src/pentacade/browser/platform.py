"""The platform of a web page."""

from collections.abc import Iterator

from pentacade.browser.files import Downloads
from pentacade.browser.input import Input
from pentacade.browser.page import Page
from pentacade.browser.screen import CanvasScreen, View
from pentacade.browser.sockets import Sockets, WebSocket
from pentacade.browser.speaker import WebSpeaker
from pentacade.browser.thinker import Pool
from pentacade.core.errors import PentacadeError
from pentacade.core.thinking import Thinker
from pentacade.kit.platform import KeyboardKind
from pentacade.kit.platform.events import Event

NOT_FETCHED = "That could not be downloaded. Check the connection, and try again."


class Browser:
    """Its owner puts events in `waiting`, and calls `update` after each step."""

    installed = False

    def __init__(self, page: Page, view: View, keyboard: KeyboardKind, address: str) -> None:
        self._page = page
        self.address = address
        self.sockets = Sockets(page.sockets)
        self.pool = Pool(page.workers)
        self.screen = CanvasScreen(page.painter, view)
        self.speaker = WebSpeaker(page.speaker, self.pool.thinker())
        self.files = Downloads(page.files)
        self.keyboard = keyboard
        self.input = Input()
        self.waiting: list[Event] = []

    def events(self) -> Iterator[Event]:
        while self.waiting:
            yield self.waiting.pop(0)

    def update(self, seconds: float) -> None:
        self.speaker.update()
        self.pool.update(seconds)

    def set_text_input(self, wanted: bool) -> None:
        self.input.takes_text = wanted

    def has(self, pack: str) -> bool:
        return self._page.later.has(pack)

    def fetch(self, pack: str) -> None:
        if not self._page.later.fetch(pack):
            raise PentacadeError(NOT_FETCHED)

    def open_lab(self) -> None:
        self._page.history.visit("lab.html")

    def thinker(self) -> Thinker:
        return self.pool.thinker()

    def connect(self, url: str) -> WebSocket:
        return self.sockets.connect(url)

    def copy(self, text: str) -> None:
        self._page.files.copy(text)

    def close(self) -> None:
        """The browser takes everything back with the tab."""
