"""Where the adaptive adviser settles for simulated players of different reaction times.

python -m benchmarks.ninja_adviser 10 prints the table in docs/ninja.md.
"""

import sys
from collections.abc import Iterator
from itertools import cycle, islice
from statistics import mean, median

from benchmarks.figure import Figure
from benchmarks.ninja_trial import Log, trial
from pentacade.games.ninja.advisers import Result, adaptive
from pentacade.games.ninja.stages import STAGE_NUMBERS, built_in
from pentacade.games.ninja.world.difficulty import EASIEST
from pentacade.games.ninja.world.units import SECOND

REACTIONS = (200, 300, 400, 500, 650, 900, 1100)  # milliseconds
FIRST_DIFFICULTY = 3
ROUNDS = 10  # of all the stages that are counted, after one that is not


def career(reaction: int) -> Iterator[tuple[Result, Log]]:
    """Play the stages in turn for ever, always taking the advice."""
    difficulty = FIRST_DIFFICULTY
    for run, stage in enumerate(cycle(STAGE_NUMBERS)):
        world, log = trial(built_in(stage), difficulty, reaction, seed=reaction * 1000 + run)
        yield (result := Result.of(world)), log
        difficulty = adaptive(result).difficulty


def settled(reaction: int, rounds: int) -> list[tuple[Result, Log]]:
    """Return the runs that are counted."""
    return list(islice(career(reaction), len(STAGE_NUMBERS), (rounds + 1) * len(STAGE_NUMBERS)))


def wins(runs: list[tuple[Result, Log]]) -> float:
    """Return the share of wins, in per cent."""
    return 100 * mean(result.won for result, _ in runs)


def measure() -> list[Figure]:
    """Measure each player's share of wins once the adviser has settled."""
    return [
        Figure(
            f"Runs won by a player who reacts in {reaction} ms",
            wins(settled(reaction, ROUNDS)),
            "%",
            at_least=50,
            at_most=75,
        )
        for reaction in REACTIONS
    ]


def print_table(rounds: int) -> None:
    """Print a row for each player."""
    print("| Reaction | Wins | Mean difficulty | Runs at 1 | Median win | Median boss fight |")
    print("|---|---|---|---|---|---|")
    for reaction in REACTIONS:
        runs = settled(reaction, rounds)
        levels = [result.difficulty for result, _ in runs]
        seconds = median(float(60 * result.minutes) for result, _ in runs if result.won)
        fight = median(log.fighting / SECOND for result, log in runs if result.won)
        cells = f"{wins(runs):.0f}% | {mean(levels):.1f} | {levels.count(EASIEST)}"
        print(f"| {reaction:,} ms | {cells} | {seconds:.0f} s | {fight:.0f} s |", flush=True)


if __name__ == "__main__":
    print_table(int(sys.argv[1]) if len(sys.argv) > 1 else ROUNDS)
