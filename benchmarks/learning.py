"""The environments' speed, and the example that learns Pig."""

import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path
from typing import Any

from benchmarks.figure import Figure, cost_of, cpu_seconds, installed

EXAMPLE = Path(__file__).resolve().parents[1] / "examples" / "learn_pig.py"
STEPS = 2000
HOLDING_AT_20 = 6.8  # That rule's own distance, which the example must beat.


def _play_at_random(env: Any) -> None:
    _, info = env.reset(seed=1)
    env.action_space.seed(1)
    for _ in range(STEPS):
        *_, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        if over:
            _, info = env.reset()


def measure() -> Iterator[Figure]:
    """Time random play in each environment, and the whole example."""
    if not installed("The rl extra", "gymnasium"):
        return
    import gymnasium

    for name in ("Pig", "Yahtzee", "Mastermind", "HighLow", "Ninja"):
        env = gymnasium.make(f"pentacade.envs:Pentacade/{name}-v0")
        env.reset(seed=1)  # An opponent's table is loaded here.
        rate = STEPS / cpu_seconds(_play_at_random, env)
        yield Figure(f"Random legal actions in `{name}-v0`", rate, "a CPU-second")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        cost = cost_of([sys.executable, str(EXAMPLE)])
    distance = float(re.findall(r"([\d.]+) points from", cost.output)[-1])
    yield Figure("The example that learns Pig", cost.cpu_seconds, "CPU-s", at_most=60)
    name = "Its final distance from perfect play"
    yield Figure(name, distance, "percentage points", at_most=HOLDING_AT_20)
