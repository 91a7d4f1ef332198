"""Whether difficulty 1 suits a young child, and which stage is the easiest.

python -m benchmarks.ninja_stages 20 prints the table in docs/ninja-players.md.
"""

import sys
from math import sqrt
from statistics import mean, stdev

from benchmarks.figure import Figure
from benchmarks.ninja_player import Person
from pentacade.games.ninja.stages import STAGE_NUMBERS, built_in
from pentacade.games.ninja.world.state import World

CHILD = (1, 1100)  # the difficulty, and the reaction time in milliseconds
GROWN_UP = (5, 500)
RUNS = 20  # on each stage


def played(stage: int, player: tuple[int, int], runs: int) -> list[World]:
    """Return the ends of some runs."""
    return [Person(built_in(stage), *player, seed).play() for seed in range(runs)]


def wins(ends: list[World]) -> int:
    """Count the wins."""
    return sum(world.outcome == "won" for world in ends)


def measure() -> list[Figure]:
    """Measure the slowest player's runs at difficulty 1."""
    stages = [played(stage, CHILD, RUNS) for stage in STAGE_NUMBERS]
    shares = [100 * wins(ends) / RUNS for ends in stages]
    first, *others = (mean(world.damage for world in ends) for ends in stages)
    return [
        Figure("Wins at difficulty 1, reacting in 1,100 ms", mean(shares), "%", at_least=90),
        Figure("The same on the worst stage", min(shares), "%"),
        Figure("Health lost on stage 1 ÷ on the next easiest", first / min(others), "×", at_most=1),
    ]


def _cells(ends: list[World]) -> str:
    losses = [world.damage for world in ends]
    doubt = 2 * stdev(losses) / sqrt(len(losses))
    return f"{wins(ends)} | {mean(losses):.1f} ± {doubt:.1f}"


def print_table(runs: int) -> None:
    """Print a row for each stage."""
    heads = (f"{ms:,} ms at {level}: wins | Health lost" for level, ms in (CHILD, GROWN_UP))
    print(f"| Stage | {' | '.join(heads)} |\n|---|---|---|---|---|")
    for stage in STAGE_NUMBERS:
        cells = (_cells(played(stage, player, runs)) for player in (CHILD, GROWN_UP))
        print(f"| {stage} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    print_table(int(sys.argv[1]) if len(sys.argv) > 1 else RUNS)
