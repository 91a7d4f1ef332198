"""`pentacade room` and `pentacade join`."""

from contextlib import closing
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

import click

from pentacade import catalog
from pentacade.cli.common import given, json_flag, per_game, report
from pentacade.cli.play import challenge_luck, print_latest
from pentacade.cli.records import result_fields
from pentacade.core.errors import BadOption
from pentacade.core.game import Game
from pentacade.core.options import Options
from pentacade.core.output_files import check_writable, write_text
from pentacade.core.players import Player
from pentacade.core.table_game import TableGame
from pentacade.rooms import need_web, scoreboard
from pentacade.rooms.client import RoomClient
from pentacade.rooms.cup import cup_at, cup_setup
from pentacade.rooms.links import Link, new_link, read_link
from pentacade.rooms.messages import Setup
from pentacade.storage import Store

USUAL_SEATS = 2

server_option = click.option(
    "--server", required=True, metavar="URL", help="What 'pentacade serve' printed."
)
no_hints_flag = click.option("--no-hints", is_flag=True, help="Allow no hints and no tutor.")


def _room_command(game: Game) -> click.Command:
    @click.command(help=f"Open a room for {game.title}, and print its link.")
    @server_option
    @click.option(
        "--seats", type=int, metavar="N", help="Start when so many people have joined. [default: 2]"
    )
    @click.option(
        "--challenge",
        is_flag=True,
        help="Give up to 40 people a game each, with the same luck. The host starts it.",
    )
    @click.option("--code", metavar="CODE", help="Hold a challenge on a game code's luck.")
    @click.option("--daily", is_flag=True, help="Hold a challenge on today's luck.")
    @no_hints_flag
    @json_flag
    def command(
        server: str,
        seats: int | None,
        challenge: bool,
        code: str | None,
        daily: bool,
        no_hints: bool,
        as_json: bool,
        **values: Any,
    ) -> None:
        options: Options = given(game.options, values)
        seed = None
        if daily and code is not None:
            raise BadOption("Give only one of --daily and --code: each fixes the luck.")
        if daily or code is not None:
            options, seed = challenge_luck(game, options, code)
        options = game.settle(options)
        challenge = challenge or seed is not None or not isinstance(game, TableGame)
        if seats is None and not challenge:
            seats = _usual_seats(game, options)
        setup = Setup(game.id, dict(options), seats, not no_hints, challenge)
        _open_and_report(server, setup, seed, as_json)

    return command


@click.command(short_help="A run of games, with points by place")
@click.argument("games", nargs=-1)
@server_option
@click.option("--seats", type=int, metavar="N", help="Start when so many people have joined.")
@click.option("--gentle", is_flag=True, help="For a young child: easier games, and free help.")
@no_hints_flag
@json_flag
def cup(
    games: tuple[str, ...],
    server: str,
    seats: int | None,
    gentle: bool,
    no_hints: bool,
    as_json: bool,
) -> None:
    """Open a room for a cup of GAMES, in that order, or of all five, and print its link."""
    setup = cup_setup(games or [game.id for game in catalog.GAMES], gentle, seats)
    _open_and_report(server, replace(setup, hints=not no_hints), None, as_json)


def _open_and_report(server: str, setup: Setup, seed: int | None, as_json: bool) -> None:
    link = _open(new_link(server), setup, seed)
    start = f"It starts when {setup.seats} have joined." if setup.seats else "Its host starts it."
    lines = [
        f"Room {link.code} is open. {start}",
        f"  In a browser: {link}",
        f'  In a window:  pentacade join "{link}"',
        f'  As its host:  pentacade join "{link}" --watch',
    ]
    report(as_json, {"code": link.code, "url": str(link)}, lines)


def _usual_seats(game: Game, options: Options) -> int:
    most = sum(seat.person for seat in game.seats(options))
    needed = sum(not seat.optional for seat in game.usual_seats(options))
    return min(most, max(USUAL_SEATS, needed))


def _open(link: Link, setup: Setup, seed: int | None) -> Link:
    need_web()
    from pentacade.terminal.room_talk import RoomTerminal

    talk = RoomTerminal(to_stderr=True)
    with Store() as store:
        talk.client = RoomClient(talk.connect, store, link, None, opens=setup, seed=seed)
        with closing(talk.client) as client:
            talk.wait(lambda: client.state)
            return client.link


room = per_game("room", "Open a room on a server.", catalog.GAMES, _room_command)
room.add_command(cup)


@click.command()
@click.argument("url")
@click.option("--player", "name", metavar="NAME", help="Who takes the seat, or takes it back.")
@click.option("--terminal", is_flag=True, help="Play here, and not in a window.")
@click.option("--watch", is_flag=True, help="Take no seat. Where 'room' was run, be the host.")
@click.option(
    "--csv",
    "csv_file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="With --terminal, write a challenge's final scores.",
)
@json_flag
def join(
    url: str, name: str | None, terminal: bool, watch: bool, csv_file: Path | None, as_json: bool
) -> None:
    """Play in a room, or watch it."""
    link = read_link(url)
    if watch and name is not None:
        raise BadOption("A watcher has no name. Leave out --player or --watch.")
    if name is not None and not Player.read(name).is_person:
        raise BadOption("Only a person can join a room. Its host adds the computers.")
    if csv_file and not terminal:
        raise BadOption("In the window, the scoreboard has a button for that. Leave out --csv.")
    if csv_file:
        check_writable(csv_file)
    need_web()
    if terminal:
        _in_terminal(link, name, watch, csv_file, as_json)
    else:
        _in_window(link, name, watch, as_json)


def _in_window(link: Link, name: str | None, watch: bool, as_json: bool) -> None:
    from pentacade.window.launch import open_room

    opened = datetime.now().astimezone().replace(microsecond=0)
    open_room(link, name, watch)
    if as_json:
        print_latest(None, opened)


def _in_terminal(
    link: Link, name: str | None, watch: bool, csv_file: Path | None, as_json: bool
) -> None:
    from pentacade.terminal.room import visit
    from pentacade.terminal.room_talk import RoomTerminal

    talk = RoomTerminal(to_stderr=as_json)
    with Store() as store:
        named = Player.read((store.roster.current or "") if name is None else name)
        player = None if watch else store.dressed([named])[0]
        talk.client = RoomClient(talk.connect, store, link, player)
        with closing(talk.client) as client:
            session = visit(talk, store, needs_scoreboard=csv_file is not None)
    board = None if client.cup else client.scoreboard
    if board and csv_file:
        write_text(csv_file, scoreboard.csv_text(board))
    result: dict[str, object] = {"id": None, "finished": False}
    if session:
        match = session.match
        result |= {"id": session.feed.saved_id, **result_fields(match.record(), match.summary())}
    elif board:
        result |= {"finished": board.final}
    if board:
        result |= {"standings": list(map(scoreboard.fields, board.standings))}
    if held := cup_at(client):
        lines = [{"place": s.place, "name": s.name, "total": s.total} for s in held.standings]
        result |= {"finished": held.finished, "standings": lines}
    if as_json:
        report(True, result, ())
