"""Writing one game, with its high scores and running totals."""

import json
from collections.abc import Sequence
from datetime import date, datetime
from sqlite3 import Connection

from pentacade.core.record import Record
from pentacade.core.summary import Summary
from pentacade.storage import values
from pentacade.storage.connection import Damage


def write_game(
    db: Connection,
    saved_id: int | None,
    record: Record,
    summary: Summary,
    revision: str,
    played: datetime,
) -> int:
    """Write a game under an id, or under a new one, as the one played last. Return the id."""
    row = db.execute(
        """INSERT INTO games
               (id, game, ruleset, seed, finished, assisted, revision, played, record, touched)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT coalesce(max(touched), 0) + 1 FROM games))
           ON CONFLICT (id) DO UPDATE SET
               game = excluded.game, ruleset = excluded.ruleset, seed = excluded.seed,
               finished = excluded.finished, assisted = excluded.assisted,
               revision = excluded.revision, played = excluded.played,
               record = excluded.record, touched = excluded.touched""",
        (
            saved_id,
            record.game,
            summary.ruleset,
            str(record.seed),
            summary.finished,
            summary.assisted,
            revision,
            played.isoformat(),
            str(record),
        ),
    )
    saved_id = saved_id or row.lastrowid or 0
    _write_seats(db, saved_id, record, summary)
    _write_marks(db, saved_id, record, summary)
    if summary.finished:
        _count_result(db, saved_id, record, summary, played.date())
    return saved_id


def _write_seats(db: Connection, saved_id: int, record: Record, summary: Summary) -> None:
    for old in db.execute("SELECT * FROM seats WHERE game_id = ?", (saved_id,)).fetchall():
        _count_faces(db, old["name"], old["strategy"], [-n for n in _faces(old["faces"])])
    for seat, player in enumerate(record.players):
        faces = summary.faces[seat] if summary.faces else ()
        score, won = summary.scores[seat], seat in summary.winners
        db.execute(
            """REPLACE INTO seats
               SELECT id, ?, ?, ?, ?, ?, ?, game, finished, touched FROM games WHERE id = ?""",
            (seat, player.name, player.strategy, score, won, json.dumps(faces), saved_id),
        )
        _count_faces(db, player.name, player.strategy, faces)
        if player.is_person:
            db.execute("INSERT OR IGNORE INTO profiles VALUES (?)", (player.name,))


def _faces(stored: str) -> list[int]:
    try:
        return [values.count(count, "dice") for count in json.loads(stored)]
    except (ValueError, TypeError):
        raise Damage from None


def _count_faces(db: Connection, name: str, strategy: str | None, counts: Sequence[int]) -> None:
    db.executemany(
        """INSERT INTO faces VALUES (?, ?, ?, ?)
           ON CONFLICT (player, computer, face) DO UPDATE SET count = count + excluded.count""",
        [(name, strategy is not None, face, n) for face, n in enumerate(counts, start=1) if n],
    )


def _write_marks(db: Connection, saved_id: int, record: Record, summary: Summary) -> None:
    db.execute("DELETE FROM marks WHERE game_id = ?", (saved_id,))
    for mark in summary.marks if summary.finished and not summary.assisted else ():
        player = record.players[mark.seat]
        if player.is_person:
            board = (record.game, summary.ruleset, mark.name)
            rank = mark.value if mark.lower_is_better else -mark.value
            db.execute("INSERT OR IGNORE INTO boards VALUES (?, ?, ?)", board)
            db.execute(
                "INSERT INTO marks VALUES (?, ?, ?, ?, ?, ?, ?)",
                (saved_id, *board, player.name, mark.value, rank),
            )


def _count_result(
    db: Connection, saved_id: int, record: Record, summary: Summary, day: date
) -> None:
    first = db.execute("UPDATE games SET counted = 1 WHERE id = ? AND NOT counted", (saved_id,))
    if not first.rowcount:
        return
    for seat, player in enumerate(record.players):
        if not player.is_person:
            continue
        row = {"player": player.name, "game": record.game, "won": seat in summary.winners}
        theirs = "player = :player AND game = :game"
        db.execute("INSERT OR IGNORE INTO days VALUES (?, ?)", (player.name, str(day)))
        db.execute("INSERT OR IGNORE INTO totals (player, game) VALUES (:player, :game)", row)
        db.execute(f"UPDATE totals SET played = played + 1 WHERE {theirs}", row)
        if summary.contested and not summary.assisted:
            db.execute(
                f"UPDATE totals SET contests = contests + 1, won = won + :won WHERE {theirs}", row
            )
            extend_streak(db, player.name, record.game, seat in summary.winners)


def extend_streak(db: Connection, player: str, game: str, won: bool) -> None:
    """Add a win to a person's streak, or end it."""
    db.execute(
        """UPDATE totals
           SET streak = (streak + 1) * :won, best_streak = max(best_streak, (streak + 1) * :won)
           WHERE player = :player AND game = :game""",
        {"player": player, "game": game, "won": won},
    )
