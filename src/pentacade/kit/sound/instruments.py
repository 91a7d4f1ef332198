"""The instruments, each a handful of partials under one envelope."""

from dataclasses import dataclass
from math import inf
from typing import NamedTuple


class Partial(NamedTuple):
    """One ingredient of a sound: a pure tone, or a band of noise if it has a spread."""

    ratio: float  # of the note's frequency
    level: float
    decay: float = inf  # seconds in which it falls to about a third
    spread: float = 0  # width of the band, as a fraction of its frequency


@dataclass(frozen=True)
class Instrument:
    """A recipe for a note of any pitch and length."""

    partials: tuple[Partial, ...]
    attack: float = 0.003  # seconds
    release: float = 0.08  # seconds
    vibrato: float = 0  # semitones either way
    drop: float = 0  # semitones from which the pitch falls as it is struck
    pitch: int = 60  # the MIDI note that `x` plays


def harmonics(*levels: float, decay: float = inf, detune: float = 1) -> tuple[Partial, ...]:
    """Stack whole multiples of a note. The higher ones die sooner, as on a real string."""
    return tuple(
        Partial(number * detune, level, decay / number**0.7)
        for number, level in enumerate(levels, start=1)
        if level
    )


def noise(ratio: float, level: float, decay: float = inf, spread: float = 0.8) -> Partial:
    """Make a band of noise: a breath, a rattle or the knock of a mallet."""
    return Partial(ratio, level, decay, spread)


MELODIC = {
    "pluck": Instrument(harmonics(1, 0.55, 0.35, 0.12, 0.14, 0.08, 0.04, decay=0.45)),
    "harp": Instrument(harmonics(1, 0.35, 0.14, 0.06, 0.03, decay=0.6), release=0.5),
    "banjo": Instrument(
        (*harmonics(0.8, 0.7, 0.6, 0.4, 0.3, 0.2, 0.14, 0.08, decay=0.24), noise(7, 0.15, 0.008)),
        attack=0.002,
    ),
    "koto": Instrument(
        (*harmonics(0.9, 0.5, 0.55, 0.25, 0.05, 0.16, 0.12, decay=0.4), noise(6, 0.15, 0.01)),
        release=0.25,
        drop=0.4,
    ),
    "keys": Instrument(
        (*harmonics(1, 0.4, 0.12, 0.1, 0.03, decay=0.9), Partial(7, 0.06, 0.05)), release=0.12
    ),
    "marimba": Instrument(
        (Partial(1, 1.2, 0.26), Partial(4, 0.35, 0.06), Partial(9.9, 0.1, 0.02)), release=0.25
    ),
    "vibes": Instrument(
        (Partial(1, 0.8, 0.9), Partial(1.006, 0.2, 0.9), Partial(4, 0.2, 0.22)), release=0.4
    ),
    "bell": Instrument(
        (Partial(1, 1, 0.55), Partial(2, 0.3, 0.3), Partial(3, 0.1, 0.2), Partial(5.4, 0.1, 0.06)),
        attack=0.002,
        release=0.6,
    ),
    "flute": Instrument(
        (*harmonics(0.6, 0.17, 0.07, 0.02), noise(2, 0.07, 0.07), noise(1, 0.03, spread=0.3)),
        attack=0.035,
        vibrato=0.14,
    ),
    "reed": Instrument(
        harmonics(0.52, 0.05, 0.28, 0.04, 0.13, 0.02, 0.05, decay=4), attack=0.022, vibrato=0.08
    ),
    "brass": Instrument(
        harmonics(0.45, 0.36, 0.27, 0.18, 0.11, 0.07, 0.04, 0.02, decay=2.5),
        attack=0.025,
        vibrato=0.07,
        drop=-0.5,
    ),
    "pad": Instrument(
        harmonics(0.42, 0.17, 0.08, 0.04, detune=0.998) + harmonics(0.26, 0.14, 0.06, detune=1.003),
        attack=0.25,
        release=0.5,
    ),
    "bass": Instrument(harmonics(0.9, 0.55, 0.28, 0.13, 0.06, decay=0.7), attack=0.006),
    "tuba": Instrument(harmonics(0.55, 0.5, 0.3, 0.15, 0.07, 0.03, decay=1.2), attack=0.02),
    "blip": Instrument(harmonics(1, 0.1, 0.16, 0, 0.05, decay=0.3), release=0.03),
}

PERCUSSION = {
    "kick": Instrument((Partial(1, 1.4, 0.08), noise(20, 0.1, 0.006)), drop=18, pitch=34),
    "taiko": Instrument(
        (Partial(1, 1.2, 0.17), Partial(1.6, 0.5, 0.08), noise(6, 0.5, 0.025)),
        release=0.3,
        drop=7,
        pitch=41,
    ),
    "snare": Instrument((Partial(1, 0.6, 0.035), noise(15, 0.9, 0.055, 1.4)), drop=4, pitch=55),
    "wood": Instrument(
        (Partial(1, 1.1, 0.022), Partial(2.6, 0.5, 0.01), noise(3, 0.4, 0.005)),
        attack=0.001,
        pitch=81,
    ),
    "hat": Instrument((noise(1, 0.7, 0.022),), attack=0.001, pitch=119),
    "shaker": Instrument((noise(1, 0.8, 0.04),), attack=0.015, pitch=114),
    "cymbal": Instrument((noise(1, 0.5, 0.4), noise(1.5, 0.3, 0.25)), release=0.9, pitch=112),
    "gong": Instrument(
        tuple(Partial(ratio, 0.6 / ratio, 1.1) for ratio in (1, 1.48, 2.03, 2.71, 3.39, 4.62)),
        attack=0.012,
        release=1.2,
        pitch=48,
    ),
    "whoosh": Instrument((noise(1, 0.9, spread=1),), attack=0.04, release=0.07, pitch=88),
    "crash": Instrument((noise(1, 1, 0.16, 1.6), noise(4, 0.4, 0.07, 1.6)), release=0.2),
}

INSTRUMENTS = MELODIC | PERCUSSION
