import os
import runpy
from pathlib import Path

import pytest

from pentacade import envs
from tests.lab.shorthand import figures, pig, run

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


def test_the_example_learns_and_its_bot_file_enters_the_lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example, in_full = runpy.run_path(str(EXAMPLE)), "CI" in os.environ
    distances = example["main"](*((10_000, 2) if in_full else (300, 1)))
    *earlier, last = distances.values()
    assert last < (min(earlier[0], example["distance"]("hold-at:20")) / 1.5 if in_full else 25)
    assert Path("learn_pig.png").read_bytes().startswith(b"\x89PNG")
    assert example["distance"]("q_pig.py") == pytest.approx(last)
