"""Records what the real mixer sends to the loudspeaker, and listens for tunes in it."""

import time
from contextlib import contextmanager

import numpy as np
import pygame

from pentacade.kit.sound.cache import samples_of
from pentacade.kit.sound.levels import FULL_SCALE, SAMPLE_RATE

OPENING_SECONDS = 1.2
LISTEN_SECONDS = 0.4
LIKENESS = 0.55


def frames(samples):
    """Return raw samples as rows of left and right, from -1 to 1."""
    whole = len(samples) // 4 * 4
    return np.frombuffer(samples[:whole], np.int16).reshape(-1, 2) / np.float32(FULL_SCALE)


def likeness(mix, sound):
    """Return how closely the best-matching stretch of a mix follows a sound's opening, up to 1."""
    # Differences stress the highs, where two tunes with the same bass note still differ.
    mix, sound = np.diff(mix.sum(axis=1)), np.diff(sound.sum(axis=1))
    sound = sound[: min(len(sound) // 3, int(OPENING_SECONDS * SAMPLE_RATE))].astype(float)
    mix = np.pad(mix, len(sound)).astype(float)
    size = 1 << len(mix).bit_length()
    overlap = np.fft.irfft(np.fft.rfft(mix, size) * np.fft.rfft(sound, size).conj())
    energy = np.cumsum(mix**2)
    stretches = energy[len(sound) :] - energy[: -len(sound)] + 1e-4
    return np.max(overlap[1 : len(stretches) + 1] / np.sqrt(stretches * np.sum(sound**2)))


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
    return likeness(mix, frames(samples_of(tune))) > LIKENESS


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
