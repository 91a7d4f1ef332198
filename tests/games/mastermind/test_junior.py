from itertools import product
from random import Random

import pytest

from pentacade.core.errors import BadFile, BadOption, ImpossiblePosition
from pentacade.core.match import Match
from pentacade.core.review import review
from pentacade.games.mastermind import clues
from pentacade.games.mastermind.codes import Marks, Row, Size, feedback, marks
from pentacade.games.mastermind.game import GAME
from pentacade.games.mastermind.solver.space import space_of
from pentacade.games.mastermind.solver.symmetry import first_twins
from tests.cli.command import answer
from tests.conformance import play_out
from tests.games.mastermind.boards import typed

JUNIOR = GAME.settle({"junior": "yes"})
SMALL = Size(3, 4, repeats=True, junior=True)


@pytest.mark.parametrize(
    ("secret", "guess", "expected"),
    [
        ("royg", "goby", "wbxw"),
        ("royg", "rroo", "bxwx"),
        ("royg", "oooo", "xbxx"),
        ("rrgb", "grrr", "wbwx"),
        ("oyrr", "rrrb", "wxbx"),
    ],
)
def test_right_places_are_marked_first_and_then_wrong_ones_from_the_left(secret, guess, expected):
    assert marks(secret, guess) == Marks(expected)


def test_marks_add_up_to_the_usual_two_numbers():
    for secret, guess in product(SMALL.codes, repeat=2):
        assert tuple(marks(secret, guess)) == feedback(secret, guess)


@pytest.mark.parametrize("size", [SMALL, Size(junior=True), Size(5, 5, True, True)], ids=str)
def test_the_rules_and_the_solver_keep_just_the_codes_that_give_those_marks(size):
    space, rng = space_of(size), Random(1)
    for _ in range(12):
        secret, guess = rng.choices(size.codes, k=2)
        row = Row(guess, marks(secret, guess))
        fitting = tuple(code for code in size.codes if marks(code, guess) == row.feedback)
        assert clues.possible(size, [row]) == space.spell(space.possible([row])) == fitting


def test_twin_guesses_split_the_codes_alike_although_marks_go_from_the_left():
    space = space_of(SMALL)
    sizes = space.group_sizes(space.everything, space.everything)
    for guess, twin in enumerate(first_twins(space, ())):
        assert sorted(sizes[guess]) == sorted(sizes[twin])


@pytest.mark.parametrize(
    "said", ["", "wbxw", "= W B X W", "○●·○", "= wrong right none wrong", "=w,b,_,w", "1 2"]
)
def test_marks_are_read_as_people_write_them_and_written_one_way(said):
    match = typed(f"Junior: yes/secret royg/guess goby {said}")
    assert match.record().events[-1].text == "guess goby wbxw"


@pytest.mark.parametrize(
    ("events", "reason"),
    [
        ("secret royg/guess goby bwxw", "GOBY gets WBXW, not BWXW"),
        ("guess goby 1 2", "a mark for each of the 4 pegs"),
        ("guess goby=wb-w", "a mark for each of the 4 pegs"),
        ("guess goby bbbw", "No secret gives BBBW"),
    ],
)
def test_wrong_marks_are_refused_with_the_reason(events, reason):
    with pytest.raises(BadFile, match=reason):
        typed(f"Junior: yes/{events}")


def test_junior_is_for_solo_and_has_its_own_high_scores():
    assert GAME.ruleset(JUNIOR) == "solo, 4 pegs, 6 colours, junior"
    with pytest.raises(BadOption, match="Junior is only for solo mode, not duel"):
        GAME.settle({"junior": "yes", "mode": "duel"})


def test_a_seed_hides_the_same_secret_and_a_plain_record_has_no_new_header():
    plain, junior = Match.new(GAME, seed=5), Match.new(GAME, JUNIOR, seed=5)
    assert plain.draw().move == junior.draw().move
    assert "Junior" in str(junior.record())
    assert "Junior" not in str(plain.record())
    assert "Equal" not in str(plain.record())


def test_advice_uses_the_marks_and_says_that_it_is_an_estimate():
    advice = answer("advise mastermind --junior goby=wbxw")
    fitting = [code for code in Size().codes if marks(code, "goby") == Marks("wbxw")]
    assert (advice["remaining"], advice["exact"]) == (len(fitting), False)
    with pytest.raises(ImpossiblePosition, match="Row 1: Junior feedback is a mark"):
        GAME.coaching.view_of(JUNIOR, {"rows": "goby=1,2"})


@pytest.mark.parametrize("name", GAME.computers.strategies)
def test_every_computer_cracks_a_junior_code_and_the_game_can_be_reviewed(name):
    match = play_out(Match.new(GAME, JUNIOR, seed=2), name)
    assert match.winners == (0,)
    assert review(match).splits[0].result == match.scores[0]
