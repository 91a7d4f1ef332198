from concurrent.futures import Future
from pathlib import Path

import pytest

from pentacade import lab
from pentacade.lab import bot_check, referee
from pentacade.lab.bot_cache import BotCache
from pentacade.lab.workers.local import LocalPool
from tests.lab.shorthand import HOLD_AT_10, figures, pig, run


@pytest.mark.parametrize(
    "line", ["1 / 0", "sys.exit()", "os._exit(0)", "input()", "return 'fly'", "return None"]
)
def test_a_fault_forfeits_only_its_game_and_gives_the_line_and_the_position(bot, line):
    standing = pig(bot(f"if view.turn_total == 7:\n    {line}\n{HOLD_AT_10}"))[0]
    [problem] = standing.problems
    assert 0 < standing.forfeits == problem.games < standing.games
    assert (problem.fault.line, problem.fault.code) == (4, line)
    assert "--turn-total 7" in problem.fault.position


def test_a_crash_among_many_games_costs_just_the_games_that_an_error_would(bot):
    body = "if (view.score, view.turn_total) == (0, 7):\n    {}\n" + HOLD_AT_10
    crash, error = (pig(bot(body.format(line)), games=16) for line in ("os.abort()", "1 / 0"))
    assert figures(crash) == figures(error)
    assert crash[0].problems[0].fault.kind == "crash"


def test_a_bot_that_always_hangs_is_retired_after_a_few_tries(bot):
    hanging = bot("open('tries', 'a').write('x'); time.sleep(600)")
    results = pig(hanging, games=10_000, move_time=0.2)
    assert (results[0].forfeits, results[0].mean, results[1].mean) == (10_000, 0, 1)
    assert results[0].problems[0].fault.line == 3
    assert len(Path("tries").read_text()) <= bot_check.MOST_STALLS


@pytest.mark.usefixtures("no_processes")
def test_a_bot_that_often_stalls_is_retired_at_the_same_game_for_any_jobs(bot, monkeypatch):
    def start(pool, job):
        """Play later rounds before the one that retires the bot is counted, as a worker may."""
        (future := Future()).set_result(job(BotCache()))
        return future

    monkeypatch.setattr(LocalPool, "start", start)
    often = bot(f"if view.turn_total == 7 or view.opponent == 11: raise MemoryError\n{HOLD_AT_10}")
    one, two = (pig(often, "hold-at:10", games=5000, jobs=jobs)[0] for jobs in (1, 2))
    assert one == two
    assert one.mean > 0
    assert one.unplayed > 0
    assert referee.MOST_STALLS <= one.forfeits - one.unplayed < 3 * referee.MOST_STALLS


def test_a_forfeit_is_the_worst_result_also_where_less_is_better(bot):
    assert run("mastermind", bot("1 / 0"), games=5)[0].mean == 11


def test_a_class_is_not_spoilt_by_its_broken_bots(bot):
    bot(f"print('thinking')\nmoves.clear()\nrandom.seed(1)\n{HOLD_AT_10}", "class/ada.py")
    bot("return rng.choice(moves)", "class/ben.py")
    bot("return (", "class/cy.py")
    bot("pass", "class/_helper.py")
    Path("class/dee.py").write_bytes(bytes(range(256)))
    results = pig("class")
    assert [s.name for s in results.strategies] == ["ada.py", "ben.py", "cy.py", "dee.py"]
    assert [s.forfeits for s in results.strategies] == [0, 0, 180, 180]
    assert results["ada.py"].printed[0] == "thinking"
    assert results["cy.py"].problems[0].fault.line == 3
    assert results.meetings[0].mean == pig("hold-at:10", "class/ben.py")[0].mean


def test_a_bot_shares_no_process_with_another_bot_or_with_a_state(bot):
    body = """
        assert vars(sys).setdefault('owner', __file__) == __file__
        if view.score == view.opponent == view.turn_total == 0:
            assert not any(type(thing).__name__ == 'State' for thing in gc.get_objects())
        return moves[-1]
    """
    bots = [bot(body, name, top="import gc") for name in ("one.py", "other.py")]
    assert [s.forfeits for s in pig(*bots, games=2).strategies] == [0, 0]


def test_when_neither_bot_loads_neither_wins(bot):
    assert [meeting.mean for meeting in pig(bot("return ("), "bot.py").meetings] == [0, 0]


@pytest.mark.parametrize("other", ["return 'fly'", "return ("])
def test_a_game_that_neither_bot_could_play_is_nobodys_win(bot, other):
    results = pig(bot("return True", "one.py"), bot(other, "other.py"))
    assert [(s.mean, s.forfeits) for s in results.strategies] == [(0, 60), (0, 60)]
    assert results[0].unplayed == 0  # Or it would be said to have stalled.
    assert not any(meeting.real for meeting in results.meetings)


def test_against_one_opponent_no_entrant_meets_another(bot):
    results = pig(bot(HOLD_AT_10), "random", against="hard")
    assert {m.opponent for m in results.meetings if m.name != "hard"} == {"hard"}
    assert results[0].mean == pig("bot.py", "hard")[0].mean
    with pytest.raises(lab.PentacadeError, match="Leave out --against"):
        lab.run("mastermind", "knuth", against="random")
