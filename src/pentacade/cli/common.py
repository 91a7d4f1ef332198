"""What commands share: a subcommand for each game, its options as flags, and JSON output."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from pentacade import catalog
from pentacade.core.errors import BadOption
from pentacade.core.game import Game
from pentacade.core.options import NO, YES, Choice, ChoiceOrFile, Flag, Number, Option, Whole
from pentacade.core.record import SEED
from pentacade.core.words import listed

SomeGame = TypeVar("SomeGame", bound=Game)

json_flag = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


def read_seed(text: str) -> int:
    """Read a seed as a record's header does."""
    return int(SEED.read(str(text)))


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
        game = catalog.find(cmd_name)
        if game.id not in self.commands:
            others = listed(self.commands, "or")
            raise BadOption(f"'{self.name}' is not for {game.title}. It works with {others}.")
        return self.commands[game.id]


def per_game(
    name: str, summary: str, games: Iterable[SomeGame], make: Callable[[SomeGame], click.Command]
) -> click.Group:
    """Build `pentacade NAME GAME`. Each game's own options are added to the command made for it."""
    group = GameGroup(name, help=summary, subcommand_metavar="GAME [OPTIONS]")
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
        flags = f"--{option.name}/--no-{option.name}"
        return click.Option([flags, _keyword(option)], default=None, help=option.help)
    note = {None: " [required]", "": ""}.get(option.default, f" [default: {option.default}]")
    return click.Option([f"--{option.name}"], metavar=_metavar(option), help=option.help + note)


def given(declared: Sequence[Option], values: Mapping[str, Any]) -> dict[str, str]:
    """Pick out the declared options that were typed, loading any file that one names."""
    typed = {}
    for option in declared:
        match values[_keyword(option)]:
            case None | ():
                continue
            case bool(flag):
                typed[option.name] = YES if flag else NO
            case str(text):
                typed[option.name] = option.enter(text)
            case words:
                typed[option.name] = option.enter(" ".join(words))
    return typed


def report(as_json: bool, fields: Mapping[str, object], lines: Iterable[str]) -> None:
    """Print a result for a program or for a person."""
    click.echo(json.dumps(fields) if as_json else "\n".join(lines))


def write_file(path: Path, text: str) -> None:
    """Write a file that was asked for, or say why it cannot be written."""
    try:
        path.write_text(text, encoding="utf-8", newline="")
    except OSError as error:
        raise BadOption(f"{path} cannot be written: {error.strerror}.") from None


def _keyword(option: Option) -> str:
    return option.name.replace("-", "_")


def _metavar(option: Option) -> str:
    match option:
        case Whole() | Number():
            return f"{option.least:g}..{option.most:g}"
        case ChoiceOrFile():
            return "|".join([*option.choices, "FILE"])
        case Choice():
            return "|".join(option.choices)
    return "TEXT"
