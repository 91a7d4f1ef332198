"""Arrow keys and history at a prompt, by `readline`. A Windows console has its own."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from rich.console import Console

STDOUT = 1
BOLD = "\001\x1b[1m\002{}\001\x1b[0m\002"  # What stands between 1 and 2 takes no room.


def can_edit_lines(console: Console) -> bool:
    """Say whether `edited_line` can be used."""
    if not console.file.isatty():
        return False
    try:
        import_module("readline")  # This is what makes `input` use it.
    except ImportError:
        return False
    return True


def edited_line(console: Console, prompt: str) -> str:
    """Read a line. The editor is given the prompt, which it must redraw as the line changes."""
    with _as_standard_output(console):
        return input(BOLD.format(prompt) if console.color_system else prompt)


@contextmanager
def _as_standard_output(console: Console) -> Iterator[None]:
    """The editor knows only standard output, which `--json` keeps for its result."""
    sys.stdout.flush()
    original = os.dup(STDOUT)
    try:
        os.dup2(console.file.fileno(), STDOUT)
        yield
    finally:
        os.dup2(original, STDOUT)
        os.close(original)
