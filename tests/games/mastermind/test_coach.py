from collections import Counter
from statistics import mean

import pytest

from pentacade.core.errors import ImpossiblePosition
from pentacade.core.progress import unwatched
from pentacade.core.review import review
from pentacade.games.mastermind.board import View
from pentacade.games.mastermind.codes import Row, Size, feedback
from pentacade.games.mastermind.game import GAME
from pentacade.games.mastermind.moves import Guess
from tests.games.mastermind.boards import brute_force, rows, typed

COACH = GAME.coaching.coach(GAME.settle({}))


def advise(text, **options):
    return GAME.advise(GAME.settle(options), {"rows": text}, unwatched).fields


def test_advice_values_every_guess_and_counts_the_codes_left():
    fields = advise("goby=1,2 grob=0,3")
    assert (fields["remaining"], len(fields["options"]), fields["exact"]) == (17, 360, True)
    assert "17 codes" in fields["reason"]


def test_the_opening_is_worth_the_solved_mean():
    assert advise("")["options"][0] == {"move": "guess royg", "value": 1446 / 360}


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
    average = mean(COACH.value(View(Size(), played)) for played in after)
    assert COACH.value(View(Size(), view.rows, "rvob")) == pytest.approx(average)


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


def test_the_parts_of_a_review_are_those_that_brute_force_finds():
    size, secret = Size(3, 4), "gyo"
    guesses = ["roy", "roy", "ryo", secret]
    total_after, left = brute_force(size), size.codes

    def more_guesses(codes, guess=None):
        return min(total_after(g, codes) for g in ([guess] if guess else size.codes)) / len(codes)

    start, luck, losses = more_guesses(left), 0, []
    for guess in guesses:
        expected = more_guesses(left, guess)
        losses.append(expected - more_guesses(left))
        left = tuple(code for code in left if feedback(code, guess) == feedback(secret, guess))
        luck += 1 + (0 if guess == secret else more_guesses(left)) - expected

    lines = "/".join(f"guess {guess}" for guess in guesses)
    reviewed = review(typed(f"Pegs: 3/Colours: 4/secret {secret}/{lines}"))
    (split,) = reviewed.splits
    assert [verdict.loss for verdict in reviewed.verdicts] == pytest.approx(losses)
    assert (split.start, *split.parts) == pytest.approx((start, luck, sum(losses), 0))
    assert split.result == len(guesses)
    assert luck != pytest.approx(0)


def test_rows_from_a_conflict_on_cost_their_guess_and_tell_nothing():
    (split,) = review(typed("Pegs: 3/Colours: 4/guess roy 2 0/guess yrg 3 0")).splits
    total_after, fitting = brute_force(Size(3, 4)), ("rog", "rgy", "goy")
    more = min(total_after(guess, fitting) for guess in Size(3, 4).codes) / len(fitting)
    assert split.result == pytest.approx(2 + more)


def test_advice_counts_the_guesses_made_and_prefers_a_code_that_could_win():
    view = View(Size(), rows("goby12"))
    options = COACH.advise(view).options
    assert options[0].value == pytest.approx(COACH.value(view))
    order = [(rated.value, rated.move.code not in view.possible) for rated in options]
    assert order == sorted(order)


def test_an_explanation_gives_the_largest_groups_and_the_loss():
    view = View(Size(), rows("goby12"))
    advice = COACH.advise(view)
    best = advice.best.code
    worse, better = (
        max(Counter(feedback(secret, guess) for secret in view.possible).values())
        for guess in ("goyb", best)
    )
    assert COACH.explain(view, Guess("goyb")).endswith(
        f"GOYB could leave {worse} codes, but {best.upper()} leaves {better} at most. "
        f"On average {best.upper()} saves {advice.loss(Guess('goyb')):.2f} guesses."
    )


def test_a_reason_says_whether_the_best_guess_could_win():
    assert "ROYG: it could be the secret, and" in COACH.advise(View(Size())).reason


def test_an_estimated_saving_is_called_one():
    assert "saves about" in COACH.explain(View(Size(3, 7, True)), Guess("rrr"))


def test_the_row_that_rules_a_guess_out_is_numbered_among_rows_that_tell_nothing():
    view = View(Size(), rows("goby12 goby12 grob03 royv30 vobg20"))
    assert COACH.explain(view, Guess("gbyr")).startswith("Row 3 rules out")
