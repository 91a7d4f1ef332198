"""Finds the stored games that may have been graded by points alone, as release 1.0.0 did.

Ids only grow, even for games from a backup. So one id for each kind of game tells how far its
grades and puzzles are known to allow for playing to win.
"""

from collections.abc import Iterator

from pentacade import catalog
from pentacade.core.errors import PentacadeError
from pentacade.core.match import AnyMatch
from pentacade.core.table_game import AnyTableGame
from pentacade.storage import Store

LONG_SEARCH = 200  # games. A longer search that finds nothing is worth a write, not to repeat it.
ID_DIGITS = 18  # A longer number is damage, and may not fit the database.


def to_regrade(
    store: Store, only: AnyTableGame | None = None
) -> Iterator[tuple[int, AnyMatch, float]]:
    """Give each such game's id and match, and the share done. A review takes it off the list."""
    games = [only] if only else catalog.TABLE_GAMES
    for game in (game for game in games if game.coaching.plays_to_win):
        after, newest = _checked_up_to(store, game.id), store.people.newest_id()
        waiting = store.people.faulted_contests(game.id, after)
        if not waiting and newest > after + LONG_SEARCH:
            note_checked(store, game.id, newest)
        for done, saved_id in enumerate(waiting):
            try:
                match = catalog.match_of(store.record(saved_id))
            except PentacadeError:  # A damaged game keeps the grade that it has.
                note_checked(store, game.id, saved_id)
            else:
                yield saved_id, match, done / len(waiting)


def note_checked(store: Store, game: str, saved_id: int) -> None:
    """Move the remembered id up to a game that is in order, unless an older one is waiting."""
    after = _checked_up_to(store, game)
    first = min([saved_id, *store.people.faulted_contests(game, after)])
    if after < saved_id == first and not store.trouble:
        store.remember(_key(game), str(saved_id))


def _key(game: str) -> str:
    return f"graded to win: {game}"


def _checked_up_to(store: Store, game: str) -> int:
    kept = store.recall(_key(game)) or ""
    return int(kept) if kept.isdecimal() and len(kept) <= ID_DIGITS else 0
