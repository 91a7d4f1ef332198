import json
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from pentacade import catalog, lab
from tests.lab.shorthand import HOLD_AT_10, PATIENT, SHORT, figures, pig, run


@pytest.mark.parametrize("game", [game.id for game in catalog.TABLE_GAMES])
def test_a_new_bot_runs_as_it_is_and_is_coached(game, tmp_path):
    file = lab.new(game, tmp_path / "mine.py")
    standing = run(game, file, games=6)[0]
    assert (standing.games, standing.forfeits) == (6, 0)
    assert "THIS_FILE" not in file.read_text()
    losses = [mistake.loss * mistake.times for mistake in standing.coaching.mistakes]
    assert losses == sorted(losses, reverse=True)
    assert losses[-1] > 0


def test_new_never_overwrites(bot):
    before = Path(bot(HOLD_AT_10)).read_text()
    with pytest.raises(lab.PentacadeError, match="already exists"):
        lab.new("pig", "bot.py")
    assert Path("bot.py").read_text() == before


@pytest.mark.parametrize("games", [1, 61])
def test_a_bot_gets_the_very_results_of_the_fast_path_that_it_imitates(bot, games):
    mine, built_in = (pig(one, "optimal", games=games) for one in (bot(HOLD_AT_10), "hold-at:10"))
    assert figures(mine) == figures(built_in)
    assert mine[0].games == games


def test_both_sides_meet_the_same_dice_from_both_seats(bot):
    results = pig(bot(HOLD_AT_10), "bot.py")
    assert [(s.name, s.mean) for s in results.strategies] == [("bot.py", 0.5), ("bot.py (2)", 0.5)]
    assert not results.comparisons[0].real


def test_a_round_robin_plays_every_pairing_and_ranks_them():
    results = pig("random", "optimal", "hold-at:10", games=2000)
    assert [s.name for s in results.strategies] == ["random", "optimal", "hold-at:10"]
    assert results.ranking == ("optimal", "hold-at:10", "random")
    assert {s.games for s in results.strategies} == {4000}
    assert len(results.meetings) == 6
    assert all(comparison.real for comparison in results.comparisons)


def test_fewer_guesses_rank_higher():
    results = run("mastermind", "easy", "knuth", games=200)
    [comparison] = results.comparisons
    assert (comparison.better, comparison.real) == ("knuth", True)
    assert comparison.difference == pytest.approx(results["easy"].mean - results["knuth"].mean)


def test_a_lone_pig_strategy_meets_perfect_play():
    assert pig("random").meetings[0].opponent == "optimal"


def test_one_seed_gives_one_result_for_any_number_of_jobs(bot):
    fickle = bot("return random.choice(moves) if rng.random() < 0.99 else 1 / 0", "fickle.py")
    counting = bot("n.append(1)\nreturn moves[-1] if len(n) % 3 else 'roll'", "n.py", top="n = []")
    race = partial(pig, fickle, counting, "easy", games=62)  # Two rounds of each pairing
    one, many = (race(jobs=jobs, coach=None) for jobs in (1, 2))
    assert one == many
    assert one[0].forfeits > 0
    assert figures(one) != figures(race(seed=2))


def test_a_bot_with_a_memory_is_shown_one_game_at_a_time(bot):
    body = """
        if view.turn_total == 0:
            totals.clear()
        totals.append(view.turn_total)
        assert totals == sorted(totals)
        return 'hold' if len(totals) > 3 else 'roll'
    """
    assert pig(bot(body, top="totals = []"), "optimal")[0].forfeits == 0


def test_a_move_may_be_written_as_a_person_would(bot):
    loose = bot("return ' H ' if view.turn_total >= 10 else 'Roll'")
    for exact in (False, True):
        assert pig(loose, exact=exact)[0].mean == pig("hold-at:10", exact=exact)[0].mean


def test_functions_and_lambdas_are_bots_too():
    limit = 10

    def broken(view, moves, rng):
        return view.no_such_field

    results = pig(lambda view, moves, rng: moves[view.turn_total >= limit], "optimal")
    assert figures(results) == figures(pig("hold-at:10", "optimal"))
    assert pig(broken)["broken"].problems[0].fault.code == "return view.no_such_field"


def test_a_script_needs_no_main_guard(tmp_path):
    (tmp_path / "script.py").write_text(
        "from pentacade import lab\n"
        "import sys\n"
        "def ten(view, moves, rng):\n"
        f"    {HOLD_AT_10}\n"
        f"results = lab.run('pig', ten, options={SHORT}, games=60, seed=1, jobs=2,\n"
        f"    move_time={PATIENT})\n"
        "print(results['ten'].mean, 'pygame' in sys.modules)\n"
    )
    output = subprocess.check_output([sys.executable, tmp_path / "script.py"], text=True)
    assert output == f"{pig('hold-at:10')[0].mean} False\n"


def test_the_coach_finds_the_better_move_and_nothing_to_mend_in_perfect_play(bot):
    results = pig(bot("return moves[-1]"), "optimal", coach=True)
    assert {(m.move, m.best) for m in results[0].coaching.mistakes} == {("hold", "roll")}
    perfect = results["optimal"].coaching
    assert (perfect.mistakes, perfect.best_moves) == ((), perfect.decisions)


def test_an_exact_run_gives_the_same_coaching_every_time():
    one, two = (pig("hold-at:5", exact=True, seed=None, coach=True, games=5) for _ in range(2))
    assert one[0].coaching.mistakes == two[0].coaching.mistakes != ()


def test_one_game_alone_has_no_interval_and_the_json_stays_valid():
    results = run("highlow", "random", games=1)
    [strategy] = json.loads(json.dumps(results.as_json(), allow_nan=False))["strategies"]
    assert (strategy["games"], strategy["low"], strategy["high"]) == (1, None, None)


@pytest.mark.parametrize(
    ("strategies", "settings", "message"),
    [
        ((), {}, "at least one strategy"),
        (("nobody",), {}, "hold-at:N.*FILE.py"),
        (("nobody.py",), {}, "There is no bot"),
        (("empty",), {}, "no bots in empty"),
        (("mine",), {}, "whole name: mine.py"),
        ((["easy", "hard"],), {}, "one name, path or function"),
        (("easy",), {"seed": "x"}, "seed must be a whole number"),
        (("easy",), {"games": 0}, "number of games"),
        (("easy",), {"jobs": -1}, "number of jobs"),
        (("easy",), {"move_time": float("nan")}, "move time"),
        (("easy",), {"options": {"gaol": 5}}, "no option"),
        (("easy",), {"csv": "bot.py"}, "could be a bot"),
        (("easy",), {"report": "nowhere/page.html"}, "cannot be written"),
    ],
)
def test_bad_input_is_refused_with_the_cause(tmp_path, monkeypatch, strategies, settings, message):
    monkeypatch.chdir(tmp_path)
    Path("empty").mkdir()
    Path("mine.py").touch()
    with pytest.raises(lab.PentacadeError, match=message):
        pig(*strategies, **settings)


def test_options_are_written_as_for_a_scripts_game():
    results = pig("random", options={"goal": 30, "head_start": [0, 5]}, games=2)
    assert results.options == {"goal": "30", "head-start": "0,5"}
