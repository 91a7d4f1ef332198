"""Large pictures rendered in another process, because the renderer would freeze the window."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pentacade.kit.pictures import SPRITES
from pentacade.kit.rendering import render

if TYPE_CHECKING:
    from pentacade.kit.thinker import Thinker


class Studio:
    """Takes the sprite cache's orders, and replaces its drafts once all of them are done."""

    def __init__(self) -> None:
        self._thinker: Thinker | None = None  # Kept only while there is work.
        self._waiting: set[str] = set()
        self._finished: dict[str, bytes] = {}
        SPRITES.studio = self

    def order(self, text: str) -> None:
        from pentacade.kit.thinker import Thinker  # Most launches never need it.

        if text not in self._waiting:
            self._waiting.add(text)
            self._thinker = self._thinker or Thinker()
            done = partial(self._receive, text)
            self._thinker.ask(render, text, then=done, failed=lambda _: done(render(text)))

    def collect(self, text: str) -> bytes | None:
        return self._finished.pop(text, None)

    def cancel(self) -> None:
        self._rest()
        self._waiting.clear()
        self._finished.clear()

    def poll(self) -> bool:
        if not (self._thinker and self._thinker.poll()) or self._waiting:
            return False
        self._rest()
        SPRITES.drop_drafts()
        return True

    def close(self) -> None:
        self.cancel()
        SPRITES.studio = None

    def _receive(self, text: str, png: bytes) -> None:
        self._waiting.remove(text)
        self._finished[text] = png

    def _rest(self) -> None:
        if self._thinker:
            self._thinker.close()
            self._thinker = None
