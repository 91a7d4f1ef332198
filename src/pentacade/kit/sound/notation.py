"""Reads the `.tune` notation of docs/music.md into timed notes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple

from pentacade.core.errors import BadFile
from pentacade.kit.sound.instruments import INSTRUMENTS, Instrument
from pentacade.kit.sound.pitch import Chord, read_chord, read_pitch

KINDS = ("theme", "song", "effect")
NUMBERS = {"tempo": 120, "beats": 4, "swing": 0.5, "reverb": 0.15, "level": 1.0}
ACCENTS = {"!": 1.4, "?": 0.55}
HOLD, REST = "-", "."
CHORDS = "chords"


@dataclass(frozen=True)
class Voice:
    """One player in the band."""

    name: str
    instrument: Instrument
    volume: float = 1
    pan: float = 0  # from -1, left, to 1, right
    lowest: int = 55  # the bottom of the octave in which it finds a chord's root


class Note(NamedTuple):
    """One sound. Its pitch slides to `final_pitch`, which is usually the same."""

    voice: Voice
    start: float  # seconds
    length: float  # seconds
    pitch: int
    final_pitch: int
    accent: float


@dataclass(frozen=True)
class Tune:
    """A looping theme, a song that plays once, or an effect."""

    kind: str
    seconds: float
    reverb: float
    level: float
    notes: tuple[Note, ...]


class Step(NamedTuple):
    """A word of the score, timed in bars from the start of its section."""

    word: str
    start: Fraction
    end: Fraction
    line: int


class Bar(NamedTuple):
    """The words between two bar lines."""

    words: list[str]
    line: int


Section = dict[str, list[Bar]]


@dataclass
class Score:
    """A tune as it is written, before its sections are laid end to end."""

    kind: str = "effect"
    numbers: dict[str, float] = field(default_factory=lambda: dict(NUMBERS))
    voices: dict[str, Voice] = field(default_factory=dict)
    sections: dict[str, Section] = field(default_factory=dict)
    form: list[str] = field(default_factory=list)

    def seconds(self, bars: Fraction) -> float:
        """Turn a place in bars into seconds. Swing stretches the first half of every beat."""
        beat, part = divmod(float(bars * Fraction(self.numbers["beats"])), 1)
        late = (2 * self.numbers["swing"] - 1) * min(part, 1 - part)
        return (beat + part + late) * 60 / self.numbers["tempo"]


def read_tune(text: str) -> Tune:
    """Read a tune, or say which line is wrong with it."""
    score = _read_score(text)
    notes: list[Note] = []
    bars_played = 0
    for name in score.form or score.sections:
        if not score.sections.get(name):
            raise BadFile(f"The form names a section [{name}], which has no music.")
        section = score.sections[name]
        length = max(map(len, section.values()))
        notes += _section_notes(score, section, length, bars_played)
        bars_played += length
    if not notes:
        raise BadFile("The tune has no notes.")
    seconds = score.seconds(Fraction(bars_played))
    return Tune(score.kind, seconds, score.numbers["reverb"], score.numbers["level"], tuple(notes))


@contextmanager
def _blame(line: int) -> Iterator[None]:
    try:
        yield
    except (BadFile, ValueError) as error:
        raise BadFile(str(error), line) from None


def _read_score(text: str) -> Score:
    score = Score()
    section: Section = {}
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        if not line or line.startswith("#"):
            continue
        if line.startswith("["):
            section = score.sections.setdefault(line.strip("[]"), {})
            continue
        name, _, value = (part.strip() for part in line.partition(":"))
        if name in score.voices or name == CHORDS:
            if not score.sections:
                score.sections[""] = section
            bars = (Bar(bar.split() or [REST], number) for bar in value.split("|"))
            section.setdefault(name, []).extend(bars)
        else:
            with _blame(number):
                _read_header(score, name.lower(), value)
    return score


def _read_header(score: Score, name: str, value: str) -> None:
    if name in NUMBERS:
        score.numbers[name] = float(value)
    elif name == "kind" and value in KINDS:
        score.kind = value
    elif name == "form":
        score.form = value.split()
    elif name == "voice":
        voice = _read_voice(value)
        score.voices[voice.name] = voice
    else:
        raise BadFile(f"'{name}: {value}' is neither a header nor a declared voice's music.")


def _read_voice(text: str) -> Voice:
    """Read `lead flute volume=0.8 pan=-0.3 from=G3`. A lone instrument names its own voice."""
    names = [word for word in text.split() if "=" not in word]
    if not names or names[-1] not in INSTRUMENTS:
        raise BadFile(f"a voice needs one of these instruments: {', '.join(INSTRUMENTS)}.")
    voice = Voice(names[0], INSTRUMENTS[names[-1]])
    for setting in text.split()[len(names) :]:
        match setting.split("="):
            case ["volume", value]:
                voice = replace(voice, volume=float(value))
            case ["pan", value]:
                voice = replace(voice, pan=float(value))
            case ["from", value]:
                voice = replace(voice, lowest=read_pitch(value))
            case _:
                raise BadFile(f"{setting!r} is not a setting. Use volume=, pan= or from=.")
    return voice


def _section_notes(score: Score, section: Section, length: int, first_bar: int) -> Iterator[Note]:
    parts = {name: _steps(bars, length) for name, bars in section.items()}
    chords = []
    for step in parts.pop(CHORDS, []):
        with _blame(step.line):
            chords.append((step.start, read_chord(step.word)))
    for name, steps in parts.items():
        voice = score.voices[name]
        for step in steps:
            chord = next((chord for start, chord in reversed(chords) if start <= step.start), None)
            start, end = score.seconds(first_bar + step.start), score.seconds(first_bar + step.end)
            accent = ACCENTS.get(step.word[-1], 1)
            with _blame(step.line):
                slides = _slides(step.word.rstrip("".join(ACCENTS)), voice, chord)
            yield from (Note(voice, start, end - start, *slide, accent) for slide in slides)


def _steps(bars: list[Bar], length: int) -> list[Step]:
    """Time the words of one part, which repeats until it has filled `length` bars."""
    if length % len(bars):
        raise BadFile(f"{len(bars)} bars do not fit evenly into {length}.", bars[0].line)
    steps: list[Step] = []
    for number in range(length):
        for step in _divide(bars[number % len(bars)], number):
            if step.word != HOLD:
                steps.append(step)
            elif steps:
                steps[-1] = steps[-1]._replace(end=step.end)
    return [step for step in steps if step.word != REST]


def _divide(bar: Bar, number: int) -> Iterator[Step]:
    """Share a bar evenly among its words, and each word's share among its comma-joined pieces."""
    for place, word in enumerate(bar.words):
        pieces = word.split(",")
        share = Fraction(1, len(bar.words) * len(pieces))
        for index, piece in enumerate(pieces):
            start = number + Fraction(place, len(bar.words)) + index * share
            yield Step(piece, start, start + share, bar.line)


def _slides(word: str, voice: Voice, chord: Chord | None) -> list[tuple[int, int]]:
    """Return the first and last pitch of each note that a word sounds."""
    slides: list[tuple[int, int]] = []
    for sound in word.split("+"):
        first, _, last = sound.partition(">")
        ends = _pitches(first, voice, chord), _pitches(last or first, voice, chord)
        slides += zip(*ends, strict=True)
    return slides


def _pitches(word: str, voice: Voice, chord: Chord | None) -> list[int]:
    if word == "x":
        return [voice.instrument.pitch]
    if word != "*" and not word.isdecimal():
        return [read_pitch(word)]
    if chord is None:
        raise BadFile(f"{word!r} follows the chords, but this section has none here.")
    return chord.voicing(voice.lowest) if word == "*" else [chord.degree(int(word), voice.lowest)]
