"""Changing who sat in stored games: the work of renaming, merging and deleting a person."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection

from pentacade import catalog
from pentacade.core.errors import PentacadeError
from pentacade.core.people import CURRENT, Person, notes_key
from pentacade.core.players import GUEST, Player, recast
from pentacade.core.record import parse_record
from pentacade.storage.cups import recast_cups
from pentacade.storage.profiles import add_person
from pentacade.storage.seats import sitter
from pentacade.storage.totals import count_seat_faces, recount
from pentacade.storage.values import Row

PERSONAL = ("marks", "grades", "puzzles")  # Tables with a row for a person in a game.


def rename(db: Connection, old: str, new: str) -> None:
    """Give a person a name that nobody else has."""
    _recast_games(db, old, new)
    for table in ("totals", "days", "sightings"):
        db.execute(f"UPDATE OR REPLACE {table} SET player = ? WHERE player = ?", (new, old))
    db.execute(
        "UPDATE profiles SET name = ?, folded = ? WHERE name = ?", (new, new.casefold(), old)
    )
    db.execute("UPDATE faces SET player = ? WHERE player = ? AND NOT computer", (new, new))
    db.execute("DELETE FROM faces WHERE count = 0")
    _pass_on(db, old, new)


def merge(db: Connection, gone: Person, kept: Person) -> None:
    """Make one person's games another's. Where both sat, the seat of the first is a guest's."""
    _recast_games(db, gone.name, kept.name)
    for table in ("days", "sightings"):
        db.execute(
            f"UPDATE OR IGNORE {table} SET player = ? WHERE player = ?", (kept.name, gone.name)
        )
    _pass_on(db, gone.name, kept.name)
    _remove(db, gone.name)
    add_person(db, replace(kept, settings={**gone.settings, **kept.settings}))
    recount(db, [kept.name])


def delete(db: Connection, name: str) -> None:
    """Remove a person and the games that were theirs alone. In shared ones they become a guest."""
    for saved_id in _games_of(db, name):
        if not any(player.has_profile for player in _others(db, saved_id, name)):
            _delete_game(db, saved_id)
    _recast_games(db, name, None)
    db.execute("UPDATE OR IGNORE sightings SET player = ? WHERE player = ?", (GUEST, name))
    _pass_on(db, name, None)
    _remove(db, name)


def recast_record(text: str, names: Mapping[str, str | None]) -> str:
    """Rename people in a stored record, as `recast` does. A damaged one stays as it is."""
    with suppress(PentacadeError):
        record = parse_record(text)
        return str(replace(record, players=recast(record.players, names)))
    return text


def _games_of(db: Connection, name: str) -> list[int]:
    query = "SELECT game_id FROM seats WHERE name = ? AND strategy IS NULL"
    return [row["game_id"] for row in db.execute(query, (name,)).fetchall()]


def _seats(db: Connection, saved_id: int) -> list[Row]:
    return db.execute("SELECT * FROM seats WHERE game_id = ? ORDER BY seat", (saved_id,)).fetchall()


def _others(db: Connection, saved_id: int, name: str) -> list[Player]:
    query = "SELECT name, strategy FROM seats WHERE game_id = ? AND name != ?"
    return [sitter(row) for row in db.execute(query, (saved_id, name)).fetchall()]


def _recast_games(db: Connection, old: str, new: str | None) -> None:
    names = {old.casefold(): new}
    for saved_id in _games_of(db, old):
        seats = _seats(db, saved_id)
        players = recast([sitter(seat) for seat in seats], names)
        for seat, player in zip(seats, players, strict=True):
            if player.name != seat["name"]:
                _reseat(db, seat, player)
        for table, column in (("games", "id"), ("puzzles", "game_id")):
            query = f"SELECT id, record FROM {table} WHERE {column} = ?"
            for row in db.execute(query, (saved_id,)).fetchall():
                text = recast_record(str(row["record"]), names)
                db.execute(f"UPDATE {table} SET record = ? WHERE id = ?", (text, row["id"]))


def _reseat(db: Connection, seat: Row, player: Player) -> None:
    count_seat_faces(db, sitter(seat), seat["faces"], -1)
    count_seat_faces(db, player, seat["faces"], +1)
    change = {**dict(seat), "new": player.name}
    db.execute("UPDATE seats SET name = :new WHERE game_id = :game_id AND seat = :seat", change)
    theirs = "WHERE player = :name AND game_id = :game_id"
    for table in PERSONAL if player.is_local else ():
        action = (
            "UPDATE OR REPLACE {} SET player = :new" if player.has_profile else "DELETE FROM {}"
        )
        db.execute(f"{action.format(table)} {theirs}", change)


def _delete_game(db: Connection, saved_id: int) -> None:
    for seat in _seats(db, saved_id):
        count_seat_faces(db, sitter(seat), seat["faces"], -1)
    # Otherwise a throwaway name could look at a challenge, and leave no trace.
    db.execute(
        "INSERT OR IGNORE INTO sightings SELECT game, seed, ? FROM games WHERE id = ?",
        (GUEST, saved_id),
    )
    for table in ("seats", "helped", "marks", "puzzles"):
        db.execute(f"DELETE FROM {table} WHERE game_id = ?", (saved_id,))
    db.execute("DELETE FROM games WHERE id = ?", (saved_id,))


def _pass_on(db: Connection, old: str, new: str | None) -> None:
    """Hand over a person's cups and stages, their games' notes and their place at the controls."""
    if new is None:
        db.execute("DELETE FROM stages WHERE owner = ?", (old,))
    else:
        db.execute("UPDATE stages SET owner = ? WHERE owner = ?", (new, old))
    recast_cups(db, {old.casefold(): new})
    for game in catalog.GAMES:
        key = notes_key(game.id, old)
        if new is not None:
            db.execute(
                "UPDATE OR IGNORE memory SET key = ? WHERE key = ?", (notes_key(game.id, new), key)
            )
        db.execute("DELETE FROM memory WHERE key = ?", (key,))
    current = db.execute("SELECT value FROM memory WHERE key = ?", (CURRENT,)).fetchone()
    if current and str(current["value"]).casefold() == old.casefold():
        db.execute("DELETE FROM memory WHERE key = ?", (CURRENT,))
        db.execute(
            """INSERT INTO memory SELECT ?, name FROM profiles WHERE name = ? OR name != ?
               ORDER BY name = ? DESC, rowid LIMIT 1""",
            (CURRENT, new, old, new),
        )


def _remove(db: Connection, name: str) -> None:
    for table in ("totals", "days", "sightings", *PERSONAL):
        db.execute(f"DELETE FROM {table} WHERE player = ?", (name,))
    db.execute("DELETE FROM faces WHERE player = ? AND NOT computer", (name,))
    db.execute("DELETE FROM profiles WHERE name = ?", (name,))
