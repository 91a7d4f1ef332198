"""Where the adaptive adviser settles for simulated players of different reaction times.

python -m benchmarks.ninja_adviser 40 prints the table in docs/ninja.md.
"""

import sys
from statistics import mean, median

from benchmarks.figure import Figure
from benchmarks.ninja_player import Person
from pentacade.games.ninja.advisers import Result, adaptive
from pentacade.games.ninja.stages import STAGE_NUMBERS, built_in

REACTIONS = (200, 300, 400, 500, 650, 900)  # milliseconds
FIRST_DIFFICULTY = 3
SETTLING = 5  # runs on each stage that are played but not counted
RUNS = 20  # counted on each stage


def career(stage: int, reaction: int, runs: int) -> list[Result]:
    """Play one stage again and again, always taking the advice, and return the counted results."""
    difficulty, results = FIRST_DIFFICULTY, []
    for run in range(SETTLING + runs):
        seed = (stage * 1000 + reaction) * 1000 + run
        results.append(Result.of(Person(built_in(stage), difficulty, reaction, seed).play()))
        difficulty = adaptive(results[-1]).difficulty
    return results[SETTLING:]


def wins(results: list[Result]) -> float:
    """Return the share of wins, in per cent."""
    return 100 * mean(result.won for result in results)


def measure() -> list[Figure]:
    """Measure each player's share of wins once the adviser has settled."""
    figures = []
    for reaction in REACTIONS:
        results = [each for stage in STAGE_NUMBERS for each in career(stage, reaction, RUNS)]
        name = f"Runs won by a player who reacts in {reaction} ms"
        figures.append(Figure(name, wins(results), "%", at_least=50, at_most=75))
    return figures


def print_table(runs: int) -> None:
    """Print a row for each player, over so many counted runs on each stage."""
    print("| Reaction | Wins | By stage | Mean difficulty | Median win |\n|---|---|---|---|---|")
    for reaction in REACTIONS:
        careers = [career(stage, reaction, runs) for stage in STAGE_NUMBERS]
        results = [each for results in careers for each in results]
        by_stage = ", ".join(f"{wins(results):.0f}%" for results in careers)
        level = mean(result.difficulty for result in results)
        seconds = median(float(60 * result.minutes) for result in results if result.won)
        cells = f"{wins(results):.0f}% | {by_stage} | {level:.1f} | {seconds:.0f} s"
        print(f"| {reaction} ms | {cells} |", flush=True)


if __name__ == "__main__":
    print_table(int(sys.argv[1]) if len(sys.argv) > 1 else RUNS)
