"""The running sums that statistics are read from."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from sqlite3 import Connection

from pentacade.core.players import Player
from pentacade.storage import values
from pentacade.storage.connection import Damage


def count_faces(db: Connection, player: Player, counts: Sequence[int]) -> None:
    """Add to how often each face has come up for a player. Nobody counts a guest's dice."""
    if player.is_person and not player.has_profile:
        return
    db.executemany(
        """INSERT INTO faces VALUES (?, ?, ?, ?)
           ON CONFLICT (player, computer, face) DO UPDATE SET count = count + excluded.count""",
        [(player.name, not player.is_person, face, n) for face, n in enumerate(counts, 1) if n],
    )


def count_seat_faces(db: Connection, player: Player, stored: str, sign: int) -> None:
    """Add the dice of a seat's row to a player's, or take them away."""
    try:
        counts = [sign * values.count(count, "dice") for count in json.loads(stored)]
    except (ValueError, TypeError):
        raise Damage from None
    count_faces(db, player, counts)


def count_result(db: Connection, player: str, game: str, won: bool | None) -> None:
    """Add a finished game to a person's totals. `won` is None if it is not a win or a loss."""
    row = {"player": player, "game": game, "won": won}
    theirs = "player = :player AND game = :game"
    db.execute("INSERT OR IGNORE INTO totals (player, game) VALUES (:player, :game)", row)
    db.execute(f"UPDATE totals SET played = played + 1 WHERE {theirs}", row)
    if won is not None:
        db.execute(
            f"""UPDATE totals SET contests = contests + 1, won = won + :won,
                    streak = (streak + 1) * :won,
                    best_streak = max(best_streak, (streak + 1) * :won)
                WHERE {theirs}""",
            row,
        )


def recount(db: Connection, people: Iterable[str]) -> None:
    """Work some people's totals out again from their games, in the order they were played."""
    # Whether there is anything to win is not stored, but one game answers for all of its kind.
    contested: dict[tuple[str, int], bool] = {}
    for name in people:
        db.execute("DELETE FROM totals WHERE player = ?", (name,))
        results = db.execute(
            """SELECT id, seats.game, won, played,
                   (SELECT count(*) FROM seats AS any_seat WHERE any_seat.game_id = id) AS seated,
                   (SELECT 1 FROM helped WHERE game_id = id AND seat = seats.seat) AS helped
               FROM seats JOIN games ON id = seats.game_id
               WHERE name = ? AND strategy IS NULL AND counted ORDER BY games.touched""",
            (name,),
        ).fetchall()
        for result in results:
            kind = result["game"], result["seated"]
            if kind not in contested:
                stored = db.execute("SELECT record FROM games WHERE id = ?", (result["id"],))
                with suppress(ValueError):
                    contested[kind] = values.replayed(stored.fetchone()[0])[1].contested
            counts = contested.get(kind) and not result["helped"]
            count_result(db, name, result["game"], result["won"] == 1 if counts else None)
