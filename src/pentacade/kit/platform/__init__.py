"""All that the kit asks of a device. The desktop window is one platform, and a browser another."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Protocol

from pentacade.kit.platform.drawing import Screen
from pentacade.kit.platform.events import Event

if TYPE_CHECKING:
    from pentacade.core.sockets import Socket
    from pentacade.core.thinking import Thinker

KeyboardKind = Literal["pc", "mac", "chromebook"]  # Only the first has F1 to F12 within reach.


class Speaker(Protocol):
    """Plays one piece of music and several effects, each a `.tune` file. No call may wait."""

    muted: bool

    def set_volumes(self, music: float, effects: float) -> None:
        """Set both volumes, each from 0 to 1."""

    def preload(self, paths: Iterable[Path]) -> None:
        """Start preparing tunes, so that they are ready when wanted."""

    def effect(self, path: Path) -> None:
        """Play an effect over whatever else is playing."""

    def music(self, path: Path, loop: bool = True) -> None:
        """Change to a piece of music. Asking for the one that is playing leaves it playing."""

    def stop_music(self) -> None:
        """Fade the music out."""


class Files(Protocol):
    """The player's own files. Suffixes are in lower case, with their dot."""

    def keep(self, name: str, content: bytes) -> str:
        """Hand the player a file and say where it went, or raise `PentacadeError`."""

    def ask(self, suffixes: Sequence[str]) -> bool:
        """Open the device's file picker, if it has one. The choice comes as `FileGiven`."""

    def likely(self, suffixes: Sequence[str]) -> list[Path]:
        """List the files that a player without a picker may mean, newest first."""


class Platform(Protocol):
    """A device. Whoever owns it calls `App.step` and then `App.draw`, again and again."""

    @property
    def screen(self) -> Screen: ...

    @property
    def speaker(self) -> Speaker: ...

    @property
    def files(self) -> Files: ...

    @property
    def keyboard(self) -> KeyboardKind: ...

    @property
    def address(self) -> str | None:
        """The link at which a browser opened the arcade, which may be a room's."""

    @property
    def installed(self) -> bool:
        """Whether it is a program of its own, which can quit and run bot files, and no web page."""

    def copy(self, text: str) -> None:
        """Put text on the clipboard."""

    def events(self) -> Iterable[Event]:
        """Return what has happened since the last call, without waiting."""

    def set_text_input(self, wanted: bool) -> None:
        """Say whether keys should also come as `Typed` text."""

    def has(self, pack: str) -> bool:
        """Say whether a part of the arcade can be used yet. A browser gets some after the lobby."""

    def fetch(self, pack: str) -> None:
        """See that a part is on its way, or raise `PentacadeError` if the last try failed."""

    def open_lab(self) -> None:
        """Leave for the site's lab page. An `installed` arcade has commands for that instead."""

    def thinker(self) -> Thinker:
        """Return a new place for slow work. Its caller polls it and closes it."""

    def connect(self, url: str) -> Socket:
        """Start connecting to a room, or raise `PentacadeError` if this device never could."""

    def close(self) -> None:
        """Give the device back."""
