"""Plays tunes without ever making a frame wait, or stays silent if there is nothing to play on."""

import logging
import time
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import pygame

from pentacade.core.errors import BadFile
from pentacade.kit.sound.levels import ALL_EFFECTS_PEAK, EFFECT_PEAK, SAMPLE_RATE

BUFFER_FRAMES = 512
EFFECT_CHANNELS = 8
FADE_MILLISECONDS = 200
PATIENCE_SECONDS = 0.3  # An effect that comes any later no longer belongs to its event.

log = logging.getLogger(__name__)


class Cue(NamedTuple):
    """A piece of music, and whether it repeats."""

    path: Path
    loop: bool


class Mixer:
    """The desktop's `Speaker`. Call `update` once a frame."""

    def __init__(self) -> None:
        self._channels = _open_channels()  # The first is the music's.
        self._loader = ThreadPoolExecutor(max_workers=2, thread_name_prefix="sound")
        self._sounds: dict[Path, Future[pygame.mixer.Sound | None]] = {}
        self._effects_due: dict[Path, float] = {}
        self._wanted: Cue | None = None
        self._started: Cue | None = None
        self._music_volume = self._effects_volume = 1.0
        self._muted = False

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        self.update()

    def set_volumes(self, music: float, effects: float) -> None:
        self._music_volume = pygame.math.clamp(music, 0, 1)
        self._effects_volume = pygame.math.clamp(effects, 0, 1)
        self.update()

    def preload(self, paths: Iterable[Path]) -> None:
        for path in paths:
            if self._channels and path not in self._sounds:
                self._sounds[path] = self._loader.submit(_load, path)

    def effect(self, path: Path) -> None:
        self.preload([path])
        self._effects_due[path] = time.monotonic() + PATIENCE_SECONDS
        self.update()

    def music(self, path: Path, loop: bool = True) -> None:
        cue = Cue(path, loop)
        if cue != self._wanted:
            self.stop_music()
            self._wanted = cue
            self.preload([path])
        elif self._channels and not self._channels[0].get_busy():
            self._started = None
        self.update()

    def stop_music(self) -> None:
        if self._started:
            self._channels[0].fadeout(FADE_MILLISECONDS)
        if self._wanted:
            # A theme takes megabytes, and comes back from the disk cache in a few milliseconds.
            self._sounds.pop(self._wanted.path, None)
        self._wanted = self._started = None

    def update(self) -> None:
        """Start whatever has become ready, and keep the volumes right."""
        if not self._channels:
            return
        self._start_music()
        self._start_effects()
        if music := self._channels[0].get_sound():
            music.set_volume(0 if self._muted else self._music_volume)
        self._share_headroom()

    def close(self) -> None:
        """Fall silent for good and release the audio device."""
        self.stop_music()
        self._loader.shutdown(cancel_futures=True)
        if self._channels:
            self._channels = []
            self._sounds.clear()
            pygame.mixer.quit()

    def _ready(self, path: Path) -> pygame.mixer.Sound | None:
        loading = self._sounds.get(path)
        return loading.result() if loading and loading.done() else None

    def _start_music(self) -> None:
        """Start the wanted music, once it is ready and the last has faded out."""
        cue, channel = self._wanted, self._channels[0]
        if not cue or self._started or channel.get_busy():
            return
        if sound := self._ready(cue.path):
            sound.set_volume(0 if self._muted else self._music_volume)
            channel.play(sound, loops=-1 if cue.loop else 0)
            self._started = cue

    def _start_effects(self) -> None:
        for path, deadline in list(self._effects_due.items()):
            if time.monotonic() > deadline:
                del self._effects_due[path]
            elif sound := self._ready(path):
                del self._effects_due[path]
                self._share_headroom(sound)
                self._take_effect_channel().play(sound)

    def _take_effect_channel(self) -> pygame.mixer.Channel:
        """Return an idle channel or, failing that, the one whose effect began longest ago."""
        channel = min(self._channels[1:], key=lambda channel: channel.get_busy())
        self._channels.remove(channel)
        self._channels.append(channel)
        return channel

    def _share_headroom(self, *starting: pygame.mixer.Sound) -> None:
        """Turn the effects down just enough that they could all peak together."""
        playing = (channel.get_sound() for channel in self._channels[1:])
        sounds = [*filter(None, playing), *starting]
        for sound in sounds:
            share = ALL_EFFECTS_PEAK / (EFFECT_PEAK * len(sounds))
            sound.set_volume(0 if self._muted else min(self._effects_volume, share))


def _open_channels() -> list[pygame.mixer.Channel]:
    """Open the audio device in the tunes' own format. Without one there are no channels."""
    try:
        pygame.mixer.quit()  # `pygame.init` may have opened it in another format.
        pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER_FRAMES, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return []
    pygame.mixer.set_num_channels(1 + EFFECT_CHANNELS)
    return [pygame.mixer.Channel(number) for number in range(1 + EFFECT_CHANNELS)]


def _load(path: Path) -> pygame.mixer.Sound | None:
    from pentacade.kit.sound.cache import samples_of  # The lobby need not wait for it.

    try:
        return pygame.mixer.Sound(buffer=samples_of(path))
    except (OSError, BadFile, pygame.error) as error:
        log.warning("%s cannot be played. %s", path, error)
        return None
