"""The list of games."""

from pathlib import Path

from pentacade.core.errors import BadOption
from pentacade.core.game import Game
from pentacade.core.handwritten.reader import read_record
from pentacade.core.match import AnyMatch, Match
from pentacade.core.record import SIZE_LIMIT, Record, at_line
from pentacade.core.table_game import AnyTableGame, TableGame
from pentacade.core.textfile import read_text
from pentacade.core.words import listed, quoted
from pentacade.games.highlow.game import GAME as HIGHLOW
from pentacade.games.mastermind.game import GAME as MASTERMIND
from pentacade.games.ninja.game import GAME as NINJA
from pentacade.games.pig.game import GAME as PIG
from pentacade.games.yahtzee.game import GAME as YAHTZEE

GAMES: tuple[Game, ...] = (PIG, YAHTZEE, NINJA, MASTERMIND, HIGHLOW)
TABLE_GAMES: tuple[AnyTableGame, ...] = tuple(g for g in GAMES if isinstance(g, TableGame))


def find(name: str) -> Game:
    """Look a game up by its id or its title."""
    wanted = " ".join(name.lower().split())
    for game in GAMES:
        if wanted in (game.id, game.title.lower()):
            return game
    raise BadOption(f"There is no game {quoted(name)}. Try {listed((g.id for g in GAMES), 'or')}.")


def table_game(name: str) -> AnyTableGame:
    """Look up a turn-based game."""
    game = find(name)
    if not isinstance(game, TableGame):
        others = listed((other.id for other in TABLE_GAMES), "or")
        raise BadOption(f"{game.title} is not played in turns. This works with {others}.")
    return game


def load_record(path: Path) -> Record:
    """Read a record from a file, which a person may have typed."""
    return read_record(read_text(path, "record", SIZE_LIMIT), find)


def game_of(record: Record) -> Game:
    """Return the game that a record belongs to."""
    with at_line(record.header_lines.get("game")):
        return find(record.game)


def match_of(record: Record) -> AnyMatch:
    """Play the record of a turn-based game through."""
    return Match.from_record(table_game(game_of(record).id), record)
