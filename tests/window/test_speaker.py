import threading
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

import pentacade
from pentacade.kit.sound.cache import samples_of
from pentacade.window.speaker import Mixer
from tests.window.tape import frames, heard, volume_of

SOUNDS = Path(pentacade.__file__).parent / "kit" / "sounds"
THEME, FANFARE, LOSE = (SOUNDS / f"{name}.tune" for name in ("theme", "fanfare", "lose"))


@pytest.fixture
def speaker(tape):
    for tune in THEME, FANFARE, LOSE:
        samples_of(tune)
    with closing(Mixer()) as speaker:
        speaker.preload([FANFARE, LOSE])
        tape.take(0.1)
        yield speaker


@pytest.fixture
def jingle(tmp_path):
    path = tmp_path / "jingle.tune"
    path.write_text("Kind: theme\nTempo: 800\nVoice: flute\nflute: C5 E5 G5 E5")
    return path


def test_an_effect_is_heard_over_the_music(tape, speaker):
    speaker.music(THEME)
    assert not heard(FANFARE, tape.take_until(THEME, speaker.update))
    speaker.effect(FANFARE)
    assert not heard(LOSE, tape.take_until(FANFARE, speaker.update))


def test_asking_for_the_music_that_is_playing_does_not_restart_it(tape, speaker):
    speaker.music(THEME)
    tape.take_until(THEME, speaker.update)
    speaker.music(THEME)
    assert volume_of(tape.take(1.6, speaker.update), frames(samples_of(THEME))) < 0.7


@pytest.mark.parametrize("loop", [True, False])
def test_music_repeats_only_if_asked(tape, speaker, jingle, loop):
    speaker.music(jingle, loop=loop)
    tape.take_until(jingle, speaker.update)
    tape.take(0.5, speaker.update)
    assert tape.take(0.2, speaker.update).any() == loop


def test_stopped_music_fades_to_silence(tape, speaker):
    speaker.music(THEME)
    tape.take_until(THEME, speaker.update)
    speaker.stop_music()
    tape.take(0.6, speaker.update)
    assert not tape.take(0.1, speaker.update).any()


def test_a_muted_speaker_plays_nothing_until_it_is_unmuted(tape, speaker, jingle):
    speaker.muted = True
    speaker.music(jingle)
    speaker.effect(FANFARE)
    assert not tape.take(0.4, speaker.update).any()
    speaker.muted = False
    assert tape.take(0.4, speaker.update).any()


@pytest.mark.parametrize(("volumes", "on", "off"), [((0, 1), LOSE, THEME), ((1, 0), THEME, LOSE)])
def test_music_and_effects_have_separate_volumes(tape, speaker, volumes, on, off):
    speaker.set_volumes(*volumes)
    speaker.music(THEME)
    speaker.effect(LOSE)
    assert not heard(off, tape.take_until(on, speaker.update))


def test_a_pile_of_effects_over_the_theme_does_not_clip(tape, speaker):
    speaker.music(THEME)
    tape.take_until(THEME, speaker.update)
    for _ in range(20):
        speaker.effect(FANFARE)
    assert 0.3 < np.abs(tape.take(1.2, speaker.update)).max() < 0.99


def test_frames_go_on_while_a_tune_is_being_synthesised(tape, speaker, monkeypatch):
    finish = threading.Event()
    monkeypatch.setattr(
        "pentacade.kit.sound.cache.samples_of", lambda tune: finish.wait(20) and samples_of(tune)
    )
    speaker.music(THEME)
    assert not tape.take(0.2, speaker.update).any()
    finish.set()
    assert heard(THEME, tape.take_until(THEME, speaker.update))


def test_a_missing_tune_is_reported_and_skipped(tape, speaker, caplog):
    speaker.effect(SOUNDS / "absent.tune")
    assert not tape.take(0.2, speaker.update).any()
    speaker.close()
    assert "absent.tune cannot be played" in caplog.text


def test_without_an_audio_device_the_game_goes_on_in_silence(monkeypatch, empty_cache, caplog):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-device")
    with closing(Mixer()) as speaker:
        speaker.music(THEME)
        speaker.music(THEME)
        speaker.effect(FANFARE)
        speaker.set_volumes(0.5, 0.5)
        speaker.stop_music()
    assert not empty_cache.exists()
    assert not caplog.records
