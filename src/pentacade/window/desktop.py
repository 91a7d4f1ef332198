"""The platform of a desktop computer."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pygame

from pentacade.kit.platform import KeyboardKind
from pentacade.kit.platform.drawing import Size
from pentacade.kit.platform.events import Event, Stale
from pentacade.window.display import Display
from pentacade.window.files import Documents
from pentacade.window.input import Input
from pentacade.window.render_queue import RenderQueue
from pentacade.window.speaker import Mixer
from pentacade.window.sprites import SPRITES

if TYPE_CHECKING:
    from pentacade.core.sockets import Socket
    from pentacade.core.thinking import Thinker

TITLE = "Pentacade"


class Desktop:
    """Opens a window and the audio device. Slow work goes to other processes."""

    installed = True

    def __init__(self, size: Size | None = None) -> None:
        self.screen = Display(TITLE, size)
        self.speaker = Mixer()
        self.files = Documents()
        self.keyboard: KeyboardKind = "mac" if sys.platform == "darwin" else "pc"
        self.address: str | None = None
        self._input = Input(self.screen)
        self._render_queue = RenderQueue(self.thinker)
        SPRITES.hurry()

    def copy(self, text: str) -> None:
        pygame.scrap.put_text(text)

    def events(self) -> Iterator[Event]:
        yield from self._input.read()
        self.speaker.update()
        if self.screen.follow_size() | self._render_queue.poll() | SPRITES.behind:
            yield Stale()

    def set_text_input(self, wanted: bool) -> None:
        pygame.key.start_text_input() if wanted else pygame.key.stop_text_input()

    def has(self, pack: str) -> bool:
        return True

    def fetch(self, pack: str) -> None:
        """Everything was installed together."""

    def open_lab(self) -> None:
        """Here the lab is `pentacade lab`, and no page leads to it."""

    def thinker(self) -> Thinker:
        from pentacade.worker.thinker import ProcessThinker  # The lobby need not wait for this.

        return ProcessThinker()

    def connect(self, url: str) -> Socket:
        from pentacade.rooms import need_web

        need_web()
        from pentacade.rooms.socket import ThreadSocket

        return ThreadSocket(url)

    def close(self) -> None:
        self._render_queue.close()
        self.speaker.close()
        self.screen.close()
        pygame.event.clear()  # Or the next window would hear that this one lost the focus.
