"""A connection to a server, as small as both a desktop and a browser can offer it."""

from collections.abc import Callable
from typing import Protocol, TypeAlias


class Socket(Protocol):
    """A WebSocket that is polled. No call waits, and none raises."""

    @property
    def closed(self) -> bool:
        """True once it has failed or ended. What came before that can still be received."""

    def send(self, text: str) -> None:
        """Send a message, as soon as the connection is open."""

    def receive(self) -> str | None:
        """Return the next message, if one has come."""

    def close(self) -> None:
        """End the connection, after all that was sent."""


Connect: TypeAlias = Callable[[str], Socket]
"""Starts connecting to a `ws://` or `wss://` address."""
