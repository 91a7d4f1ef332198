from collections import defaultdict
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

import pentacade
from pentacade.kit.sound import levels
from pentacade.kit.sound.cache import samples_of
from pentacade.kit.sound.instruments import PERCUSSION
from pentacade.kit.sound.notation import read_tune
from tests.window.tape import Spectrum, frames, heard

PACKAGE = Path(pentacade.__file__).parent
TUNES = {path: read_tune(path.read_text()) for path in sorted(PACKAGE.rglob("*.tune"))}
GAMES = sorted(path.parent for path in PACKAGE.glob("games/*/art"))
MIDDLE_C = 60


def of_kind(*kinds):
    return [path for path, tune in TUNES.items() if tune.kind in kinds]


def each(*kinds):
    paths = of_kind(*kinds)
    return pytest.mark.parametrize("path", paths, ids=[f"{p.parts[-3]}/{p.stem}" for p in paths])


def sound(path):
    return frames(samples_of(path))


def decibels(wave):
    return 10 * np.log10(np.mean(wave**2))


def pitched_parts(tune):
    parts = defaultdict(list)
    for note in tune.notes:
        if note.voice.instrument not in PERCUSSION.values():
            parts[note.voice.name].append(note.pitch)
    return list(parts.values())


def phrases(path):
    """Return every run of eight intervals in the leading voice, whatever its key."""
    steps = np.diff(pitched_parts(TUNES[path])[0])
    return {tuple(steps[start : start + 8]) for start in range(len(steps) - 7)}


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_game_has_a_theme_and_a_different_victory_song(game):
    theme, victory = game / "sounds" / "theme.tune", game / "sounds" / "victory.tune"
    assert (TUNES[theme].kind, TUNES[victory].kind) == ("theme", "song")
    assert TUNES[victory].seconds > 4
    assert not heard(victory, sound(theme)[: 5 * levels.SAMPLE_RATE])


@each("theme")
def test_a_theme_lasts_thirty_seconds_or_more(path):
    assert len(sound(path)) >= 30 * levels.SAMPLE_RATE


@each("theme", "song")
def test_music_has_melody_harmony_bass_and_rhythm(path):
    melody, *others = pitched_parts(TUNES[path])
    assert len(set(melody)) >= 7
    assert sum(np.median(part) >= MIDDLE_C - 5 for part in others) >= 2
    assert any(np.median(part) < MIDDLE_C - 10 and len(set(part)) > 2 for part in others)
    assert sum(note.voice.instrument in PERCUSSION.values() for note in TUNES[path].notes) > 10


def test_no_two_pieces_share_a_phrase():
    pieces = {path: phrases(path) for path in of_kind("theme", "song")}
    for one, other in combinations(pieces, 2):
        assert not pieces[one] & pieces[other], (one, other)


@each("theme")
def test_a_theme_loops_without_a_click_or_a_gap(path):
    wave = sound(path)
    seam = np.concatenate([wave[-200:], wave[:2]])
    kinks = np.abs(np.diff(seam, n=2, axis=0))
    assert kinks[-2:].max() <= 2 * kinks[:-2].max() + 0.001
    assert decibels(wave[-levels.SAMPLE_RATE // 4 :]) > decibels(wave) - 25


@each("song", "effect")
def test_what_plays_once_starts_and_ends_without_a_click(path):
    assert np.abs(sound(path)[[0, -1]]).max() < 0.001


@each("theme", "song")
def test_music_keeps_its_headroom_and_an_even_loudness(path):
    wave = sound(path)
    common = decibels(np.array(levels.MUSIC_LOUDNESS))
    assert np.abs(wave).max() <= levels.MUSIC_PEAK
    assert decibels(wave) == pytest.approx(common, abs=0.5)
    for passage in np.array_split(wave, len(wave) // (3 * levels.SAMPLE_RATE)):
        assert decibels(passage) == pytest.approx(common, abs=4)


@each("effect")
def test_an_effect_is_short_audible_and_keeps_its_headroom(path):
    wave = sound(path)
    assert len(wave) < 3 * levels.SAMPLE_RATE
    assert levels.EFFECT_PEAK / 8 < np.abs(wave).max() <= levels.EFFECT_PEAK


def test_music_and_effects_at_their_peaks_fit_together():
    assert levels.MUSIC_PEAK + levels.ALL_EFFECTS_PEAK < 1


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_each_event_has_a_sound_of_its_own(game):
    folders = game / "sounds", PACKAGE / "kit" / "sounds"
    effects = [path for path in of_kind("effect") if path.parent in folders]
    waves = {path: sound(path)[:21_000].sum(axis=1) for path in effects}
    size = 2**15  # holds a wave and an opening, end to end
    whole = {path: Spectrum(wave, size) for path, wave in waves.items()}
    opening = {path: Spectrum(wave[: len(wave) // 2], size) for path, wave in waves.items()}
    for a, b in combinations(effects, 2):
        assert whole[a].volume_of(opening[b]) * whole[b].volume_of(opening[a]) < 0.5, (a, b)
