"""`pentacade advise` and `pentacade solve`."""

from pathlib import Path
from typing import Any

import click

from pentacade import catalog
from pentacade.cli.common import given, json_flag, parameter, per_game, read_seed, report
from pentacade.core.game import Game
from pentacade.core.options import with_defaults
from pentacade.core.output_files import check_writable, write_text
from pentacade.core.table_game import TableGame
from pentacade.terminal.progress import progress_bar
from pentacade.terminal.streams import notify


def _advise(game: Game) -> click.Command:
    about = [f"{o.name.upper()}: {o.help}" for o in game.position if o.positional]

    @click.command(help="\n\n".join([f"Advise on a position in {game.title}.", *about]))
    @json_flag
    def command(as_json: bool, **values: Any) -> None:
        options = game.settle(given(game.options, values))
        position = with_defaults(game.position, given(game.position, values))
        with progress_bar() as progress:
            answer = game.advise(options, position, progress)
        report(as_json, answer.fields, answer.lines)

    command.params[:0] = map(parameter, game.position)
    return command


def _solve(game: Game) -> click.Command:
    @click.command(help=f"Solve {game.title} and print its value.")
    @click.option("--fresh", is_flag=True, help="Compute it again, ignoring stored results.")
    @click.option(
        "--seed", type=read_seed, default=0, metavar="N", help="Fix any luck. [default: 0]"
    )
    @json_flag
    def command(
        fresh: bool, seed: int, as_json: bool, record: Path | None = None, **values: Any
    ) -> None:
        options = game.settle(given(game.options, values))
        wanted = with_defaults(game.solve_options, given(game.solve_options, values))
        if record:
            check_writable(record)
        with progress_bar() as progress:
            answer = game.solve({**options, **wanted}, seed, fresh, progress)
        if record and answer.record:
            write_text(record, str(answer.record))
            notify(f"Wrote {record}.")
        report(as_json, answer.fields, answer.lines)

    command.params += map(parameter, game.solve_options)
    if not isinstance(game, TableGame):
        path = click.Path(dir_okay=False, path_type=Path)
        command.params.append(click.Option(["--record"], type=path, help="Write the winning run."))
    return command


advise = per_game("advise", "Rank the moves in a position.", catalog.GAMES, _advise)
solve = per_game("solve", "Solve a game and print its value.", catalog.GAMES, _solve)
