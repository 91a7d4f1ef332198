"""Progress on standard error: a bar on a terminal, and one line for each task in a pipe."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from pentacade.core.progress import Progress

BAR_WIDTH = 24  # characters


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Give long work somewhere to report. Nothing shows unless it does."""
    live = sys.stderr.isatty()
    shown = ""

    def show(task: str, fraction: float) -> None:
        nonlocal shown
        filled = round(fraction * BAR_WIDTH)
        bar = f"[{'#' * filled:.<{BAR_WIDTH}}] {fraction:4.0%}"
        line = f"{task} {bar}" if live else f"{task}..."
        if line != shown:
            sys.stderr.write(f"\r{line:<{len(shown)}}" if live else f"{line}\n")
            sys.stderr.flush()
            shown = line

    try:
        yield show
    finally:
        if live and shown:
            sys.stderr.write(f"\r{'':<{len(shown)}}\r")
