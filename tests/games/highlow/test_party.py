"""Several players, and stakes."""

from fractions import Fraction

import numpy as np
import pytest

from pentacade.core.errors import BadFile, BadMove, BadOption
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.review import review
from pentacade.games.highlow.game import GAME
from pentacade.games.highlow.lab import open_trials
from pentacade.games.highlow.stakes import STAKES, best_stake
from tests.cli.command import answer, run
from tests.conformance import play_out
from tests.games.highlow.support import replayed

STAKED = {"deck": "classic", "stakes": "yes"}


def test_players_take_rounds_in_turn_and_keep_their_own_streaks():
    match = replayed("2C h 9C; 3C l 9D; 4C h 9H; 5C h 9S; 6C", players="AB")
    assert (match.scores, match.seat) == ((2, 1), 0)
    assert [tally.streak for tally in match.state.tallies] == [2, 1]


@pytest.mark.parametrize(("players", "rounds"), [(2, 26), (3, 24), (4, 24), (5, 25), (6, 24)])
def test_everyone_gets_the_same_number_of_rounds_from_the_same_cards(players, rounds):
    shared = play_out(Match.new(GAME, {}, [Player()] * players, seed=1))
    assert shared.state.seen == play_out(Match.new(GAME, seed=1)).state.seen[: 2 * rounds]
    assert shared.finished


def test_ties_are_shared_and_a_shared_deck_has_its_own_best_score():
    match = replayed("2C h 7C; 3C l 6C; 4C h 5C", "2C 3C 4C 5C 6C 7C 8C 9C", players="ABC")
    assert (match.winners, match.headline) == ((0, 2), "It's a tie!")
    assert {mark.name for mark in match.summary().marks} == {"score with 3 players", "streak"}
    assert match.remark.endswith("1 for A, 1 for B and 1 for C.")


def test_a_deck_must_give_everyone_a_round():
    with pytest.raises(BadOption, match="only 1 round, and each of the 2 players"):
        Match.new(GAME, {"deck": "2C 3C 4C"}, [Player()] * 2)
    with pytest.raises(BadFile, match="Line 4: This deck has only 1 round"):
        replayed("", "2C 3C 4C", players="AB")


def test_a_review_charges_a_round_to_its_own_player():
    first, second = review(replayed("2C l 9C; 3C h 9D", players="AB")).splits
    assert first.decisions < second.decisions == 0
    assert first.opponents == second.opponents == 0
    assert 0.5 < second.start < 1


@pytest.mark.parametrize(
    ("call", "score"),
    [("h", 1), ("l", 0), ("h x1", 1), ("h x2", 2), ("l x2", -2), ("h x3", 3), ("l x3", -6)],
)
def test_a_stake_wins_and_loses_its_points(call, score):
    match = replayed(f"8C {call} KH", stakes=True)
    assert (match.scores, match.state.tallies[0].streak) == ((score,), int(score > 0))


@pytest.mark.parametrize(
    "typed", ["Higher X2", "h2", "h 2", "hx2", "up 2x", "higher \u00d72", "x2 higher", "hi (x2)"]
)
def test_a_stake_is_read_as_people_type_it(typed):
    assert replayed("8C", stakes=True).check(typed) == "higher x2"


def test_in_a_record_a_bare_number_is_a_card_and_never_a_stake():
    match = replayed("8C lower 2 H; 9C; lower x 2 3 H", stakes=True)
    assert [line.text for line in match.record().events][1::2] == ["lower 2H", "lower x2 3H"]


@pytest.mark.parametrize(
    ("typed", "stakes", "cause"),
    [("h x4", True, "x1, x2 or x3"), ("h0", True, "x1, x2 or x3"), ("h x2", False, "no stakes")],
)
def test_a_stake_that_cannot_be_is_refused(typed, stakes, cause):
    with pytest.raises(BadMove, match=cause):
        replayed("8C", stakes=stakes).play(typed)


def test_the_best_stake_has_the_highest_mean_and_both_bounds_are_x2():
    for chance in (Fraction(n, 60) for n in range(61)):
        assert STAKES[best_stake(chance)].mean(chance) == max(
            p.mean(chance) for p in STAKES.values()
        )
    assert best_stake(Fraction(2, 3)) == best_stake(Fraction(4, 5)) == 2


def test_advise_values_each_call_by_its_mean_points():
    position = "advise highlow --stakes --deck fair --card 4S"
    advice, chance = answer(position), 36 / 51
    values = {option["move"]: option["value"] for option in advice["options"]}
    assert (advice["best"], len(values)) == ("higher x2", 6)
    assert values["higher x2"] == pytest.approx(4 * chance - 2)
    assert values["lower x3"] == pytest.approx(9 * (1 - chance) - 6)
    assert "higher x2  0.82 points" in run(position).stdout
    assert "higher  70.6%" in run(position.replace("--stakes", "")).stdout


def test_stakes_have_their_own_high_scores_and_leave_other_records_as_they_were():
    assert replayed("", stakes=True).summary().ruleset == "classic, stakes"
    assert "Stakes" not in str(Match.new(GAME, {"stakes": "no"}).record())


def test_the_review_says_how_often_each_stake_was_right(tmp_path):
    match = replayed("2C h x3 9C; 3C l x3 9D; 4C h 9H; 5C h x3 9S", stakes=True)
    notes = ["x1: 1 of 1 right (100%)", "x2: never staked", "x3: 2 of 3 right (67%)"]
    assert GAME.results.notes(match, 0) == notes
    assert not GAME.results.notes(replayed("2C h 9C"), 0)
    (path := tmp_path / "game.txt").write_text(str(match.record()))
    assert notes[2] in run("review", path).stdout
    assert answer("review", path)["players"][0]["notes"] == notes


@pytest.mark.parametrize("name", ["expert", "midpoint"])
def test_the_labs_fast_games_stake_as_the_computers_do(name):
    fast = open_trials(STAKED).batch([name], np.arange(12, dtype=np.uint64))
    slow = [play_out(Match.new(GAME, STAKED, seed=seed), name).scores for seed in range(12)]
    assert [tuple(row) for row in fast] == slow


def test_a_forfeit_is_no_better_than_losing_every_stake():
    assert open_trials(STAKED).forfeit == -6 * 26


def test_the_terminal_asks_for_one_name_and_takes_the_next_line_as_a_call():
    result = answer("play highlow --terminal --seed 4 --stakes", typed="Ada\nh3\n")
    assert result["players"] == ["Ada"]
    assert result["scores"] in ([3], [-6])
