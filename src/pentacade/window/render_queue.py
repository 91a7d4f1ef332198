"""Large pictures rendered in another process, because the renderer would freeze the window."""

from collections.abc import Callable
from functools import partial

from pentacade.core.thinking import Thinker
from pentacade.window.rendering import render
from pentacade.window.sprites import SPRITES


class RenderQueue:
    """Takes the sprite cache's orders, and replaces its drafts once all of them are done."""

    def __init__(self, new_thinker: Callable[[], Thinker]) -> None:
        self._new_thinker = new_thinker
        self._thinker: Thinker | None = None  # Kept only while there is work.
        self._waiting: set[str] = set()
        self._finished: dict[str, bytes] = {}
        SPRITES.queue = self

    def order(self, text: str) -> None:
        if text not in self._waiting:
            self._waiting.add(text)
            self._thinker = self._thinker or self._new_thinker()
            done = partial(self._receive, text)
            self._thinker.ask(render, text, then=done, failed=lambda _: done(render(text)))

    def collect(self, text: str) -> bytes | None:
        return self._finished.pop(text, None)

    def cancel(self) -> None:
        self._rest()
        self._waiting.clear()
        self._finished.clear()

    def poll(self) -> bool:
        """Say whether the drafts have just been replaced."""
        if not (self._thinker and self._thinker.poll()) or self._waiting:
            return False
        self._rest()
        SPRITES.drop_drafts()
        return True

    def close(self) -> None:
        self.cancel()
        SPRITES.queue = None

    def _receive(self, text: str, png: bytes) -> None:
        self._waiting.remove(text)
        self._finished[text] = png

    def _rest(self) -> None:
        if self._thinker:
            self._thinker.close()
            self._thinker = None
