"""Connections to a room server, through the page's WebSockets."""

from collections import deque
from itertools import count

from pentacade.browser.page import PageSockets


class WebSocket:
    """The browser's `Socket`."""

    def __init__(self, page: PageSockets, number: int) -> None:
        self._page, self._number = page, number
        self.closed = False
        self.arrived: deque[str] = deque()

    def send(self, text: str) -> None:
        self._page.send(self._number, text)

    def receive(self) -> str | None:
        return self.arrived.popleft() if self.arrived else None

    def close(self) -> None:
        self.closed = True
        self._page.close(self._number)


class Sockets:
    """Numbers the open connections, and hands each its messages."""

    def __init__(self, page: PageSockets) -> None:
        self._page = page
        self._open: dict[int, WebSocket] = {}
        self._numbers = count()

    def connect(self, url: str) -> WebSocket:
        number = next(self._numbers)
        socket = self._open[number] = WebSocket(self._page, number)
        self._page.open(number, url)
        return socket

    def hear(self, number: int, text: str) -> None:
        self._open[number].arrived.append(text)

    def end(self, number: int) -> None:
        self._open.pop(number).closed = True
