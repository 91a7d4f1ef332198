import re
from pathlib import Path

import numpy as np
import pytest

from pentacade.core.errors import BadFile
from pentacade.kit.sound.instruments import INSTRUMENTS, MELODIC
from pentacade.kit.sound.levels import SAMPLE_RATE
from pentacade.kit.sound.notation import read_tune
from pentacade.kit.sound.synth import render

HEADER = "Tempo: 60\nVoice: harp from=C4\n"
MANUAL = Path(__file__).parents[3] / "docs" / "music.md"


def played(music):
    return [(note.start, note.length, note.pitch) for note in read_tune(HEADER + music).notes]


def test_the_words_of_a_bar_share_it_evenly():
    assert played("harp: C4 . D4,Eb4 F#4") == [(0, 1, 60), (2, 0.5, 62), (2.5, 0.5, 63), (3, 1, 66)]


def test_a_dash_holds_a_note_even_over_a_bar_line():
    assert played("harp: C4 - | - .") == [(0, 6, 60)]


def test_numbers_and_stars_follow_the_chords():
    notes = played("chords: Am | G7\nharp: 1 3 5 8 | 7 *")
    assert [pitch for _, _, pitch in notes] == [69, 72, 76, 81, 77, 62, 65, 67, 71]


def test_a_short_part_repeats_to_fill_its_section():
    assert played("chords: C | D\nharp: 1") == [(0, 4, 60), (4, 4, 62)]


def test_the_form_orders_the_sections():
    notes = played("Form: B A B\n[A]\nharp: A4\n[B]\nharp: B4")
    assert notes == [(0, 4, 71), (4, 4, 69), (8, 4, 71)]


def test_swing_delays_the_second_half_of_each_beat():
    assert played("Swing: 0.75\nharp: C4,D4 . . .") == [(0, 0.75, 60), (0.75, 0.25, 62)]


def test_notes_sound_together_slide_and_take_accents():
    notes = read_tune(HEADER + "harp: C4+E4>G4!").notes
    assert [(note.pitch, note.final_pitch) for note in notes] == [(60, 60), (64, 67)]
    assert all(note.accent > 1 for note in notes)


@pytest.mark.parametrize(
    ("music", "cause"),
    [
        ("harp: H4", "not a note"),
        ("chords: Cwhat", "not a chord"),
        ("harp: 1", "follows the chords"),
        ("harp: 2\nchords: C", "no note 2"),
        ("oboe: C4", "neither a header nor"),
        ("Voice: kazoo", "one of these instruments"),
        ("Voice: bell loud=2", "not a setting"),
        ("harp: C4 | D4\nchords: C | D | E", "2 bars do not fit evenly into 3"),
    ],
)
def test_a_mistake_is_refused_with_its_line(music, cause):
    with pytest.raises(BadFile, match=f"Line 3: .*{cause}"):
        played(music)


@pytest.mark.parametrize("instrument", MELODIC)
def test_every_melodic_instrument_is_in_tune(instrument):
    sound = render(read_tune(f"Reverb: 0\nVoice: {instrument}\n{instrument}: A4"))
    spectrum = np.abs(np.fft.rfft(sound[:, 0], SAMPLE_RATE))
    assert spectrum.argmax() == pytest.approx(440, abs=2)


def test_the_manual_has_a_working_example_and_lists_every_instrument():
    manual = MANUAL.read_text(encoding="utf-8")
    assert read_tune(re.search(r"```text\n(.*?)```", manual, re.DOTALL)[1]).kind == "theme"
    assert [name for name in INSTRUMENTS if f"`{name}`" not in manual] == []
