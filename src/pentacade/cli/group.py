"""The subcommands. Each is loaded only when it is asked for."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import click

from pentacade import __version__
from pentacade.cli.exits import mistakes_as_messages
from pentacade.core.words import listed, quoted
from pentacade.terminal.streams import notify

MODULES = {
    "play": "play",
    "advise": "solvers",
    "solve": "solvers",
    "replay": "records",
    "review": "records",
    "history": "stored",
    "export": "stored",
    "stats": "stats",
    "backup": "backup",
    "restore": "backup",
    "lab": "lab",
    "scorecard": "scorecard",
    "site": "site",
    "serve": "serve",
    "room": "rooms",
    "join": "rooms",
}


class Commands(click.Group):
    """Finds the subcommands, and turns ordinary mistakes into messages."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in MODULES:
            ctx.fail(f"There is no command {quoted(cmd_name)}. Try {_instead_of(cmd_name)}.")
        command: click.Command = getattr(
            import_module(f"{__package__}.{MODULES[cmd_name]}"), cmd_name
        )
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _mistakes_as_messages(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _mistakes_as_messages(ctx):
            return super().invoke(ctx)


@contextmanager
def _mistakes_as_messages(ctx: click.Context) -> Iterator[None]:
    try:
        with mistakes_as_messages():
            yield
    except click.ClickException as error:  # Click would repeat what was typed, escape codes too.
        error.show(message := io.StringIO())
        notify(message.getvalue().rstrip("\n"))
        ctx.exit(error.exit_code)


def _instead_of(word: str) -> str:
    from pentacade.catalog import GAMES

    is_game = any(game.id == word.lower() for game in GAMES)
    return f"'pentacade play {word.lower()}'" if is_game else listed(MODULES, "or")


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="pentacade")
@click.pass_context
def pentacade(ctx: click.Context) -> None:
    """Five games in one arcade. With no command, it opens the lobby."""
    if ctx.invoked_subcommand is None:
        from pentacade.window.launch import open_lobby

        open_lobby()
