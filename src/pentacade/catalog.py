"""The list of games. Each is loaded when it is first asked for, so that the lobby opens at once."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from pentacade.core.errors import BadOption
from pentacade.core.listing import Listing
from pentacade.core.words import listed, quoted
from pentacade.games import highlow, mastermind, ninja, pig, yahtzee

if TYPE_CHECKING:
    from pentacade.core.game import Game
    from pentacade.core.match import AnyMatch
    from pentacade.core.record import Record
    from pentacade.core.table_game import AnyTableGame

FOLDERS = (pig, yahtzee, ninja, mastermind, highlow)
LISTINGS: tuple[Listing, ...] = tuple(folder.LISTING for folder in FOLDERS)
GAMES: tuple[Game, ...]
TABLE_GAMES: tuple[AnyTableGame, ...]

if not TYPE_CHECKING:  # Or a misspelt name would pass for one of these.

    def __getattr__(name: str) -> tuple[Game, ...]:
        """Load `GAMES` or `TABLE_GAMES`."""
        if name not in ("GAMES", "TABLE_GAMES"):
            raise AttributeError(name)
        return _table_games() if name == "TABLE_GAMES" else _games()


def _games() -> tuple[Game, ...]:
    return tuple(find(listing.id) for listing in LISTINGS)


def _table_games() -> tuple[AnyTableGame, ...]:
    from pentacade.core.table_game import TableGame

    return tuple(game for game in _games() if isinstance(game, TableGame))


def find(name: str) -> Game:
    """Look a game up by its id or its title."""
    wanted = " ".join(name.lower().split())
    for listing in LISTINGS:
        if wanted in (listing.id, listing.title.lower()):
            game: Game = import_module(".game", listing.package).GAME
            return game
    known = listed((listing.id for listing in LISTINGS), "or")
    raise BadOption(f"There is no game {quoted(name)}. Try {known}.")


def table_game(name: str) -> AnyTableGame:
    """Look up a turn-based game."""
    from pentacade.core.table_game import TableGame

    game = find(name)
    if not isinstance(game, TableGame):
        others = listed((other.id for other in _table_games()), "or")
        raise BadOption(f"{game.title} is not played in turns. This works with {others}.")
    return game


def load_record(path: Path) -> Record:
    """Read a record from a file, which a person may have typed."""
    from pentacade.core.handwritten.reader import read_record
    from pentacade.core.record import SIZE_LIMIT
    from pentacade.core.textfile import read_text

    return read_record(read_text(path, "record", SIZE_LIMIT), find)


def game_of(record: Record) -> Game:
    """Return the game that a record belongs to."""
    from pentacade.core.record import at_line

    with at_line(record.header_lines.get("game")):
        return find(record.game)


def match_of(record: Record) -> AnyMatch:
    """Play the record of a turn-based game through."""
    from pentacade.core.match import Match

    return Match.from_record(table_game(game_of(record).id), record)
