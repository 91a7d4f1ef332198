"""`pentacade play`."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

import click

from pentacade import catalog
from pentacade.career import codes
from pentacade.cli.common import given, json_flag, per_game, read_seed, report, strategy_list
from pentacade.cli.records import result_fields
from pentacade.core.errors import BadOption
from pentacade.core.game import Game
from pentacade.core.options import ChoiceOrFile, Options
from pentacade.core.own_files import remember_file
from pentacade.core.players import Player
from pentacade.core.record import Record
from pentacade.core.table_game import TableGame
from pentacade.core.textfile import typed_path
from pentacade.storage import Store

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Request:
    """The game that the command line asks for: a new one, unless there is a `saved_id`."""

    game: Game
    options: Options
    players: Sequence[Player]
    seed: int | None
    challenge: bool
    saved_id: int | None


def _command(game: Game) -> click.Command:
    computers = strategy_list("Computer players:", game) if isinstance(game, TableGame) else None
    seating = "Seat a person, or a computer as bot:expert or bot:FILE.py. Once for each seat."

    @click.command(help=f"Play {game.title}.", epilog=computers)
    @click.option(
        "--terminal", is_flag=True, hidden=not computers, help="Play here, and not in a window."
    )
    @click.option(
        "--player",
        "names",
        metavar="NAME",
        multiple=True,
        help=seating if computers else "Name the player.",
    )
    @click.option("--seed", type=read_seed, metavar="N", help="Fix the game's luck.")
    @click.option("--daily", is_flag=True, help="Play today's challenge.")
    @click.option("--code", metavar="CODE", help="Play the game that a game code stands for.")
    @click.option("--resume", is_flag=True, help="Continue the latest unfinished game.")
    @click.option(
        "--tutor",
        is_flag=True,
        hidden=not computers,
        help="With --terminal, have the owl speak up before a costly move.",
    )
    @json_flag
    def command(
        terminal: bool,
        names: Sequence[str],
        seed: int | None,
        daily: bool,
        code: str | None,
        resume: bool,
        tutor: bool,
        as_json: bool,
        **values: Any,
    ) -> None:
        if terminal and not isinstance(game, TableGame):
            raise BadOption(f"{game.title} needs the window. Leave out --terminal.")
        if tutor and not terminal:
            raise BadOption("In the window, call the tutor from the pause page. Leave out --tutor.")
        options: Options = given(game.options, values)
        players = [Player.read(name) for name in names]
        if sum((seed is not None, daily, code is not None)) > 1:
            raise BadOption("Give only one of --seed, --daily and --code: each fixes the luck.")
        if challenge := daily or code is not None:
            options, seed = challenge_luck(game, options, code)
        saved_id = _unfinished(game, players) if resume else None
        if resume and (options or seed is not None):
            log.warning("A resumed game keeps the options and the seed that it began with.")
        settled = game.settle(options)
        # Asked for nothing, a set-up page opens as it does from the lobby.
        wanted = settled if options or seed is not None or terminal else {}
        asked = Request(game, wanted, players, seed, challenge and not resume, saved_id)
        if not (terminal or resume):
            _remember_files(game, options, values)
        _in_terminal(asked, tutor, as_json) if terminal else _in_window(asked, as_json)

    return command


def challenge_luck(game: Game, options: Options, code: str | None) -> tuple[Options, int]:
    """Return the options and the seed of a game code, or with None of today's challenge."""
    challenge = codes.daily(game, date.today()) if code is None else codes.read_code(code)
    if challenge.game is not game:
        other = challenge.game
        raise BadOption(f"That code is for {other.title}. Use 'pentacade play {other.id}'.")
    for option in game.options:
        if option.name in options and options[option.name] != option.value_in(challenge.options):
            raise BadOption(f"A challenge is the same for everyone, so leave out --{option.name}.")
    return challenge.options, challenge.seed


def _remember_files(game: Game, options: Options, typed: Mapping[str, Any]) -> None:
    """Note where a deck or a stage came from, since its option holds only its content."""
    for option in game.options:
        value = options.get(option.name)
        if isinstance(option, ChoiceOrFile) and typed[option.name] and value not in option.choices:
            with Store() as store:
                remember_file(store, option, typed_path(typed[option.name][0]), str(value))


def _unfinished(game: Game, players: Sequence[Player]) -> int:
    name = next((player.name for player in players if player.is_person), None)
    with Store(strict=True) as store:
        found = store.latest_unfinished(game.id, name)
    if found is None:
        whose = f" for {name}" if name else ""
        raise BadOption(
            f"There is no unfinished game of {game.title}{whose}. Leave out --resume to start one."
        )
    return found


def _in_terminal(asked: Request, tutor: bool, as_json: bool) -> None:
    from pentacade.terminal.launch import new_match, play_match
    from pentacade.terminal.talk import Terminal

    terminal, saved_id = Terminal(to_stderr=as_json), asked.saved_id
    with Store() as store:
        if saved_id is None:
            game = catalog.table_game(asked.game.id)
            match = new_match(terminal, game, asked.options, asked.players, asked.seed)
        else:
            match = catalog.match_of(store.record(saved_id))
        if match is not None:
            saved_id = play_match(
                terminal, store, match, saved_id, challenge=asked.challenge, tutor=tutor
            )
    if as_json:
        _print_result(saved_id, None if match is None else match.record())


def _in_window(asked: Request, as_json: bool) -> None:
    from pentacade.window.launch import open_play, open_saved

    game, saved_id = asked.game, asked.saved_id
    opened = datetime.now().astimezone().replace(microsecond=0)
    if saved_id is None:
        open_play(game, asked.options, asked.players, asked.seed, asked.challenge)
    else:
        open_saved(saved_id)
    if as_json:
        print_latest(game.id, opened, saved_id)


def print_latest(game: str | None, since: datetime, saved_id: int | None = None) -> None:
    """Print the result of the last game that a window played, which may have seen rematches."""
    with Store() as store:
        latest = store.games(game, limit=1)
        saved_id = latest[0].id if latest and latest[0].played >= since else saved_id
        _print_result(saved_id, None if saved_id is None else store.record(saved_id))


def _print_result(saved_id: int | None, record: Record | None) -> None:
    result = result_fields(record, catalog.game_of(record).replay(record)) if record else {}
    report(True, {"id": saved_id, "finished": False, **result}, ())


play = per_game("play", "Play a game, in the window or the terminal.", catalog.GAMES, _command)
