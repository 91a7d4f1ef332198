import re
from dataclasses import replace
from itertools import pairwise

import pytest

from pentacade import catalog
from pentacade.career.reviews import praise
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.review import review
from pentacade.core.story import Story, course, turning_point
from pentacade.terminal.reviews import review_lines
from tests.conformance import play_out
from tests.games.pig.support import played
from tests.games.yahtzee.playing import gambled

every_game = pytest.mark.parametrize("game", catalog.TABLE_GAMES, ids=lambda game: game.id)


def reviewed(game, strategy, seed):
    match = play_out(Match.new(game, {}, [Player("Ada")], seed), strategy)
    found = review(match)
    return match, found, found.splits[0]


def stories(match, **how):
    found = review(match)
    return [str(Story(match, found, split, **how).told) for split in found.splits]


def test_the_story_names_the_cause_and_the_turning_point_for_each_side():
    match = played("6661 6665", goal=20)
    ada, ben = stories(match, own=True)
    assert re.fullmatch(
        r"You were 9\d% to win but lost, mostly through bad luck\. "
        r"The turning point was move 4: you rolled a 1 with 18 at risk \(9\d% to \d\d%\)\.",
        ada,
    )
    assert re.match(r"You came back from \d+% to win, helped by good luck\. .* Ada rolled a 1", ben)


def test_the_simple_story_says_which_way_its_moment_went():
    ada, ben = stories(played("6661 6665", goal=20), voice="simple", own=True)
    assert "There was some bad luck. The worst moment was move 4: you rolled" in ada
    assert "Good luck helped. The best moment was move 4: Ada rolled" in ben


def test_the_story_blames_mistakes_only_when_they_outweigh_the_luck():
    match, found, split = reviewed(catalog.table_game("yahtzee"), "random", 1)
    assert split.decisions < split.luck
    assert Story(match, found, split).outline.endswith("mostly through costly moves.")


@every_game
@pytest.mark.parametrize("seed", range(3))
def test_the_graph_runs_from_the_start_to_the_result_and_turns_where_the_story_says(game, seed):
    match, found, split = reviewed(game, "random" if seed else "expert", seed)
    values, point = course(match, split), turning_point(match, found, split)
    assert (values[0], values[-1]) == pytest.approx((split.start, split.result))
    way = 1 if split.result >= split.start else -1
    assert all(way * (b - a) <= way * (point.after - point.before) for a, b in pairwise(values))
    assert found.verdicts[point.number - 1].seat == point.seat
    simple = str(Story(match, found, split, "simple").told)
    assert f"move {point.number}:" in simple
    assert not re.search(r"%|\d\.\d", simple)


def test_a_first_roll_belongs_to_the_move_that_follows_it():
    match = Match.new(catalog.table_game("yahtzee"), {}, [Player("Ada")])
    for move in ("roll 12346", "score small-straight", "roll 66666", "score yahtzee"):
        match.play(move)
    assert "move 2: Ada rolled 6 6 6 6 6" in stories(match)[0]


def test_a_gamble_that_was_right_for_the_win_is_no_habit_and_no_turning_point():
    match = gambled()
    found = review(match)
    gamble = max(found.verdicts, key=lambda verdict: verdict.on_scale.loss)
    assert gamble.habit is None
    steps = range(len(match.steps) + 1)
    only_that = tuple(float(step <= gamble.step) for step in steps)
    split = replace(found.splits[gamble.seat], start=1.0, values=only_that)
    assert turning_point(match, found, split) is None


def test_good_luck_has_a_plus_where_fewer_is_better():
    match = Match.new(catalog.table_game("mastermind"), {}, [Player("Ada")])
    for move in ("secret royg", "guess royg"):
        match.play(move)
    match.draw()
    found = review(match)
    lines = "\n".join(review_lines(match, found, found.splits))
    assert found.splits[0].luck < 0
    assert re.search(r"Luck +\+3\.", lines)
    assert "finished in 1 guess" in lines


def test_someone_who_never_had_a_choice_is_not_called_perfect():
    found = review(played("1 6665", goal=20))
    assert [praise(found, split) for split in found.splits] == ["All luck", "Perfect play"]


def test_a_right_move_earns_credit_only_where_the_rule_of_thumb_is_costly():
    (best,) = review(played("66665", goal=26)).finds(0)
    assert (best.played, best.trap.words) == ("roll again", "hold 24")


def test_a_daily_challenge_is_told_without_its_moves():
    match, found, split = reviewed(catalog.table_game("mastermind"), "easy", 2)
    assert "turning point" in "".join(review_lines(match, found, [split]))
    assert "turning point" not in "".join(review_lines(match, found, [split], with_moves=False))
