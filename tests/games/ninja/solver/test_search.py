import os
from itertools import accumulate

import pytest

from pentacade.core.progress import unwatched
from pentacade.core.record import parse_record
from pentacade.games.ninja.game import GAME, STAGE
from pentacade.games.ninja.records import from_record
from pentacade.games.ninja.solver import search
from pentacade.games.ninja.solver.search import NoWinFound, find_win, replayed
from pentacade.games.ninja.solver.terrain import cell_of
from pentacade.games.ninja.stagefile.pieces import BOSSES
from pentacade.games.ninja.stagefile.reader import parse_stage
from pentacade.games.ninja.stages import built_in
from pentacade.games.ninja.world.units import SECOND
from tests.games.ninja.solver.obstacles import stage_of
from tests.games.ninja.yard import text_of


def assert_a_fair_win(run):
    assert (run.world.outcome, run.world.assisted) == ("won", False)
    changes = [0, *accumulate(hold.steps for hold in run.inputs[:-1])]
    assert all(
        later - earlier >= SECOND for earlier, later in zip(changes, changes[10:], strict=False)
    )


def failure(stage, prizes=()):
    with pytest.raises(NoWinFound) as caught:
        find_win(stage, 1, 0, prizes=prizes)
    return caught.value


@pytest.mark.parametrize("number", [4, 6] if os.environ.get("CI") else [1])
def test_a_built_in_stage_is_won_from_a_new_seed_with_every_scroll(number):
    run = find_win(built_in(number), 7, seed=2024, prizes=built_in(number).scrolls)
    assert_a_fair_win(run)
    assert len(run.world.scrolls) == 3


@pytest.mark.parametrize("who", BOSSES if os.environ.get("CI") else ["kitsune"])
def test_a_boss_is_beaten_in_a_plain_room(who):
    boss = f'{{kind="boss", column=22, row=1, who="{who}"}}'
    assert_a_fair_win(find_win(parse_stage(text_of("S" + "." * 29, "#" * 30, objects=boss)), 5, 0))


def test_the_fight_is_not_left_for_a_safe_place_below_it():
    shaft = [*["..#..." + "#" * 12] * 4, *["." * 6 + "#" * 12] * 2, "S....." + "#" * 12]
    stage = parse_stage(text_of("..#........B......", *shaft, "#" * 18))
    assert_a_fair_win(find_win(stage, 1, 0))


def test_a_cramped_fight_is_not_sat_out_behind_a_wall():
    rows = "........#...........", ".S......#......B....", "#" * 20
    run = find_win(parse_stage(text_of(*rows).replace("grid", 'look = "bamboo"\ngrid')), 3, 0)
    assert run.world.seconds < 70


def test_a_players_own_file_is_solved_with_its_scroll(tmp_path):
    path = tmp_path / "own.toml"
    path.write_text(text_of("!" + "." * 29, *["." * 30] * 3, "....S" + "." * 22 + "B..", "#" * 30))
    options = {"stage": STAGE.enter(str(path)), "difficulty": "1", "scrolls": "yes"}
    answer = GAME.solve(options, 1, False, unwatched)
    path.unlink()
    record = parse_record(str(answer.record))
    run = from_record(record)
    assert_a_fair_win(run)
    assert run.world.scrolls == {0}
    assert (record.players[0].name, answer.fields["scrolls"]) == ("Solver", 1)
    assert GAME.replay(record).scores == (answer.fields["value"],)


def test_progress_names_each_part_of_the_work_and_never_goes_back():
    reports = []
    find_win(stage_of("S..", "###"), 1, 0, lambda *report: reports.append(report))
    tasks, fractions = zip(*reports, strict=True)
    assert [*dict.fromkeys(tasks)] == [
        "Looking at the stage",
        "Crossing the stage",
        "Fighting the boss",
    ]
    assert list(fractions) == sorted(fractions)


@pytest.mark.parametrize(
    ("rows", "stuck"),
    [
        ([*["....#."] * 21, "S...#.", "######"], (3, 21)),
        ([*["....#."] * 3, "S...#.", "######"], (3, 21)),  # One wall cannot be climbed.
        (["S" + "." * 15, "####" + "~" * 12], (3, 21)),
    ],
)
def test_a_plain_dead_end_is_shown_without_a_long_search(rows, stuck, monkeypatch):
    monkeypatch.setattr(search, "PATIENCE", None)
    stage = stage_of(*rows)
    found = failure(stage)
    assert str(found).startswith("No way leads on to the boss from column 4, row 22.")
    hero = replayed(stage, 1, 0, found.inputs).world.hero
    assert found.stuck == cell_of(hero.x, hero.y) == stuck


def test_a_way_that_only_the_toy_can_take_is_given_up_where_it_fails(monkeypatch):
    monkeypatch.setattr(search, "PATIENCE", 5000)
    found = failure(stage_of(*["#" * 12] * 20, "." * 12, "S" + "." * 11, "####~~~~~###"))
    assert str(found).startswith("The solver found no way on to the boss from column 4, row 22.")


@pytest.mark.parametrize(
    "rows",
    [
        ["..!", *["..."] * 7, "S..", "###"],
        ["S" + "." * 15, "##" + "=" * 12 + "##", *["##............##"] * 7, "##.....!......##"],
    ],
    ids=["too high", "in a pit with no way out"],
)
def test_a_scroll_that_no_win_can_take_is_named(rows):
    stage = stage_of(*rows, "#" * len(rows[0]))
    assert "the scroll at column" in str(failure(stage, stage.scrolls))


@pytest.mark.parametrize(
    ("rows", "words", "in_fight"),
    [
        (["S" + "." * 13 + "B..", "####~~~~~~~~#####"], "column 4, row 22 on to the boss's", False),
        (["S......B.", "#########"], "floor is 9 tiles wide. Try 20 or more.", True),
        (["#" * 24, *["." * 24] * 5, "S" + "." * 21 + "B.", "#" * 24], "roof is 6 tiles up", True),
        (["S" + "." * 21 + "B.", "#" * 24], "0 of 20 hits. Try fewer foes", True),
    ],
    ids=["across a moat", "narrow", "low", "roomy"],
)
def test_a_fight_that_is_given_up_is_blamed_on_what_is_there(rows, words, in_fight, monkeypatch):
    monkeypatch.setattr(search, "PATIENCE", 300)
    monkeypatch.setattr(search, "PENNED_PATIENCE", 300)
    found = failure(parse_stage(text_of(*rows)))
    assert (words in str(found), found.in_fight) == (True, in_fight), str(found)
