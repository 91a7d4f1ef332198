"""The lab: how fast a student's bot plays, and that memory does not grow with the games."""

import tempfile
from pathlib import Path

from benchmarks.figure import PENTACADE, Cost, Figure, cost_of
from pentacade import catalog, lab

LAB_RUN = [*PENTACADE, "lab", "run"]
BOT_GAMES = 10_000
MOST_GROWTH = 1.1  # Allows for the allocator's moods.


def running(game: str, *arguments: object) -> Cost:
    """Measure one whole command. With one job, the process that is watched does the refereeing."""
    return cost_of([*LAB_RUN, game, *map(str, arguments), "--seed=1", "--jobs=1"])


def growth(name: str, strategy: object, few: int, many: int) -> list[Figure]:
    """Compare the peak memory of a long run of Pig with that of a short one."""
    short, long = (running("pig", strategy, f"--games={n}").peak_megabytes for n in (few, many))
    label = f"Memory for {many:,} games of {name}"
    return [
        Figure(label, long, "MB"),
        Figure(f"{label} ÷ {few:,}", long / short, "×", at_most=MOST_GROWTH),
    ]


def measure() -> list[Figure]:
    """Return the lab's figures."""
    figures = []
    with tempfile.TemporaryDirectory() as folder:
        bots = {g.id: lab.new(g.id, Path(folder, f"{g.id}.py")) for g in catalog.TABLE_GAMES}
        for game in catalog.TABLE_GAMES:
            running(game.id, "optimal", "--games=1")  # Builds the tables.
            seconds = running(game.id, bots[game.id], f"--games={BOT_GAMES}").cpu_seconds
            name = f"{BOT_GAMES:,} games of the example {game.title} bot"
            figures.append(Figure(name, seconds, "CPU-s"))
        exact = running("pig", bots["pig"], "--exact").cpu_seconds
        return [
            *figures,
            Figure("Exact result of the example Pig bot", exact, "CPU-s"),
            *growth("built-in Pig", "hold-at:20", 100_000, 3_000_000),
            *growth("the example Pig bot", bots["pig"], 3_000, 30_000),
        ]
