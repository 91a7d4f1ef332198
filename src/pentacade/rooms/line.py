"""A connection that mends itself."""

from collections.abc import Callable, Iterator
from random import uniform

from pentacade.core.sockets import Socket
from pentacade.rooms import wire
from pentacade.rooms.messages import Ping

RETRIES = 0.1, 0.25, 0.5, 1.0, 2.0  # Seconds before each new attempt. The last is repeated.
QUIET = 5.0  # Seconds without a message, after which the server is asked for a sign of life.
ANSWER_TIME = 6.0  # A phone that has slept has a dead socket, which nothing else would show.


class Line:
    """Opens a new socket whenever the last has closed or gone silent, and greets on each."""

    def __init__(
        self,
        connect: Callable[[], Socket],
        greeting: Callable[[], object],
        now: Callable[[], float],
    ) -> None:
        self._connect, self._greeting, self._now = connect, greeting, now
        self._socket: Socket | None = None
        self._attempts = 0
        self._due = 0.0  # When to connect, to ask for a sign of life, or to give a socket up.
        self._asked = False
        self.is_up = False
        """True from `confirm` until the socket is lost."""
        self._dial()

    def confirm(self) -> None:
        """Note that the greeting has been accepted."""
        self.is_up, self._attempts = True, 0

    def send(self, message: object) -> None:
        if self._socket:
            self._socket.send(wire.write(message))

    def poll(self) -> Iterator[str]:
        """Hand over what has come, and do whatever is due."""
        closed = self._socket is not None and self._socket.closed
        while self._socket and (text := self._socket.receive()) is not None:
            self._asked, self._due = False, self._now() + QUIET
            yield from text.split("\n")
        is_due = self._now() >= self._due
        if self._socket is None:
            if is_due:
                self._dial()
        elif closed or (is_due and self._asked):
            self.drop()
        elif is_due:
            self._asked, self._due = True, self._now() + ANSWER_TIME
            self.send(Ping())

    def drop(self) -> None:
        """Give this socket up, and try another soon. Devices spread out, to spare the server."""
        self.close()
        delay = RETRIES[min(self._attempts, len(RETRIES) - 1)]
        self._due = self._now() + delay * uniform(0.5, 1.0)
        self._attempts += 1

    def close(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket, self._due, self.is_up = None, float("inf"), False

    def _dial(self) -> None:
        self._socket = self._connect()
        self._asked, self._due = False, self._now() + QUIET
        self.send(self._greeting())
