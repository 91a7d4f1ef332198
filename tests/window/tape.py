"""Records what the real mixer sends to the loudspeaker, and listens for tunes in it."""

import time
from contextlib import contextmanager

import numpy as np
import pygame

from pentacade.kit.sound.cache import samples_of
from pentacade.kit.sound.levels import FULL_SCALE, SAMPLE_RATE

OPENING_SECONDS = 1.2
LISTEN_SECONDS = 0.4
LEAST_VOLUME = 0.35
BANDS = 512
FLOOR = 1e-3  # of the loudest band; anything fainter is not turned up


def frames(samples):
    """Return raw samples as rows of left and right, from -1 to 1."""
    whole = len(samples) // 4 * 4
    return np.frombuffer(samples[:whole], np.int16).reshape(-1, 2) / np.float32(FULL_SCALE)


def volume_of(mix, sound):
    """Return the volume at which a sound's opening is found in a mix: about 1, or near 0."""
    length = min(len(sound) // 2, int(OPENING_SECONDS * SAMPLE_RATE))
    mix, sound = np.pad(mix.sum(axis=1), (0, length)), sound[:length].sum(axis=1)
    size = 1 << len(mix).bit_length()
    return Spectrum(mix, size).volume_of(Spectrum(sound, size))


class Spectrum:
    """The pitches in a wave of one channel, in bands."""

    def __init__(self, wave, size):
        self.size = size
        self.bands = np.fft.rfft(wave.astype(np.float32), size)[:-1].reshape(BANDS, -1)
        self.power = (abs(self.bands) ** 2).sum(axis=1)

    def volume_of(self, sound):
        # Loud pitches are turned down, or any two tunes that share a long note would match.
        power = self.power + sound.power
        weights = 1 / (power + FLOOR * power.max())
        likeness = self.bands * sound.bands.conj() * weights[:, None]
        own = (2 * sound.power @ weights - abs(sound.bands[0, 0]) ** 2 * weights[0]) / self.size
        return np.fft.irfft(likeness.ravel(), self.size).max() / own


class Tape:
    """The file that SDL's disk driver writes."""

    def __init__(self, path):
        self.path = path
        self.position = 0

    def take(self, seconds=0.0, each_frame=lambda: None):
        """Let the mixer play on for a while, and return all it played since the last take."""
        end = self.path.stat().st_size + 4 * seconds * SAMPLE_RATE
        deadline = time.monotonic() + 60
        while self.path.stat().st_size < end:
            assert time.monotonic() < deadline, "the mixer has stopped"
            each_frame()
            time.sleep(0.005)
        mix = frames(self.path.read_bytes())[self.position :]
        self.position += len(mix)
        return mix

    def take_until(self, tune, each_frame):
        """Return all that was played up to and including a tune's opening, which must come."""
        mix = self.take(LISTEN_SECONDS, each_frame)
        while not heard(tune, mix):
            assert len(mix) < 20 * SAMPLE_RATE, f"{tune.name} was never heard"
            mix = np.concatenate([mix, self.take(LISTEN_SECONDS, each_frame)])
        return mix


def heard(tune, mix):
    return volume_of(mix, frames(samples_of(tune))) > LEAST_VOLUME


@contextmanager
def recording(path, monkeypatch):
    """Record whichever speaker is made inside the block."""
    pygame.mixer.quit()
    with monkeypatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "disk")
        patch.setenv("SDL_DISKAUDIOFILE", str(path))
        try:
            yield Tape(path)
        finally:
            pygame.mixer.quit()
