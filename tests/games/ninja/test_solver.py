from itertools import accumulate

import pytest

from pentacade.catalog import load_record
from pentacade.core.progress import unwatched
from pentacade.core.record import parse_record
from pentacade.games.ninja.game import GAME, STAGE
from pentacade.games.ninja.records import from_record
from pentacade.games.ninja.solver import search
from pentacade.games.ninja.solver.search import NoWinFound, find_win
from pentacade.games.ninja.stagefile.reader import parse_stage
from pentacade.games.ninja.stages import built_in
from pentacade.games.ninja.world.units import SECOND
from tests.games.ninja.regenerate_runs import COMBINATIONS, run_file
from tests.games.ninja.yard import text_of

# The only way leads left, up by a spring, and back across the roof.
DETOUR = (
    "....######",
    *["......#..."] * 4,
    "*...S.#...",
    "##########",
)


def assert_a_fair_win(run):
    assert (run.world.outcome, run.world.assisted) == ("won", False)
    changes = [0, *accumulate(hold.steps for hold in run.inputs[:-1])]
    assert all(
        later - earlier >= SECOND for earlier, later in zip(changes, changes[10:], strict=False)
    )


@pytest.mark.parametrize(("stage", "level"), COMBINATIONS)
def test_every_stage_is_won_at_every_difficulty(stage, level):
    run = from_record(GAME.complete(load_record(run_file(stage, level))))
    assert (run.stage.source, run.difficulty) == (built_in(stage).source, level)
    assert_a_fair_win(run)


def test_the_search_wins_a_built_in_stage_from_a_new_seed():
    assert_a_fair_win(find_win(built_in(1), 10, seed=2024))


def test_the_search_goes_back_for_a_spring_in_a_players_own_file(tmp_path):
    path = tmp_path / "detour.toml"
    path.write_text(text_of(*DETOUR))
    answer = GAME.solve({"stage": STAGE.enter(str(path)), "difficulty": "4"}, 1, False, unwatched)
    path.unlink()
    record = parse_record(str(answer.record))
    assert_a_fair_win(from_record(record))
    assert record.players[0].name == "Solver"
    assert GAME.replay(record).scores == (answer.fields["value"],)


def test_the_search_waits_for_a_slow_raft():
    raft = '{kind="raft", column=3, row=1, travel=22, seconds=30, phase=50}'
    stage = parse_stage(text_of("S" + "." * 27, "##" + "~" * 26, objects=raft))
    assert_a_fair_win(find_win(stage, 1, 0))


def test_the_search_waits_for_a_raft_that_has_just_left(monkeypatch):
    monkeypatch.setattr(search, "TRIES", 5000)
    raft = '{kind="raft", column=13, row=1, travel=22, seconds=60, phase=30}'
    stage = parse_stage(text_of("S" + "." * 37, "#" * 12 + "~" * 26, objects=raft))
    assert_a_fair_win(find_win(stage, 1, 0))


def test_a_walled_off_boss_is_reported_at_once():
    with pytest.raises(NoWinFound, match="cut the start off"):
        find_win(parse_stage(text_of(*["..#"] * 21, "S.#", "###")), 1, 0)


def test_a_gap_too_wide_is_reported_with_its_place(monkeypatch):
    monkeypatch.setattr(search, "TRIES", 1500)
    with pytest.raises(NoWinFound, match=r"reached column \d+ of 102"):
        find_win(parse_stage(text_of("S" + "." * 21, "##" + "~" * 20)), 1, 0)
