"""Measure everything, or the parts that are named, and print a Markdown table for each."""

import os
import sys
from importlib import import_module

from benchmarks.figure import Figure

PARTS = {
    "window": "The window",
    "table_frames": "Frames, with empty caches",
    "browser": "The browser",
    "storage": "Storage",
    "readers": "Readers",
    "pig": "Pig",
    "yahtzee": "Yahtzee",
    "mastermind": "Mastermind",
    "highlow": "Higher or Lower",
    "coach": "Reviews",
    "rooms": "Rooms",
    "lab": "The lab",
    "grading": "Grading",
    "learning": "Learning",
    "ninja_frames": "Ninja Fight, drawn",
    "ninja_browser": "Ninja Fight in Chromium, at 844×390",
    "ninja_world": "Ninja Fight, not drawn",
    "ninja_habits": "Ninja Fight's bosses",
    "ninja_solver": "Ninja Fight's solver",
    "ninja_stages": "Ninja Fight at difficulty 1",
    "ninja_adviser": "Ninja Fight's adviser",
    "ninja_workshop": "Ninja Fight's workshop",
    "ninja_sharing": "Ninja Fight's own stages",
}


def row(figure: Figure) -> str:
    """Write a figure as a row of a table."""
    value = f"{figure.value:,.0f}" if figure.value >= 1000 else f"{figure.value:.3g}"
    bounds = (("at least", figure.at_least), ("at most", figure.at_most))
    target = ", ".join(f"{words} {bound:g}" for words, bound in bounds if bound is not None)
    missed = "" if figure.met else " **missed**"
    return f"| {figure.name} | {value} {figure.unit} | {target}{missed} |"


def main(wanted: list[str]) -> int:
    """Return 1 if any target was missed."""
    if unknown := set(wanted) - set(PARTS):
        sys.exit(f"There is no part {', '.join(unknown)}. Try {', '.join(PARTS)}.")
    os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", OPENBLAS_NUM_THREADS="1")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every launch would compile the source.
    all_met = True
    for part in wanted or PARTS:
        figures = list(import_module(f"benchmarks.{part}").measure())
        print(f"| {PARTS[part]} | Measured | Target |\n|---|---|---|")
        print(*map(row, figures), "", sep="\n", flush=True)
        all_met &= all(figure.met for figure in figures)
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
