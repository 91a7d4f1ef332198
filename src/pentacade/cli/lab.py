"""`pentacade lab run`, `tune` and `new`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pentacade import catalog
from pentacade.cli.common import given, json_flag, per_game, read_seed, report
from pentacade.core.table_game import AnyTableGame
from pentacade.terminal.columns import columns
from pentacade.terminal.progress import progress_bar

if TYPE_CHECKING:
    from pentacade.lab import Results

MOST_JOBS = 512
FILE = click.Path(dir_okay=False, path_type=Path)


def _shared_options() -> list[click.Parameter]:
    """List the options that `run` and `tune` both pass on. The API holds their defaults."""
    count = partial(click.Option, metavar="N")
    return [
        count(["--games"], type=click.IntRange(1), help="Games of each pairing. [default: 10000]"),
        count(["--seed"], type=read_seed, help="Repeat an earlier run's luck."),
        click.Option(["--exact"], is_flag=True, help="Work out the true figure, with no sampling."),
        click.Option(
            ["--move-time"], type=float, metavar="SECONDS", help="A bot's limit. [default: 1]"
        ),
        count(["--jobs"], type=click.IntRange(1, MOST_JOBS), help="Workers. [default: all cores]"),
        click.Option(["--scheduler"], metavar="ADDRESS", help="Run on this Dask cluster."),
        click.Option(["--csv"], type=FILE, help="Write the table for a spreadsheet."),
    ]


def _show(game: AnyTableGame, work: Callable[..., "Results"], values: dict[str, Any]) -> None:
    """Do the work and print its results, also those that Ctrl-C cuts short."""
    from pentacade.cli.lab_lines import lines
    from pentacade.lab import Interrupted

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
        click.echo(f"Wrote {file}.", err=True)
    if results.interrupted:
        raise KeyboardInterrupt


def _built_in(game: AnyTableGame) -> str:
    return "\n".join(["\b", "Built-in strategies:", *columns(list(game.strategies.items()), 2)])


def _run(game: AnyTableGame) -> click.Command:
    @click.command(
        help=f"Measure strategies at {game.title}. A STRATEGY is a built-in name, FILE.py, "
        "FILE.py:FUNCTION, or a folder of bots. This is no sandbox: run only code that you trust.",
        epilog=_built_in(game),
        params=_shared_options(),
    )
    @click.argument("strategies", nargs=-1, metavar="STRATEGY...")
    @click.option("--report", type=FILE, metavar="FILE.html", help="Write a page of charts.")
    @click.option(
        "--coach/--no-coach",
        default=None,
        help="Find the costliest positions of every strategy, or none. [default: your own bots]",
    )
    @json_flag
    def command(strategies: tuple[str, ...], **values: Any) -> None:
        from pentacade.lab import run

        _show(game, partial(run, game.id, *strategies), values)

    return command


def _tune(game: AnyTableGame) -> click.Command:
    @click.command(
        help=f"Find a {game.title} strategy's best parameter. A RANGE is NAME:10..40 for a "
        "built-in strategy, or FILE.py:LIMIT=10..40 for a constant or parameter of your own bot.",
        epilog=_built_in(game),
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


def _new(game: AnyTableGame) -> click.Command:
    @click.command(help=f"Write a commented {game.title} bot to start from.")
    @click.argument("file", type=FILE)
    def command(file: Path, **values: Any) -> None:
        from pentacade.lab import new

        new(game.id, file, options=game.settle(given(game.options, values)))
        word = f'"{file}"' if " " in str(file) else file
        click.echo(f"Wrote {file}. It runs as it is:\n  pentacade lab run {game.id} {word} optimal")

    return command


lab = click.Group("lab", help="Measure bots against each other and against perfect play.")
lab.add_command(per_game("new", "Write a bot to start from.", catalog.TABLE_GAMES, _new))
lab.add_command(per_game("run", "Play strategies against each other.", catalog.TABLE_GAMES, _run))
lab.add_command(per_game("tune", "Find a strategy's best parameter.", catalog.TABLE_GAMES, _tune))
