import subprocess
import sys

import pytest

from pentacade.core.errors import BadMove, BadOption
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.summary import Mark
from pentacade.games.mastermind.game import GAME
from pentacade.games.mastermind.moves import Correction, Reply
from tests.conformance import play_out, reloaded
from tests.games.mastermind.boards import rows, typed

NOTEPAD = "Mode: notepad/Player: Ada/Player: Ben"
DUEL = "Mode: duel/Player: Ada/Player: Ben"
CONFLICT = f"{NOTEPAD}/guess royg 3 0/guess royb 0 2"


def test_a_solo_player_has_ten_guesses():
    assert not typed("secret royg" + "/guess goby" * 9).finished
    lost = typed("secret royg" + "/guess goby" * 10)
    assert (lost.finished, lost.winners, lost.scores) == (True, (), (10,))
    assert lost.remark == "The secret was ROYG."
    assert not lost.summary().marks
    assert typed("secret royg" + "/guess goby" * 9 + "/guess royg").winners == (0,)


def test_a_repeated_colour_is_refused_by_name_and_costs_no_turn():
    match = typed("secret royg")
    with pytest.raises(BadMove, match="Green"):
        match.play("guess gogy")
    assert len(match.steps) == 1


def test_notepad_has_no_guess_limit():
    match = typed(NOTEPAD + "/guess goby 1 2" * 30 + "/guess royg 4 0")
    assert (match.winners, match.scores) == ((1,), (0, 31))


def test_the_keeper_gives_the_feedback_and_is_not_coached():
    pending = typed(f"{NOTEPAD}/guess goby").pending
    assert (pending.seat, pending.coached) == (0, False)


def test_a_pair_that_no_secret_gives_is_refused():
    with pytest.raises(BadMove, match="No secret gives 3 and 1"):
        typed(f"{NOTEPAD}/guess goby").play("3 1")


def test_conflicting_rows_stop_the_game_until_one_is_corrected():
    match = typed(CONFLICT)
    assert match.pending.seat == 0
    with pytest.raises(BadMove, match="Rows 1 and 2 conflict"):
        match.play("guess royv")


@pytest.mark.parametrize("correction", ["correct 1 0 2", "correct 2 3 0"])
def test_either_conflicting_row_can_be_corrected(correction):
    match = typed(f"{CONFLICT}/{correction}")
    assert (match.pending.seat, match.pending.coached) == (1, True)
    assert reloaded(match).state == match.state


def test_a_correction_that_still_conflicts_is_asked_for_again():
    assert typed(f"{CONFLICT}/correct 2 0 3").state.board.conflict == (1, 2)


def test_a_row_can_be_corrected_before_any_conflict_shows():
    match = typed(f"{NOTEPAD}/guess goby 1 2/guess grob ?/correct 1 1 1/feedback 0 3")
    assert [row.feedback for row in match.view(1).rows] == [(1, 1), (0, 3)]
    assert reloaded(match).state == match.state


def test_four_right_does_not_win_while_it_contradicts_a_row():
    match = typed(f"{NOTEPAD}/guess royg 3 0/guess bvgy 4 0")
    assert not match.finished
    match.play("correct 1 0 2")
    assert match.winners == (1,)


def test_revealing_the_secret_shows_the_wrong_row_and_what_it_should_have_been():
    match = typed(f"{CONFLICT}/reveal royv")
    assert (match.finished, match.winners) == (True, ())
    assert "Row 2 was wrong: ROYB should have got 3 and 0, not 0 and 2." in match.remark
    assert "Row 1" not in match.remark


def test_many_wrong_rows_are_listed_briefly():
    match = typed(f"{NOTEPAD}/guess goby 2 1/guess goby 2 1/guess grob 3 0/reveal royg")
    assert match.remark.endswith(
        "3 rows were wrong. Row 1 should be 1 and 2. Row 2 should be 1 and 2. "
        "Row 3 should be 0 and 3."
    )


def test_a_right_guess_that_was_marked_wrong_wins_once_the_secret_is_revealed():
    summary = typed(f"{CONFLICT}/reveal royb").summary()
    assert (summary.winners, summary.marks) == ((1,), ())


def test_a_right_guess_that_is_answered_by_showing_the_secret_wins():
    match = typed(f"{NOTEPAD}/guess goby 1 2/guess royg ?/reveal royg")
    assert (match.winners, match.scores) == ((1,), (0, 2))
    assert reloaded(match).state == match.state
    missed = typed(f"{NOTEPAD}/guess goby 1 2/guess royb ?/reveal royg")
    assert (missed.winners, missed.scores) == ((), (0, 1))


def test_refusing_a_secret_names_none_of_its_colours():
    with pytest.raises(BadMove, match="That secret repeats a colour, but repeats are off"):
        typed(DUEL).play("secret rrgb")


def test_a_secret_that_comes_too_late_is_pointed_to_reveal():
    with pytest.raises(BadMove, match="use 'reveal royg'"):
        typed(f"{NOTEPAD}/guess goby 1 2").play("secret royg")


