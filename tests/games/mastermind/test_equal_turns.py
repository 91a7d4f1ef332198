from random import Random

import pytest

from pentacade.core.errors import BadOption
from pentacade.core.players import Player
from pentacade.core.review import review
from pentacade.games.mastermind.computers import COMPUTERS
from pentacade.games.mastermind.game import GAME
from tests.games.mastermind.boards import typed

DUEL = "Equal-turns: yes/Player: Ada/Player: Ben"
OPENED = f"{DUEL}/secret royg/secret vbgy/guess royg/guess goby"
CRACKED = f"{OPENED}/guess vbgy"


@pytest.mark.parametrize(
    ("last", "winners", "headline"), [("royg", (0, 1), "It's a tie!"), ("rogy", (0,), "Ada wins!")]
)
def test_the_second_player_gets_a_last_guess_and_can_tie(last, winners, headline):
    assert not typed(CRACKED).finished
    match = typed(f"{CRACKED}/guess {last}")
    assert (match.winners, match.scores, match.headline) == (winners, (2, 2), headline)
    assert tuple(mark.seat for mark in match.summary().marks) == winners


def test_the_second_player_wins_at_once_having_had_no_more_guesses():
    assert typed(f"{DUEL}/secret royg/secret vbgy/guess royg/guess royg").winners == (1,)


def test_without_the_option_the_first_right_guess_still_ends_the_duel():
    assert typed(CRACKED.replace("yes", "no")).winners == (0,)


def test_a_last_guess_with_contradicting_feedback_is_corrected_before_the_end():
    paper = f"{DUEL}/secret ?/secret vbgy/guess royg/guess royg 3 0/guess vbgy/guess royb 0 2"
    assert not typed(paper).finished
    assert typed(f"{paper}/correct 2 4 0").winners == (0, 1)


def test_showing_your_secret_to_the_last_guesser_gives_away_a_tie():
    paper = f"{DUEL}/secret ?/secret vbgy/guess vbgy/guess goby ?"
    assert typed(f"{paper}/reveal royg").winners == (0, 1)


def test_it_makes_a_duel_with_its_own_high_scores_and_suits_no_other_mode():
    assert GAME.ruleset(GAME.settle({"equal-turns": "yes"})).endswith("6 colours, equal turns")
    with pytest.raises(BadOption, match="Equal turns is only for duel mode, not solo"):
        GAME.settle({"equal-turns": "yes", "mode": "solo"})


def test_it_is_offered_first_to_two_people_in_a_duel():
    duel, people = GAME.settle({"mode": "duel"}), [Player("Ada"), Player("Ben")]
    assert GAME.suggested(duel, people) == {"equal-turns": "yes"}
    assert not GAME.suggested(duel, [people[0], Player(strategy="hard")])
    assert not GAME.suggested(GAME.settle({"mode": "notepad"}), people)


@pytest.mark.parametrize("name", ["hard", "most-parts", "expert"])
def test_a_strong_computer_spends_its_last_guess_on_a_code_that_could_tie(name):
    match = typed(f"{DUEL}/secret royb/secret vbgy/guess royg/guess royg/guess vbgy")
    view = match.view(1)
    assert COMPUTERS["expert"].pick(view, Random(0)) not in view.possible
    assert COMPUTERS[name](view, match.pending.moves, Random(0)).code in view.possible


def test_the_coach_wants_a_code_that_could_tie_and_the_review_charges_one_that_cannot():
    view = typed(CRACKED).view(1)
    advice = GAME.coaching.coach(GAME.settle({})).advise(view)
    assert {rated.move.code for rated in advice.options[:72]} == set(view.possible)
    assert "1 chance in 72" in advice.reason
    verdict = review(typed(f"{CRACKED}/guess goby")).verdicts[-1]
    assert verdict.loss == pytest.approx(1 / 72)
    assert verdict.reason.startswith("Row 1 rules out GOBY. On the last guess")
