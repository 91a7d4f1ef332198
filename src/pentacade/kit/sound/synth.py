"""Turns a tune's notes into stereo samples."""

from math import inf

import numpy as np
from numpy.typing import NDArray

from pentacade.kit.sound import levels
from pentacade.kit.sound.instruments import Instrument, Partial
from pentacade.kit.sound.levels import SAMPLE_RATE
from pentacade.kit.sound.notation import Note, Tune

Wave = NDArray[np.float32]  # one row of samples, or two for stereo

HIGHEST_HERTZ = 0.45 * SAMPLE_RATE  # Anything higher would fold back as a false note.
VIBRATO_HERTZ = 5.2
VIBRATO_ONSET_SECONDS = 0.35
DROP_SECONDS = 0.025
ROOM_SECONDS = 1.4
ROOM_DELAY_SECONDS = 0.02
REVERB_BLOCK_FRAMES = 2**17
FADE_SECONDS = 0.01
SILENCE = 0.004  # of the peak; a tail below this is cut off
KNEE = 0.7  # of the peak allowed; music above this is rounded off


def render(tune: Tune) -> NDArray[np.int16]:
    """Return a tune's frames, each a left and a right sample, at the loudness of its kind."""
    mix = _mix(tune)
    _add_reverb(mix, tune.reverb)
    mix = _wrap(mix, _frames(tune.seconds)) if tune.kind == "theme" else _trim(mix)
    if tune.kind == "effect":
        _level_effect(mix)
    else:
        _level_music(mix)
    mix *= min(tune.level, 1) * levels.FULL_SCALE
    return mix.T.astype(np.int16, order="C")


