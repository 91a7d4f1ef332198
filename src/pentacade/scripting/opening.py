"""Starting a game, or opening its record."""

import logging
import os
from collections.abc import Sequence
from numbers import Integral
from pathlib import Path

from pentacade import catalog
from pentacade.core.errors import BadFile, BadOption
from pentacade.core.handwritten.reader import read_record
from pentacade.core.keywords import from_keywords, seed_of
from pentacade.core.match import Match
from pentacade.core.options import Options
from pentacade.core.players import Player
from pentacade.core.record import Record
from pentacade.core.table_game import AnyTableGame
from pentacade.core.words import quoted
from pentacade.scripting.game import Game
from pentacade.session.questions import close_bot_files

log = logging.getLogger(__name__)


def new(
    game: str,
    /,
    players: int | Sequence[str] | None = None,
    seed: int | None = None,
    **options: object,
) -> Game:
    """Start a game of `pig`, `yahtzee`, `mastermind` or `highlow`. Nothing is saved.

    `players` is a number of seats that you play, by default as few as the game allows. Or it names
    them as `--player` does, as in `["Ada", "bot:hard"]`. The game's options are keywords, such as
    `goal=50` or `head_start=[0, 20]`. One `seed` always gives the same luck.
    """
    table = catalog.table_game(str(game))
    settled = table.settle(from_keywords(table.options, options))
    match = Match.new(table, settled, _players(table, settled, players), seed_of(seed))
    if any(player.has_bot_file for player in match.players):
        close_bot_files()  # In a notebook, the file has often been changed since the last game.
    return Game(match, runs_bot_files=True)


def load(record: str | os.PathLike[str], /) -> Game:
    """Open a record, given as its text or as a `pathlib.Path`, to look at or to play on.

    A bot's file that it names is never run: `optimal` plays that seat.
    """
    read = catalog.load_record(Path(record)) if isinstance(record, os.PathLike) else _read(record)
    for notice in read.notices:
        log.warning(notice)
    return Game(catalog.match_of(read), runs_bot_files=False)


def _read(text: object) -> Record:
    if not isinstance(text, str):
        raise BadOption(f"A record is text or a pathlib.Path, not {type(text).__name__}.")
    if len(lines := text.splitlines()) == 1 and os.path.isfile(text):  # noqa: PTH113
        raise BadFile(f"{quoted(text)} is the name of a file. Give it as a pathlib.Path.")
    return read_record("\n".join(lines), catalog.find)


def _players(game: AnyTableGame, options: Options, players: object) -> list[Player]:
    if isinstance(players, Sequence) and all(isinstance(name, str) for name in players):
        return [Player.read(name) for name in ([players] if isinstance(players, str) else players)]
    if players is not None and not isinstance(players, Integral):
        raise BadOption("Players is a number, or a list of names such as ['Ada', 'bot:hard'].")
    seats = game.seats(options)[: game.count_seats(options, players)]
    return [Player(strategy=None if seat.person else seat.default) for seat in seats]
