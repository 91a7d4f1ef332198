import runpy
from pathlib import Path
from statistics import correlation

import gymnasium
import pytest

import pentacade
from pentacade import envs
from tests.lab.shorthand import figures, patient_lab, pig, run

EXAMPLE = Path(__file__).parents[2] / "examples" / "learn_pig.py"


def test_a_policy_plays_in_the_lab_as_the_strategy_that_it_is():
    def at_ten(observation, mask):
        return int(observation[2] >= 10 and mask[1])

    results = pig(envs.as_bot("pig", at_ten, goal=30))
    assert results[0].name == "at_ten"
    assert figures(results) == figures(pig("hold-at:10"))


def test_a_policys_fault_is_traced_to_its_own_line():
    def broken(observation, mask):
        return mask[1000]

    results = run("yahtzee", envs.as_bot("yahtzee", broken), games=2, coach=False)
    assert results[0].problems[0].fault.code == "return mask[1000]"


def test_the_example_learns_which_moves_win():
    learner = runpy.run_path(str(EXAMPLE))["Learner"](seed=1)
    env = gymnasium.make("Pentacade/Pig-v0", goal=50)
    env.reset(seed=1)
    for _ in range(1000):
        learner.play(env)
    learned, true = [], []
    for (here, action), _ in learner.visits.most_common(200):
        score, band, total = here
        advice = pentacade.advise("pig", goal=50, score=score, opponent=10 * band, turn_total=total)
        learned.append(learner.values[here][action])
        true.append(dict(advice.options)[("roll", "hold")[action]])
    assert correlation(learned, true) > 0.8


@patient_lab()
def test_the_example_draws_its_chart_and_its_bot_file_enters_the_lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = runpy.run_path(str(EXAMPLE))
    [last] = example["main"](games=150, checks=1).values()
    assert Path("learn_pig.png").read_bytes().startswith(b"\x89PNG")
    assert example["distance"]("q_pig.py") == pytest.approx(last)
    assert last < example["distance"]("hold-at:50")  # It never holds, as the table does at first.