def _frames(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def _clock(seconds: float) -> Wave:
    """Return the time of each frame."""
    return np.arange(_frames(seconds), dtype=np.float32) / np.float32(SAMPLE_RATE)


def _mix(tune: Tune) -> Wave:
    """Lay every note in its place, leaving room for the last to die away."""
    tail = max(note.voice.instrument.release for note in tune.notes) + ROOM_SECONDS
    mix = np.zeros((2, _frames(tune.seconds + tail)), np.float32)
    alike: dict[tuple[str, int, int, int], list[Note]] = {}
    for note in tune.notes:
        key = note.voice.name, note.pitch, note.final_pitch, _frames(round(note.length, 3))
        alike.setdefault(key, []).append(note)
    for notes in alike.values():
        voice = notes[0].voice
        angle = (voice.pan + 1) * np.pi / 4
        sides = voice.volume * np.array([[np.cos(angle)], [np.sin(angle)]], np.float32)
        wave = sides * _play(notes[0])
        for note in notes:
            start = _frames(note.start)
            mix[:, start : start + wave.shape[1]] += note.accent * wave
    return mix


def _play(note: Note) -> Wave:
    instrument = note.voice.instrument
    time = _clock(note.length + instrument.release)
    hertz = 440 * 2 ** ((_pitch_curve(note, time) - 69) / 12)
    angle = (np.cumsum(hertz, dtype=np.float64) * (2 * np.pi / SAMPLE_RATE)).astype(np.float32)
    highest = float(hertz.max())
    wave = np.zeros_like(time)
    for partial in instrument.partials:
        if partial.ratio * highest < HIGHEST_HERTZ:
            strength = _strength(partial, time, float(hertz.mean()))
            wave += strength * np.sin(partial.ratio * angle)
    return wave * _envelope(instrument, time, note.length)


def _pitch_curve(note: Note, time: Wave) -> Wave:
    """Follow a note's pitch, in MIDI numbers, through its slide, its strike and its vibrato."""
    instrument = note.voice.instrument
    pitch: Wave = note.pitch + (note.final_pitch - note.pitch) * np.minimum(time / note.length, 1)
    if instrument.drop:
        pitch += instrument.drop * _decay(time, DROP_SECONDS)
    if instrument.vibrato:
        depth = instrument.vibrato * np.minimum(time / VIBRATO_ONSET_SECONDS, 1)
        pitch += depth * np.sin(2 * np.pi * VIBRATO_HERTZ * time)
    return pitch


def _strength(partial: Partial, time: Wave, hertz: float) -> Wave:
    """Return a partial's level over time. A level that wanders at random makes a band of noise."""
    strength = np.full_like(time, partial.level)
    if partial.decay < inf:
        strength *= _decay(time, partial.decay)
    if partial.spread:
        places = time * (partial.spread * partial.ratio * hertz)
        wander = np.random.default_rng(int(hertz)).standard_normal(int(places[-1]) + 2)
        strength *= np.interp(places, np.arange(len(wander)), wander)
    return strength


def _decay(time: Wave, seconds: float) -> Wave:
    # The floor keeps clear of subnormal numbers, on which processors are very slow.
    decay: Wave = np.exp(np.maximum(time / -seconds, -20))
    return decay


def _envelope(instrument: Instrument, time: Wave, held: float) -> Wave:
    rise = np.minimum(time / instrument.attack, 1)
    fall = np.clip(1 - (time - held) / instrument.release, 0, 1)
    envelope: Wave = rise * fall * fall
    return envelope


def _room() -> Wave:
    """Make the echo of a clap in a soft room: dull, dying noise that differs for each ear."""
    time = _clock(ROOM_SECONDS)
    hiss = np.random.default_rng(0).standard_normal((2, len(time)))
    # Highs are dulled, and lows are left out because they would muddy the bass.
    colour = np.pad(np.hanning(9) / 4, 36) - np.hanning(81) / 40
    echo = np.array([np.convolve(ear, colour, "same") for ear in hiss])
    echo = echo * _decay(time, ROOM_SECONDS / 6)
    echo[:, : _frames(ROOM_DELAY_SECONDS)] = 0
    # Scaled to answer the range of the melodies about as loudly as it is called.
    middle = np.abs(np.fft.rfft(echo, SAMPLE_RATE))[:, 400:2000]
    room: Wave = (echo / np.sqrt(np.mean(middle**2))).astype(np.float32)
    return room


def _add_reverb(mix: Wave, amount: float) -> None:
    """Convolve with the room, a block at a time so that a long theme needs little memory."""
    if not amount:
        return
    room = amount * np.fft.rfft(_room(), REVERB_BLOCK_FRAMES)
    dry = mix.mean(axis=0)
    stride = REVERB_BLOCK_FRAMES - _frames(ROOM_SECONDS)
    for start in range(0, len(dry), stride):
        block = np.fft.rfft(dry[start : start + stride], REVERB_BLOCK_FRAMES)
        target = mix[:, start : start + REVERB_BLOCK_FRAMES]
        target += np.fft.irfft(block * room)[:, : target.shape[1]]


def _wrap(mix: Wave, length: int) -> Wave:
    """Add what rings on past the end to the beginning, so that the loop has no seam."""
    for start in range(length, mix.shape[1], length):
        tail = mix[:, start : start + length]
        mix[:, : tail.shape[1]] += tail
    return mix[:, :length]


def _trim(mix: Wave) -> Wave:
    """Cut off the silent tail, with a fade so that the end does not click."""
    size = np.abs(mix).max(axis=0)
    mix = mix[:, : np.flatnonzero(size >= SILENCE * size.max())[-1] + _frames(FADE_SECONDS)]
    mix[:, -_frames(FADE_SECONDS) :] *= np.linspace(1, 0, _frames(FADE_SECONDS))
    return mix


def _level_music(mix: Wave) -> None:
    """Bring music to the common loudness, and round off the few peaks that then stand too high."""
    mix *= levels.MUSIC_LOUDNESS / np.sqrt(np.mean(np.square(mix)))
    knee = KNEE * levels.MUSIC_PEAK
    room = levels.MUSIC_PEAK - knee
    high = (mix > knee) | (mix < -knee)
    peaks = mix[high]
    mix[high] = np.sign(peaks) * (knee + room * np.tanh((np.abs(peaks) - knee) / room))


def _level_effect(mix: Wave) -> None:
    """Bring an effect's loudest moment to the common loudness, as far as its peak allows."""
    moment = _frames(levels.MOMENT_SECONDS)
    energy = np.cumsum(np.pad(np.square(mix).mean(axis=0), moment), dtype=np.float64)
    loudest = np.sqrt((energy[moment:] - energy[:-moment]).max() / moment)
    mix *= min(levels.EFFECT_LOUDNESS / loudest, levels.EFFECT_PEAK / np.abs(mix).max())
