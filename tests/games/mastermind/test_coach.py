from collections import Counter

import pytest

from pentacade.core.errors import ImpossiblePosition
from pentacade.core.progress import unwatched
from pentacade.core.review import review
from pentacade.games.mastermind.board import View
from pentacade.games.mastermind.codes import Row, Size, feedback
from pentacade.games.mastermind.game import GAME
from pentacade.games.mastermind.moves import Guess
from tests.games.mastermind.boards import rows, typed

COACH = GAME.coaching.coach(GAME.settle({}))


def advise(text, **options):
    return GAME.advise(GAME.settle(options), {"rows": text}, unwatched).fields


def test_advice_values_every_guess_and_counts_the_codes_left():
    fields = advise("goby=1,2 grob=0,3")
    assert (fields["remaining"], len(fields["options"]), fields["exact"]) == (17, 360, True)
    assert "17 codes" in fields["reason"]


def test_the_opening_is_worth_the_solved_mean():
    assert advise("")["options"][0] == {"move": "guess royg", "value": 1446 / 360}


@pytest.mark.parametrize("text", ["GOBY=1,2,grob=0,3", "goby 1 2 grob 0 3", "goby:12 grob:03"])
def test_rows_may_be_written_in_other_ways(text):
    assert advise(text)["remaining"] == 17


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("royg=3,0 royb=0,2", "Rows 1 and 2 conflict"),
        ("royg=3,1", "Row 1: No secret gives"),
        ("goby=1,2 rrog=1,1", "Row 2: Red"),
        ("goby", "'goby' is not a row"),
        ("goby=4,0", "has cracked"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(text, cause):
    with pytest.raises(ImpossiblePosition, match=cause):
        advise(text)


def test_a_guess_is_worth_the_mean_over_the_secrets_so_luck_averages_zero():
    view = View(Size(), rows("goby12"))
    after = [(*view.rows, Row("rvob", feedback(secret, "rvob"))) for secret in view.possible]
    mean = sum(COACH.value(View(Size(), played)) for played in after) / len(after)
    assert COACH.value(View(Size(), view.rows, "rvob")) == pytest.approx(mean)


def test_repeating_a_guess_costs_exactly_one_guess():
    view = View(Size(), rows("goby12"))
    assert COACH.advise(view).loss(Guess("goby")) == pytest.approx(1)
    assert "tells nothing" in COACH.explain(view, Guess("goby"))


def test_the_coach_names_the_row_that_rules_a_guess_out():
    view = View(Size(), rows("goyb22 brgo12"))
    assert COACH.explain(view, Guess("royg")).startswith("Row 1 rules out ROYG")


def test_the_figures_in_a_reason_are_those_of_the_position():
    view = View(Size(), rows("goby12"))
    advice = COACH.advise(view)
    left = Counter(feedback(secret, advice.best.code) for secret in view.possible)
    assert advice.reason.endswith(
        f"each of its {len(left)} answers leaves at most {max(left.values())} of the 72 codes."
    )


def test_with_one_code_left_any_other_guess_costs_a_whole_guess():
    view = View(Size(), rows("goby12 grob03 royv30 vobg20"))
    assert COACH.explain(view, Guess("bvgr")) == (
        "Row 1 rules out BVGR. Only ROYG fits every row. On average ROYG saves a whole guess."
    )


def test_with_repeats_the_best_guess_is_exact_and_the_rest_are_labelled_estimates():
    fields = advise("", repeats="yes")
    assert fields["options"][0] == {"move": "guess rroy", "value": 5625 / 1296}
    assert not fields["exact"]
    assert advise("rroy=2,2", repeats="yes")["exact"]


def test_the_largest_game_gets_an_estimate_for_every_guess():
    fields = advise("rroyg=1,1", pegs="5", colours="8", repeats="yes")
    assert (len(fields["options"]), fields["exact"]) == (32768, False)


def test_each_side_of_a_duel_is_reviewed_by_its_own_guesses():
    match = typed("secret royg/secret bvgy/guess royg/guess goby/guess royg/guess royg")
    ada, ben = review(match).splits
    assert (ada.decisions, ada.opponents) == (pytest.approx(1), 0)
    assert (ben.result, ben.opponents) == (2, 0)


def test_a_game_with_a_conflict_can_be_reviewed():
    (split,) = review(typed("Mode: notepad/guess royg 3 0/guess royb 0 2")).splits
    assert split.result == pytest.approx(split.start + split.luck + split.decisions)
    assert split.result > 3