def test_the_result_counts_the_guesses_and_praises_only_people():
    solo = typed("secret royg/guess goby/guess royg")
    (mark,) = solo.summary().marks
    assert mark == Mark(0, 2, "guesses", lower_is_better=True)
    assert solo.headline == "Cracked in 2 guesses!"
    assert solo.remark == "Astonishing! The secret was ROYG."
    duel = typed("Player: bot:hard/Player: Ben/secret bvgy/secret royg/guess royg")
    assert duel.headline == "Truffle wins!"
    assert duel.remark.startswith("Cracked in 1 guess. Ben's secret was ROYG.")


def test_automatic_feedback_cannot_be_corrected_or_probed():
    match = typed("secret royg/guess goby")
    for move in ("correct 1 1 1", "reveal royg"):
        with pytest.raises(BadMove, match="computer works out"):
            match.play(move)


def test_each_side_of_a_duel_guesses_at_the_others_secret_and_the_first_right_guess_wins():
    match = typed(f"{DUEL}/secret royg/secret bvgy/guess royg 0 2/guess royg 4 0")
    assert (match.winners, match.scores) == ((1,), (1, 1))
    first = typed(f"{DUEL}/secret royg/secret bvgy/guess bvgy 4 0")
    assert (first.winners, first.scores) == ((0,), (1, 0))


def test_a_duellist_corrects_the_feedback_for_their_own_secret():
    match = typed(f"{DUEL}/secret ?/secret ?/guess royg 3 0/guess goby 1 2/correct 1 1 1")
    assert [match.view(seat).rows[0].feedback for seat in (0, 1)] == [(3, 0), (1, 1)]
    match.play("reveal royg")
    assert match.winners == (1,)


@pytest.mark.parametrize(("mode", "first"), [("duel", 1), ("notepad", 1), ("reverse", 0)])
def test_a_rematch_swaps_the_seats_unless_the_computer_must_guess(mode, first):
    match = Match.new(GAME, {"mode": mode})
    assert match.rematch().players[0] == match.players[first]


def test_in_reverse_the_computer_guesses_wherever_it_is_named():
    match = Match.new(GAME, {"mode": "reverse"}, [Player(strategy="hard")])
    assert [player.strategy for player in match.players] == [None, "hard"]
    with pytest.raises(BadOption, match="a computer"):
        Match.new(GAME, {"mode": "reverse"}, [Player("Ada"), Player("Ben")])


@pytest.mark.parametrize("record", [CONFLICT, f"{DUEL}/secret ?/secret ?"])
def test_computers_can_take_over_from_keepers_with_secrets_on_paper(record):
    match = play_out(typed(record), "hard")
    assert match.winners
    assert reloaded(match).state == match.state


def test_a_conflict_in_a_duel_is_settled_by_its_keeper_before_the_next_guess():
    match = typed(f"{DUEL}/secret ?/secret ?/guess royg 3 0/guess goby 1 2/guess royb 0 2")
    assert (match.pending.seat, match.pending.coached) == (1, False)
    match.play("correct 2 3 0")
    assert match.view(0).rows == rows("royg30 royb30")


def test_a_duellist_who_is_asked_for_feedback_corrects_that_board():
    match = typed(f"{DUEL}/secret ?/secret ?/guess royg 3 0/guess goby 1 2/guess royb ?")
    match.play("correct 1 2 2")
    assert (match.view(0).rows, match.view(1).rows) == (rows("royg22"), rows("goby12"))


def test_a_conflict_in_the_tenth_row_can_still_be_corrected():
    match = typed("guess royg 3 0/" * 9 + "guess royb 0 2")
    assert not match.finished
    match.play("correct 10 4 0")
    assert match.winners == (0,)


def test_an_early_row_that_is_corrected_to_all_right_wins_nothing_while_a_later_one_conflicts():
    match = typed(f"{NOTEPAD}/guess royg 3 0/guess royv 2 0/correct 1 4 0")
    assert (match.finished, match.state.board.answer) == (False, None)


def test_a_correction_of_one_row_can_make_an_earlier_right_guess_win():
    match = typed(f"{NOTEPAD}/guess royg 3 0/guess bvgy 4 0/correct 1 0 2")
    assert match.state.board.answer == "bvgy"


def test_a_keeper_is_offered_first_what_leaves_most_codes_and_never_the_same_numbers():
    assert typed(f"{NOTEPAD}/guess royg").pending.moves[0] == Reply((0, 3))
    offered = typed(CONFLICT).pending.moves
    assert Correction(2, (0, 3)) in offered
    assert Correction(2, (0, 2)) not in offered


@pytest.mark.parametrize(
    ("move", "cause"), [("feedback goby", "No guess is waiting"), ("correct 0 1 1", "from 1 to 1")]
)
def test_feedback_needs_a_guess_or_a_row_to_go_with(move, cause):
    with pytest.raises(BadMove, match=cause):
        typed(f"{NOTEPAD}/guess goby 1 2").play(move)


def test_every_game_of_a_size_shares_its_list_of_spelled_guesses():
    assert typed("secret royg").pending.spellings is typed("secret bvgy").pending.spellings


def test_seating_a_computer_and_playing_need_no_numpy():
    script = (
        "import sys; sys.modules['numpy'] = None;"
        "from pentacade.core.match import Match; from pentacade.games.mastermind.game import GAME;"
        "match = Match.new(GAME, {'mode': 'reverse'});"
        "[match.play(move) for move in ('?', 'royg', '3 0', 'royb', '0 2', 'reveal royv')];"
        "print(GAME.replay(match.record()).finished)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True\n"
