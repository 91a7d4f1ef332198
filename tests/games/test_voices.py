"""What holds for the owl's two voices in every game."""

import re
from dataclasses import replace
from itertools import product

import pytest

from pentacade import catalog
from pentacade.core.voices import MOVE, NUDGE, REASON, VOICES
from pentacade.games.mastermind.codes import COLOURS
from pentacade.kit.lettering import ELLIPSIS
from pentacade.kit.table.prompt import Prompt, Way
from tests.hinting import MODES, hinted, sentences
from tools.screens import SCREENS
from tools.screens.check import faults

SHAPES = (360, 640), (1024, 768), (1280, 720)
LONGEST = 3  # of each step's sayings are drawn


@pytest.mark.parametrize("game", MODES)
def test_the_simple_voice_has_short_sentences_and_no_decimals_or_percentages(game):
    for position in hinted(game):
        for said in (*position.hints["simple"], position.caution):
            assert not re.search(r"%|\d\.\d", str(said))
            words = re.sub(
                r"@(?: @)*", "@", "".join(p if isinstance(p, str) else "@" for p in said.parts)
            )
            assert max(len(sentence.split()) for sentence in sentences(words)) <= 13, str(said)
    assert any(step.tokens for position in hinted(game) for step in position.hints["simple"])


def test_a_mastermind_nudge_names_no_colour_and_no_hole():
    nudges = {hint.nudge for position in hinted("mastermind") for hint in position.hints.values()}
    telling = "|".join([*COLOURS.values(), r"hole \d"])
    assert len(nudges) > 10
    assert not [nudge for nudge in nudges if re.search(rf"\b({telling})\b", str(nudge))]


@pytest.mark.parametrize("game", ["pig", "yahtzee", "highlow"])
def test_a_nudge_is_the_same_whichever_move_is_best(game):
    coaching = catalog.table_game(game).coaching
    for view, advice, hints, _ in hinted(game)[::3]:
        upside_down = replace(advice, options=advice.options[::-1])
        for voice in VOICES:
            assert coaching.hint(view, upside_down, voice).nudge == hints[voice].nudge


@pytest.mark.parametrize("game", ["pig", "yahtzee", "mastermind"])
def test_the_simple_voice_owns_to_an_estimate_and_to_nothing_else(game):
    choices = [position for position in hinted(game) if position.advice.options[1:]]
    assert {position.advice.exact for position in choices} == {True, False}
    for _, advice, hints, caution in choices:
        for said in (hints["simple"].move, caution):
            assert str(said).endswith("I am not sure.") != advice.exact


def faults_on(driver):
    lines = driver.app.frames.survey(driver.scene.render)
    cut = [line.text.text for line in lines if line.text.text.endswith(ELLIPSIS)]
    return [*cut, *faults(driver.app)]


def longest(positions, count, said):
    different = {str(said(position)): position for position in positions}
    return [different[text] for text in sorted(different, key=len)[-count:]]


def sayings_cut_off(screen, positions, count):
    """Put the longest sayings of many positions in the owl's mouth, at one table."""
    with SCREENS[screen].visit(SHAPES[0], touch=True) as driver:
        table, owl = driver.scene, driver.scene.owl
        for size in SHAPES:
            driver.turn(size, touch=size != SHAPES[-1])
            for voice, step in product(VOICES, (NUDGE, REASON, MOVE)):
                for position in longest(
                    positions, count, lambda p, v=voice, s=step: p.hints[v].at(s)
                ):
                    owl.voice, owl.step, owl.hints = voice, step, position.hints
                    owl.heard = replace(position.advice, options=owl.heard.options)
                    table.refresh()
                    yield from ((size, owl.says, fault) for fault in faults_on(driver))
            (worst,) = longest(positions, 1, lambda p: p.caution)
            driver.app.push(Prompt(driver.app, "Wait", worst.caution, [Way("On", "play")]))
            yield from ((size, str(worst.caution), fault) for fault in faults_on(driver))
            driver.scene.close()


@pytest.mark.parametrize("game", MODES)
def test_no_saying_is_cut_off(game):
    assert list(sayings_cut_off(f"{game}-hint", hinted(game), LONGEST)) == []
