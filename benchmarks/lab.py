"""The lab: how fast a student's bot plays, and that memory does not grow with the games."""

import random
import runpy
import tempfile
from pathlib import Path
from types import SimpleNamespace

from benchmarks.figure import PENTACADE, Cost, Figure, cost_of, cpu_seconds, installed
from benchmarks.pig import PEER_HOLD, PEER_ROLL
from pentacade import catalog, lab

LAB_RUN = [*PENTACADE, "lab", "run"]
BOT_GAMES = 10_000
MOST_GROWTH = 1.1  # Allows for the allocator's moods.
GOAL = 100
HEAD = "def choose(view, moves, rng):\n"
HOLDS_IF = HEAD + "    return 'hold' if view.turn_total and {} else 'roll'\n"
TWO_LINES = {
    "a two-line bot": HOLDS_IF.format("view.turn_total >= 20"),
    "a bot that tosses a coin at every move": HEAD + "    return rng.choice(moves)\n",
}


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


def in_open_spiel(file: Path) -> float:
    """Time a bot's games in OpenSpiel: in this process, in both seats, with no coach or report."""
    import pyspiel

    choose, game = runpy.run_path(str(file))["choose"], pyspiel.load_game("pig")
    rng, chance = random.Random(0), random.Random(1).random
    view = SimpleNamespace(goal=GOAL)  # One is reused, which is the leanest way.

    def play() -> None:
        for _ in range(BOT_GAMES):
            state, scores, total = game.new_initial_state(), [0, 0], 0
            while not state.is_terminal():
                seat = state.current_player()
                view.score, view.opponent, view.turn_total = scores[seat], scores[1 - seat], total
                moves = ["roll", "hold"] if total else ["roll"]
                if view.score + total >= GOAL or choose(view, moves, rng) == "hold":
                    state.apply_action(PEER_HOLD)
                    scores[seat], total = scores[seat] + total, 0
                else:
                    state.apply_action(PEER_ROLL)
                    state.apply_action(face := int(chance() * 6))
                    total = total + face + 1 if face else 0

    return cpu_seconds(play)


def beside_open_spiel(folder: Path, example: Path) -> list[Figure]:
    """Compare a whole `lab run` against `optimal` with the same bot's games in OpenSpiel."""
    figures = []
    for name, text in {"the example": example.read_text("utf-8"), **TWO_LINES}.items():
        (file := folder / "compared.py").write_text(text, "utf-8")
        ratio = running("pig", file, f"--games={BOT_GAMES}").cpu_seconds / in_open_spiel(file)
        figures.append(Figure(f"Pig games of {name} ÷ `open_spiel`", ratio, "×", at_most=3))
    return figures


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
        if installed("open_spiel", "pyspiel"):
            figures += beside_open_spiel(Path(folder), bots["pig"])
        return [
            *figures,
            Figure("Exact result of the example Pig bot", exact, "CPU-s"),
            *growth("built-in Pig", "hold-at:20", 100_000, 3_000_000),
            *growth("the example Pig bot", bots["pig"], 3_000, 30_000),
        ]
