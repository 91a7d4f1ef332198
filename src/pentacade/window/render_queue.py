"""Large pictures rendered in another process, because the renderer would freeze the window."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING

import pygame

from pentacade.window.rendering import render, stored
from pentacade.window.sprites import SPRITES, decode

if TYPE_CHECKING:
    from pentacade.core.thinking import Thinker


class RenderQueue:
    """Takes the sprite cache's orders, and replaces its drafts once all of them are done."""

    def __init__(self, new_thinker: Callable[[], Thinker]) -> None:
        self._new_thinker = new_thinker
        self._thinker: Thinker | None = None  # Kept only while there is work.
        self._waiting: set[str] = set()
        self._finished: dict[str, Future[pygame.Surface]] = {}
        self._decoder = ThreadPoolExecutor(1)  # A whole screen's PNG takes a tenth of a second.
        SPRITES.queue = self

    def order(self, text: str) -> None:
        if text not in self._waiting:
            self._waiting.add(text)
            self._thinker = self._thinker or self._new_thinker()
            done = partial(self._receive, text)
            self._thinker.ask(render, text, then=done, failed=lambda _: done(render(text)))

    def fetch(self, text: str) -> None:
        """Order a picture, unless it need only be read from the disk."""
        if png := stored(text):
            self._finished[text] = self._decoder.submit(decode, png)
        else:
            self.order(text)

    def collect(self, text: str) -> pygame.Surface | None:
        decoding = self._finished.pop(text, None)
        return decoding.result() if decoding else None

    def cancel(self) -> None:
        self._rest()
        self._waiting.clear()
        self._finished.clear()

    def poll(self) -> bool:
        """Say whether the drafts have just been replaced."""
        if self._thinker is None:
            return False
        self._thinker.poll()
        if self._waiting or not all(decoding.done() for decoding in self._finished.values()):
            return False
        self._rest()
        SPRITES.drop_drafts()
        return True

    def close(self) -> None:
        self.cancel()
        self._decoder.shutdown(cancel_futures=True)
        SPRITES.queue, SPRITES.live = None, False
        SPRITES.relax()

    def _receive(self, text: str, png: bytes) -> None:
        self._waiting.remove(text)
        self._finished[text] = self._decoder.submit(decode, png)

    def _rest(self) -> None:
        if self._thinker:
            self._thinker.close()
            self._thinker = None
