"""What the scripts in `web/` do for Python. Each part is the script of the same name.

In the other direction, the scripts send messages: lists whose first item says what happened.
"""

from collections.abc import Sequence
from typing import Any, Protocol

Message = Sequence[Any]


class PagePainter(Protocol):
    """The canvas."""

    def measure(self, text: str, font: str, size: int) -> float: ...

    def paint(self, frame: str) -> None:
        """Show a frame, which is JSON, as soon as every picture in it has been decoded."""

    def fullscreen(self, wanted: bool) -> None: ...


class PageSpeaker(Protocol):
    """The loudspeaker."""

    def learn(self, tune: str, samples: bytes, rate: int) -> None: ...

    def effect(self, tune: str) -> None: ...

    def music(self, tune: str, loop: bool) -> None:
        """Fade out any music, and start this unless its name is empty."""

    def volumes(self, music: float, effects: float, headroom: float) -> None:
        """Set the volumes. `headroom` is how many effects can peak together at full volume."""


class PageFiles(Protocol):
    """Downloads, the file picker and the clipboard."""

    def download(self, name: str, content: bytes) -> None: ...

    def pick(self, accept: str) -> None: ...

    def copy(self, text: str) -> None: ...


class PageSaves(Protocol):
    """The browser's storage."""

    def put(self, key: str, content: bytes, replaced: str) -> None:
        """Store a copy and delete those whose keys are in a JSON list, all at once."""


class PageWorkers(Protocol):
    """Web Workers, each running `browser.worker`."""

    def start(self, number: int) -> None: ...

    def send(self, number: int, question: bytes) -> None: ...

    def stop(self, number: int) -> None: ...


class PageSockets(Protocol):
    """WebSockets."""

    def open(self, number: int, url: str) -> None: ...

    def send(self, number: int, text: str) -> None:
        """Send a message, as soon as the connection is open."""

    def close(self, number: int) -> None: ...


class PageLater(Protocol):
    """The packs that come after the lobby."""

    def has(self, pack: str) -> bool: ...

    def fetch(self, pack: str) -> bool:
        """See that a pack is on its way. Return False, once, if that has failed."""


class PageMirror(Protocol):
    """The HTML that stands for what is on the canvas."""

    def show(self, reflection: str) -> None: ...

    def announce(self, text: str) -> None: ...


class PageHistory(Protocol):
    """The tab's address."""

    def visit(self, page: str) -> None:
        """Leave for another page of the site."""


class Page(Protocol):
    """All of the parts."""

    painter: PagePainter
    speaker: PageSpeaker
    files: PageFiles
    saves: PageSaves
    workers: PageWorkers
    sockets: PageSockets
    later: PageLater
    mirror: PageMirror
    history: PageHistory
