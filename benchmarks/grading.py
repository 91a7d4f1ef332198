"""Grading: what a class costs, and that the time grows in step with it and the memory does not."""

import json
import shutil
import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from benchmarks.figure import PENTACADE, Cost, Figure, cost_of

CLASS = 30  # students
FEW, MANY = 10, 100
MOST_SECONDS, MOST_FOR_A_ROUND_ROBIN = 60, 300
MOST_TIME_GROWTH = 11  # Ten times, and a tenth for a machine that is not quite quiet.
MOST_MEMORY_GROWTH = 1.1

HOLDS_AT = """\
def choose(view, moves, rng):
    return "hold" if view.turn_total >= {limit} else "roll"
"""
KEEPS_PACE = """\
from helpers import target

def choose(view, moves, rng):
    if max(view.score, view.opponent) >= view.goal - 29:
        return "roll"
    return "hold" if view.turn_total >= target(view) else "roll"
"""
HELPERS = """\
def target(view):
    return {limit} + round((view.opponent - view.score) / 8)
"""
TOSSES_A_COIN = """\
def choose(view, moves, rng):
    if view.turn_total < {limit}:
        return "roll"
    return rng.choice(moves)
"""
WORK = [{"bot.py": HOLDS_AT}, {"bot.py": KEEPS_PACE, "helpers.py": HELPERS}] * 2
WORK.append({"bot.py": TOSSES_A_COIN})  # One student in five gets no exact figure.


def grading(folder: Path, students: int) -> Cost:
    """Measure one whole command, on a zip as Moodle gives it. No two bots have the same text."""
    download = folder / f"{students}.zip"
    with ZipFile(download, "w", ZIP_DEFLATED) as archive:
        for number in range(students):
            for name, text in WORK[number % len(WORK)].items():
                code = f"# Student {number}\n{text.format(limit=12 + number % 15)}"
                archive.writestr(f"Student_{number}_assignsubmission_file/{name}", code)
    options = ["--out", str(folder / str(students)), "--jobs=1", "--json"]
    cost = cost_of([*PENTACADE, "lab", "grade", "pig", str(download), *options])
    assert [row["status"] for row in json.loads(cost.output)["students"]] == ["ok"] * students
    return cost


def round_robin(download: Path) -> Cost:
    """Have a class that was graded all meet, in the usual 10,000 games of each pairing."""
    shutil.unpack_archive(download, folder := download.with_name("unpacked"))
    return cost_of([*PENTACADE, "lab", "run", "pig", str(folder), "--seed=1", "--jobs=1"])


def measure() -> list[Figure]:
    """Return the figures of a class, and of two that differ tenfold in size."""
    with tempfile.TemporaryDirectory() as folder:
        grading(Path(folder), 1)  # Builds the tables.
        usual, small, large = (grading(Path(folder), size) for size in (CLASS, FEW, MANY))
        meeting = round_robin(Path(folder, f"{CLASS}.zip"))
    time = large.cpu_seconds / small.cpu_seconds
    memory = large.peak_megabytes / small.peak_megabytes
    return [
        Figure(f"{CLASS} Pig bots", usual.cpu_seconds, "CPU-s", at_most=MOST_SECONDS),
        Figure("Their round robin", meeting.cpu_seconds, "CPU-s", at_most=MOST_FOR_A_ROUND_ROBIN),
        Figure(f"Time for {MANY} ÷ {FEW}", time, "×", at_most=MOST_TIME_GROWTH),
        Figure(f"Memory for {MANY}", large.peak_megabytes, "MB"),
        Figure(f"Memory for {MANY} ÷ {FEW}", memory, "×", at_most=MOST_MEMORY_GROWTH),
    ]
