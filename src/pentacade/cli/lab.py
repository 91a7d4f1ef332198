"""`pentacade lab run`, `tune` and `new`."""

import glob
import os
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pentacade import catalog
from pentacade.cli.common import given, json_flag, per_game, read_seed, report, strategy_list
from pentacade.cli.grade import grade_command
from pentacade.core.options import Whole
from pentacade.core.table_game import AnyTableGame
from pentacade.core.words import plural, printable
from pentacade.terminal.progress import progress_bar
from pentacade.terminal.streams import notify

if TYPE_CHECKING:
    from pentacade.lab.results import Results

GAMES = Whole("games", "Games of each pairing. [default: 10000]", least=1, most=10**12)
JOBS = Whole("jobs", "Worker processes. [default: one a core]", least=1, most=512)
THOUSANDS = re.compile(r",(?=\d{3}\b)")
FILE = click.Path(dir_okay=False, path_type=Path)


def _count(option: Whole) -> click.Option:
    """Make a flag for a number, which may be written as the results write it: 10,000."""

    def read(text: str) -> int:
        return int(option.read(THOUSANDS.sub("", text)))

    return click.Option([f"--{option.name}"], type=read, metavar="N", help=option.help)


def _shared_options() -> list[click.Parameter]:
    """List the options that `run` and `tune` both pass on. The API holds their defaults."""
    return [
        _count(GAMES),
        click.Option(["--seed"], type=read_seed, metavar="N", help="Repeat an earlier run's luck."),
        click.Option(["--exact"], is_flag=True, help="Work out the true figure, with no sampling."),
        click.Option(
            ["--move-time"],
            type=float,
            metavar="SECONDS",
            help="A bot's limit for one move. [default: 1]",
        ),
        _count(JOBS),
        click.Option(["--scheduler"], metavar="ADDRESS", help="Run on this Dask cluster."),
        click.Option(["--csv"], type=FILE, help="Write the table for a spreadsheet."),
    ]


def _expanded(strategies: Iterable[str]) -> Iterator[str]:
    """Expand patterns such as `*.py`, which a Windows shell leaves as they are."""
    for text in strategies:
        is_pattern = glob.escape(text) != text and not os.path.lexists(text)
        matches = glob.glob(text, recursive=True) if is_pattern else []  # noqa: PTH207
        yield from sorted(matches) or [text]


def _show(game: AnyTableGame, work: Callable[..., "Results"], values: dict[str, Any]) -> None:
    """Do the work and print its results, also those that Ctrl-C cuts short."""
    from pentacade.lab import Interrupted
    from pentacade.lab.lines import lines

    own = {option.name.replace("-", "_") for option in game.options} | {"as_json"}
    arguments = {key: v for key, v in values.items() if key not in own and v is not None}
    try:
        with progress_bar() as progress:
            options = game.settle(given(game.options, values))
            results = work(options=options, progress=progress, **arguments)
    except Interrupted as stop:
        results = stop.results
    report(values["as_json"], results.as_json(), lines(results))
    for file in filter(None, (values["csv"], values.get("report"))):
        notify(f"Wrote {file}.")
    if folder := values.get("save_games"):
        notify(f"Wrote {plural(len(results.saved_games), 'record')} in {folder}.")
    if results.interrupted:
        raise KeyboardInterrupt


def _run(game: AnyTableGame) -> click.Command:
    @click.command(
        help=f"Measure strategies at {game.title}. A STRATEGY is a built-in name, FILE.py, "
        "FILE.py:FUNCTION, or a folder of bots. This is no sandbox: run only code that you trust.",
        epilog=strategy_list("Built-in strategies:", game),
        params=_shared_options(),
    )
    @click.argument("strategies", nargs=-1, metavar="STRATEGY...")
    @click.option("--against", metavar="STRATEGY", help="Have each meet only this opponent.")
    @click.option("--report", type=FILE, metavar="FILE.html", help="Write a page of charts.")
    @click.option(
        "--save-games",
        type=click.Path(file_okay=False, path_type=Path),
        metavar="FOLDER",
        help="Write each bot's costliest and forfeited games as records.",
    )
    @click.option(
        "--coach/--no-coach",
        default=None,
        help="Find the costliest positions of every strategy, or none. [default: your own bots]",
    )
    @json_flag
    def command(strategies: tuple[str, ...], **values: Any) -> None:
        from pentacade.lab import run

        _show(game, partial(run, game.id, *_expanded(strategies)), values)

    return command


def _tune(game: AnyTableGame) -> click.Command:
    @click.command(
        help=f"Find a {game.title} strategy's best parameter. A RANGE is NAME:10..40 for a "
        "built-in strategy, or FILE.py:LIMIT=10..40 for a constant or parameter of your own bot.",
        epilog=strategy_list("Built-in strategies:", game),
        params=_shared_options(),
    )
    @click.argument("strategy", metavar="RANGE")
    @click.option("--step", type=float, metavar="N", help="The gap between values. [default: 1]")
    @click.option("--against", metavar="STRATEGY", help="The opponent, if any. [default: optimal]")
    @click.option("--target", type=float, metavar="N", help="Pick the value nearest this mean.")
    @json_flag
    def command(**values: Any) -> None:
        from pentacade.lab import tune

        _show(game, partial(tune, game.id), values)

    return command


def _grade(game: AnyTableGame) -> click.Command:
    return grade_command(game, _shared_options())


def _new(game: AnyTableGame) -> click.Command:
    @click.command(help=f"Write a commented {game.title} bot to start from.")
    @click.argument("file", type=FILE)
    def command(file: Path, **values: Any) -> None:
        from pentacade.lab import new

        new(game.id, file, options=game.settle(given(game.options, values)))
        name = printable(str(file))
        word = f'"{name}"' if " " in name else name
        print(f"Wrote {name}. It runs as it is:\n  pentacade lab run {game.id} {word} optimal")

    return command


lab = click.Group(
    "lab",
    help="Measure bots against each other and against perfect play.",
    epilog="To begin: pentacade lab new pig mybot.py",
)
lab.add_command(per_game("new", "Write a bot to start from.", catalog.TABLE_GAMES, _new))
lab.add_command(per_game("run", "Play strategies against each other.", catalog.TABLE_GAMES, _run))
lab.add_command(per_game("grade", "Mark a class's bots.", catalog.TABLE_GAMES, _grade))
lab.add_command(per_game("tune", "Find a strategy's best parameter.", catalog.TABLE_GAMES, _tune))
