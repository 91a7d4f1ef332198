"""Three to six players, and head starts."""

from statistics import fmean

import numpy as np
import pytest

from pentacade.career.codes import Challenge, code_for, read_code
from pentacade.core.errors import BadFile, BadOption
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.record import parse_record
from pentacade.core.review import review
from pentacade.games.pig import solver
from pentacade.games.pig.estimate import turn_shares
from pentacade.games.pig.game import GAME
from pentacade.games.pig.lab import open_trials
from pentacade.games.pig.rules import View
from tests.cli.command import answer, run
from tests.conformance import play_out
from tests.games.pig.support import played


def test_the_die_goes_round_the_table():
    match = played("66h 1 5h 4h 2", players="ABC")
    assert (match.scores, match.seat, match.state.turn_total) == ((16, 0, 5), 1, 2)


def test_a_seat_meets_the_same_dice_however_many_play():
    def second_roll(players, seed):
        match = played("1" * len(players), players=players, seed=seed)
        match.play("roll")
        return match.draw().move

    assert all(second_roll("AB", seed) == second_roll("ABCDEF", seed) for seed in range(20))


def test_a_bot_among_several_sees_the_best_rival_as_its_opponent():
    view = played("2h 66h 5h", players="ABCD").view(3)
    assert (view.opponent, view.rivals) == (12, (2, 12, 5))
    assert type(played().view(0)) is View


def test_the_winners_turns_are_its_own():
    assert played("1 1 1 1 1 66", goal=10, players="ABC").summary().marks[0].value == 2


def test_a_head_start_is_banked_from_the_outset_and_is_no_turn():
    match = played("1 64", goal=30, head_start="0,20")
    assert (match.scores, match.winners) == ((0, 30), (1,))
    assert [mark.value for mark in match.summary().marks] == [1, 10]


@pytest.mark.parametrize("typed", ["0,20", "0, 20", "0 20", "0;20", "0/20", "0.0, 20.0"])
def test_head_starts_are_read_as_people_write_them(typed):
    assert GAME.settle({"head-start": typed})["head-start"] == "0,20"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("20", "for each seat, as in 0,20"),
        ("0,100", "under the goal of 100"),
        ("0,-5", "whole numbers from 0"),
        ("0,,20", "whole numbers from 0"),
        ("1,2,3,4,5,6,7", "up to 6"),
        ("0,10,20", "lists 3 numbers, but there are 2 players"),
    ],
)
def test_head_starts_that_do_not_suit_the_table_are_refused(typed, cause):
    with pytest.raises(BadOption, match=cause):
        Match.new(GAME, {"head-start": typed}, [Player("A"), Player("B")])
    with pytest.raises(BadFile, match=cause):
        played(head_start=typed)


def test_no_head_start_leaves_the_record_and_the_high_scores_as_they_were():
    match = Match.new(GAME, {"head-start": "0,0"})
    assert "Head" not in str(match.record())
    assert match.summary().ruleset == "goal 100"


def test_a_rematch_keeps_a_head_start_with_its_person_and_the_same_high_scores():
    match = played(players="ABC", head_start="0,20,5")
    again = match.rematch()
    starts = {player.name: score for player, score in zip(again.players, again.scores, strict=True)}
    assert list(starts.items()) == [("B", 20), ("C", 5), ("A", 0)]
    assert again.summary().ruleset == match.summary().ruleset == "goal 100, head start 5 and 20"


def test_a_code_carries_the_head_starts_and_so_the_seats():
    options = {"goal": "200", "head-start": "0,199,0,7"}
    challenge = read_code(Challenge(GAME, options, 5).code)
    assert challenge.options == options
    match = play_out(Match.new(GAME, challenge.options, [Player("Ada")], challenge.seed))
    assert len(match.players) == 4
    assert code_for(parse_record(str(match.record()))) == challenge.code


@pytest.mark.parametrize(("starts", "chance"), [("0,10", 0.456913651), ("0,20", 0.380743149)])
def test_two_players_are_solved_exactly_with_a_head_start(starts, chance):
    solved = answer(f"solve pig --head-start {starts}")
    assert (solved["value"], solved["exact"]) == (pytest.approx(chance, abs=1e-9), True)
    assert review(played(head_start=starts)).splits[0].start == pytest.approx(chance, abs=1e-9)
    trials = open_trials(GAME.settle({"head-start": starts}))
    assert trials.exact([trials.known_policy("optimal")] * 2)[0] == pytest.approx(chance, abs=1e-6)


def test_the_labs_fast_games_start_where_a_match_does():
    options, seeds = GAME.settle({"goal": "40", "head-start": "3,20"}), range(30)
    fast = open_trials(options).batch(["hold-at:9"] * 2, np.array(seeds, np.uint64))
    slow = [play_out(Match.new(GAME, options, seed=seed), "hold-at:9").winners for seed in seeds]
    assert [(int(row.argmax()),) for row in fast] == slow


def test_the_lab_stays_at_two():
    with pytest.raises(BadOption, match="two seats"):
        open_trials(GAME.settle({"head-start": "0,0,20"}))


def test_the_estimate_lies_close_to_the_exact_chance_where_that_is_known():
    starts, scores = solver.cache_for(100).load()["starts"], range(0, 100, 9)
    errors = [
        abs(turn_shares(100, a, (b,))[0].roll[0] - starts[a, b]) for a in scores for b in scores
    ]
    assert fmean(errors) < 0.007
    assert max(errors) < 0.03


def test_several_players_chances_add_up_to_one_and_are_labelled_as_estimates():
    match = play_out(Match.new(GAME, {"goal": "40"}, [Player()] * 5, seed=2), "medium")
    reviewed = review(match)
    assert not reviewed.exact
    for values in zip(*(split.values for split in reviewed.splits), strict=True):
        assert sum(values) == pytest.approx(1)
    starts = [split.start for split in reviewed.splits]
    assert starts == sorted(starts, reverse=True)


def test_advise_weighs_every_rival():
    position = "advise pig --score 40 --opponent 20 --turn-total 24"
    alone, chased = answer(position), answer(f"{position} --others 0,92")
    assert (alone["best"], alone["exact"]) == ("hold", True)
    assert (chased["best"], chased["exact"]) == ("roll", False)
    assert "An estimate" in run(f"{position} --others 0").stdout


def test_among_several_the_expert_plays_as_the_coach_advises_and_easy_does_not():
    def loss(level):
        match = play_out(Match.new(GAME, {"goal": "50"}, [Player()] * 3, seed=1), level)
        return sum(verdict.loss for verdict in review(match).verdicts)

    assert loss("expert") == 0 < loss("easy")


@pytest.mark.parametrize(
    ("flags", "typed", "names"),
    [
        ("", "Ada\nBen\n", ["Ada", "Ben"]),
        ("--head-start 0,5,10", "Ada\nBen\n\n", ["Ada", "Ben", "Truffle"]),
    ],
)
def test_the_terminal_asks_for_no_more_names_than_the_game_needs(flags, typed, names):
    result = answer(f"play pig --terminal --seed 5 {flags}", typed=f"{typed}roll\nhold\n")
    assert (result["players"], result["scores"][0]) == (names, 6)
