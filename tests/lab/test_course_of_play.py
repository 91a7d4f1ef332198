import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from pentacade import lab
from tests.cli.command import run
from tests.lab.shorthand import HOLD_AT_10, pig


def plain_pig(limits, goal, rng):
    """Count the turns of one game, by rules written apart from the arcade's."""
    scores, turn = [0, 0], 0
    while max(scores) < goal:
        seat, total = turn % 2, 0
        while total < limits[seat] and scores[seat] + total < goal:
            if (face := rng.randint(1, 6)) == 1:
                total = 0
                break
            total += face
        scores[seat] += total
        turn += 1
    return turn


def test_the_exact_figures_agree_with_a_plain_simulation():
    rng, games = Random(1), 10_000
    played = Counter(plain_pig((5, 15) if n % 2 else (15, 5), 30, rng) for n in range(games))
    results = pig("hold-at:5", "hold-at:15", exact=True)
    shares, first = results.turns.shares, results.first_player
    assert shares[:30] == pytest.approx([played[n] / games for n in range(30)], abs=0.012)
    assert first.low == first.mean == first.high == pytest.approx(sum(shares[1::2]))
    assert first.advantage == pytest.approx(first.mean - 0.5)
    assert results.turns.median == sorted(played.elements())[games // 2]
    runs = [pig("hold-at:5", "hold-at:15", games=1000, seed=seed) for seed in range(80)]
    assert 71 <= sum(r.first_player.low < first.mean < r.first_player.high for r in runs) < 80
    assert sum(r.turns.mean for r in runs) / 80 == pytest.approx(results.turns.mean, abs=0.05)


def test_a_bot_has_the_turns_of_the_built_in_strategy_that_it_copies(bot):
    own, built_in = (pig(name, "hold-at:4", games=61) for name in (bot(HOLD_AT_10), "hold-at:10"))
    assert (own.turns, own.first_player) == (built_in.turns, built_in.first_player)
    assert own[0].turns == own.turns


def test_forfeits_tell_nothing_of_who_starts_or_of_turns(bot):
    results = pig(bot("1 / 0"), "bot.py")
    assert (results.first_player, results.turns) == (None, None)


def test_each_lone_strategy_has_its_own_guesses():
    results = lab.run("mastermind", "knuth", "optimal", exact=True, jobs=1)
    assert results.first_player is None
    assert [s.turns.mean for s in results.strategies] == pytest.approx([s.mean for s in results])
    assert results["knuth"].turns.shares[1] == pytest.approx(1 / 360)


def test_text_json_and_the_report_all_give_them(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = "lab run pig hold-at:5 hold-at:9 --goal 20 --exact --jobs 1"
    found = json.loads(run(f"{command} --json").stdout)
    text = run(f"{command} --report r.html").stdout
    for shown in (text, Path("r.html").read_text("utf-8")):
        assert f"The first player wins {found['first_player']['mean']:.3%}" in shown
        assert f"A game takes {found['turns']['mean']:.3f} turns" in shown
        assert "All games" in shown
