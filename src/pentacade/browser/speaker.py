"""Tunes, synthesised in a worker once the browser allows sound."""

import time
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from pentacade.browser.page import PageSpeaker
from pentacade.browser.worker import synthesise
from pentacade.core.thinking import Thinker
from pentacade.kit.sound.levels import ALL_EFFECTS_PEAK, EFFECT_PEAK, SAMPLE_RATE

PATIENCE_SECONDS = 0.3  # An effect that comes any later no longer belongs to its event.


class WebSpeaker:
    """The browser's `Speaker`. Call `update` once a frame."""

    def __init__(self, page: PageSpeaker, thinker: Thinker) -> None:
        self.allowed = False  # A browser is silent until it has been touched.
        self.muted = False
        self._page, self._thinker = page, thinker
        self._volumes = (1.0, 1.0)
        self._heard_volumes: tuple[float, float] | None = None
        self._asked: set[Path] = set()
        self._learned: set[Path] = set()
        self._wanted: list[Path] = []  # The most urgent is last.
        self._effects_due: dict[Path, float] = {}
        self._cue: tuple[Path, bool] | None = None
        self._started = self._working = False

    def set_volumes(self, music: float, effects: float) -> None:
        self._volumes = music, effects

    def preload(self, paths: Iterable[Path]) -> None:
        self._wanted += [path for path in paths if path not in self._asked][::-1]
        self._wanted = list(dict.fromkeys(self._wanted[::-1]))[::-1]

    def effect(self, path: Path) -> None:
        self.preload([path])
        self._effects_due[path] = time.monotonic() + PATIENCE_SECONDS

    def music(self, path: Path, loop: bool = True) -> None:
        if (path, loop) != self._cue or not loop:
            self.stop_music()
            self._cue = path, loop
            self.preload([path])

    def stop_music(self) -> None:
        if self._started:
            self._page.music("", False)
        self._cue, self._started = None, False

    def update(self) -> None:
        """Start whatever has become ready, and keep the volumes right."""
        if not self.allowed:
            return
        self._thinker.poll()
        if (volumes := (0.0, 0.0) if self.muted else self._volumes) != self._heard_volumes:
            self._heard_volumes = volumes
            self._page.volumes(*volumes, ALL_EFFECTS_PEAK / EFFECT_PEAK)
        if self._wanted and any(volumes) and not self._working:
            self._ask(self._wanted.pop())
        if self._cue and not self._started and self._cue[0] in self._learned:
            self._page.music(str(self._cue[0]), self._cue[1])
            self._started = True
        for path, deadline in list(self._effects_due.items()):
            if time.monotonic() > deadline:
                del self._effects_due[path]
            elif path in self._learned:
                del self._effects_due[path]
                self._page.effect(str(path))

    def _ask(self, path: Path) -> None:
        self._working = True
        self._asked.add(path)
        self._thinker.ask(synthesise, path, then=partial(self._learn, path), failed=self._give_up)

    def _learn(self, path: Path, samples: bytes) -> None:
        self._working = False
        self._learned.add(path)
        self._page.learn(str(path), samples, SAMPLE_RATE)

    def _give_up(self, _: str) -> None:
        self._working = False
