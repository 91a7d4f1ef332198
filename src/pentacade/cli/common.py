"""What commands share: a subcommand for each game, its options as flags, and JSON output."""

import json
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from shutil import get_terminal_size
from typing import Any, TypeVar

import click

from pentacade import catalog
from pentacade.core.columns import columns
from pentacade.core.errors import BadOption
from pentacade.core.game import Game
from pentacade.core.options import YES, Choice, ChoiceOrFile, Flag, Number, Option, Whole, Wholes
from pentacade.core.record import SEED
from pentacade.core.table_game import AnyTableGame
from pentacade.core.words import listed, quoted
from pentacade.terminal.folding import folded

SomeGame = TypeVar("SomeGame", bound=Game)

json_flag = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


def read_seed(text: str) -> int:
    """Read a seed as a record's header does."""
    try:
        return int(SEED.read(str(text)))
    except BadOption:
        raise SEED.refusal(text, "a whole number of up to 18 digits, such as 42") from None


class GameGroup(click.Group):
    """A command whose subcommands are the games. Flags may stand before the game's name."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        named = [arg for arg in args if arg.lower() in self.commands]
        if named and args[0].startswith("-"):
            args.remove(named[0])
            args.insert(0, named[0])
        elif args and args[0].startswith("-") and args[0] not in ctx.help_option_names:
            ctx.fail(f"Name a game: {listed(self.commands, 'or')}.")
        return super().parse_args(ctx, args)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name.lower() in self.commands:
            return self.commands[cmd_name.lower()]
        games = listed(self.commands, "or")
        try:
            game = catalog.find(cmd_name)
        except BadOption:
            raise BadOption(f"There is no game {quoted(cmd_name)}. Start with {games}.") from None
        if game.id not in self.commands:
            raise BadOption(f"'{ctx.command_path}' is not for {game.title}. It works with {games}.")
        return self.commands[game.id]

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Games"):
            formatter.write_dl([(name, c.short_help or "") for name, c in self.commands.items()])
        formatter.write_paragraph()
        formatter.write_text(f"'{ctx.command_path} GAME --help' lists a game's options.")


def per_game(
    name: str, summary: str, games: Iterable[SomeGame], make: Callable[[SomeGame], click.Command]
) -> click.Group:
    """Build `pentacade NAME GAME`. Each game's own options are added to the command made for it."""
    group = GameGroup(name, help=summary, options_metavar=None, subcommand_metavar="GAME ...")
    for game in games:
        command = make(game)
        command.params[:0] = map(parameter, game.options)
        command.short_help = game.title
        group.add_command(command, game.id)
    return group


def parameter(option: Option) -> click.Parameter:
    """Make a declared option a flag. The game checks its value, so every front end agrees."""
    if option.positional:
        return click.Argument([_keyword(option)], nargs=-1)
    if isinstance(option, Flag):
        return click.Option([f"--{option.name}"], is_flag=True, help=option.help)
    note = {None: " [required]", "": ""}.get(option.default, f" [default: {option.default}]")
    # Click would keep only the last of several values, and so misread a position in silence.
    return click.Option(
        [f"--{option.name}"], multiple=True, metavar=_metavar(option), help=option.help + note
    )


def given(declared: Sequence[Option], values: Mapping[str, Any]) -> dict[str, str]:
    """Pick out the declared options that were typed, loading any file that one names."""
    typed = {}
    for option in declared:
        match values[_keyword(option)]:
            case False | ():
                continue
            case True:
                typed[option.name] = YES
            case [_, _, *_] if not option.positional:
                raise BadOption(f"Give --{option.name} only once. {option.help}")
            case words:
                typed[option.name] = option.enter(" ".join(words))
    return typed


def report(as_json: bool, fields: Mapping[str, object], lines: Iterable[str]) -> None:
    """Print a result for a program or for a person."""
    if sys.stdout and sys.stdout.isatty():
        lines = folded(lines, get_terminal_size().columns)
    print(json.dumps(fields) if as_json else "\n".join(lines), flush=True)


def strategy_list(heading: str, game: AnyTableGame) -> str:
    """List a game's built-in strategies, for the foot of a command's help."""
    rows = [(name, about.removesuffix(".")) for name, about in game.computers.strategies.items()]
    return "\n".join(["\b", heading, *columns(rows, indent=2)])


def _keyword(option: Option) -> str:
    return option.name.replace("-", "_")


def _metavar(option: Option) -> str:
    match option:
        case Whole() | Number():
            return f"{option.least:g}..{option.most:g}"
        case Wholes():
            return "N,N,..."
        case ChoiceOrFile():
            return "|".join([*option.choices, "FILE"])
        case Choice():
            return "|".join(option.choices)
    return "TEXT"
