"""`pentacade scorecard`."""

from pathlib import Path

import click

import pentacade
from pentacade.core.output_files import write_text
from pentacade.core.words import printable

NAME = "ScoreCard.py"
MODULE = '''\
"""The Yahtzee exercise's ScoreCard, from Pentacade. Keep this file beside your program."""

import sys
from importlib.util import find_spec

if find_spec("pentacade") is None:  # It was installed for another Python, as pipx and run.py do.
    sys.path.append({folder!r})

from pentacade.games.yahtzee.classroom import *
from pentacade.games.yahtzee.classroom import __all__
'''


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default=".")
def scorecard(folder: Path) -> None:
    """Write ScoreCard.py, for the Yahtzee course exercise.

    A program in the same folder can then start with: from ScoreCard import *
    """
    home = str(Path(pentacade.__file__).parents[1])
    write_text(folder / NAME, MODULE.format(folder=home), mode="x")
    print(f"Wrote {printable(str(folder / NAME))}. Beside it, `from ScoreCard import *` works.")
