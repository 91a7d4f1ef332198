"""Records with the options that release 1.1.0 added, and with Yahtzee's dice as they lay."""

from pathlib import Path

import pytest

from pentacade import catalog
from pentacade.career.codes import read_code
from pentacade.games.yahtzee.tray import Tray, tray_after

SAMPLES = Path(__file__).parent / "1.1.0"


@pytest.mark.parametrize(
    ("name", "ruleset", "scores", "winners"),
    [
        ("mastermind-junior", "solo, 4 pegs, 6 colours, repeats, junior", (3,), (0,)),
        ("mastermind-equal-turns", "duel, 4 pegs, 6 colours, equal turns", (2, 2), (0, 1)),
    ],
)
def test_a_record_has_the_same_result_and_is_written_the_same(name, ruleset, scores, winners):
    path = SAMPLES / f"{name}.txt"
    match = catalog.match_of(catalog.load_record(path))
    assert (match.summary().ruleset, match.scores, match.winners) == (ruleset, scores, winners)
    assert str(match.record()) == path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("code", "option"),
    [("MAS-J200-0002-0034-01", "equal-turns"), ("MAS-JD00-0002-1052-0830-1501", "junior")],
)
def test_a_game_code_means_the_same(code, option):
    challenge = read_code(code)
    assert (challenge.seed, challenge.options[option]) == (2, "yes")


def test_an_unfinished_yahtzee_turn_has_its_dice_where_they_lay():
    match = catalog.match_of(catalog.load_record(SAMPLES / "yahtzee-unfinished.txt"))
    assert tray_after(match.steps) == Tray((4, 4, 5, 3, 1), frozenset({2, 3}))
