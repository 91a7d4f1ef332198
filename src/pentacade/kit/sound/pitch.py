"""Note names and chord symbols, as MIDI note numbers."""

import re
from typing import NamedTuple

from pentacade.core.errors import BadFile

OCTAVE = 12  # semitones
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
NAME = re.compile(r"([A-G])([#b]?)(.*)")

# Semitones above the root of each chord's third, fifth and, where it has one, fourth note.
QUALITIES = {
    "": (4, 7),
    "m": (3, 7),
    "dim": (3, 6),
    "sus": (5, 7),
    "6": (4, 7, 9),
    "m6": (3, 7, 9),
    "7": (4, 7, 10),
    "m7": (3, 7, 10),
    "maj7": (4, 7, 11),
    "m7b5": (3, 6, 10),
}


class Chord(NamedTuple):
    """A root, in semitones above C, and the intervals stacked on it."""

    root: int
    intervals: tuple[int, ...]

    def voicing(self, lowest: int) -> list[int]:
        """Fit the whole chord into the octave from `lowest` up, so that changes move smoothly."""
        return sorted(
            lowest + (self.root + step - lowest) % OCTAVE for step in (0, *self.intervals)
        )

    def degree(self, number: int, lowest: int) -> int:
        """Return the root (1), third, fifth or seventh, or one of those an octave up (8 to 14)."""
        octaves, step = divmod(number - 1, 7)
        if step % 2:
            raise BadFile(f"a chord has no note {number}. Use 1, 3, 5, 7, 8, 10, 12 or 14.")
        interval = (0, *self.intervals, OCTAVE)[step // 2]
        return lowest + (self.root - lowest) % OCTAVE + interval + OCTAVE * octaves


def read_pitch(text: str) -> int:
    """Read a note such as `C4` (middle C, 60), `F#5` or `Bb2`."""
    name = NAME.fullmatch(text)
    if not name or not name[3].isdecimal():
        raise BadFile(f"{text!r} is not a note. Write one like C4, F#5 or Bb2.")
    return LETTERS[name[1]] + ACCIDENTALS[name[2]] + OCTAVE * (int(name[3]) + 1)


def read_chord(text: str) -> Chord:
    """Read a chord symbol such as `C`, `F#m` or `Bbmaj7`."""
    name = NAME.fullmatch(text)
    if not name or name[3] not in QUALITIES:
        raise BadFile(f"{text!r} is not a chord. Write one like C, F#m or Bbmaj7.")
    return Chord(LETTERS[name[1]] + ACCIDENTALS[name[2]], QUALITIES[name[3]])
