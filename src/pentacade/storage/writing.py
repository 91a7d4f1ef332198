"""Writing one game, with its high scores and running totals."""

import json
from dataclasses import replace
from datetime import date, datetime
from sqlite3 import Connection

from pentacade.core.record import Record
from pentacade.core.summary import Summary
from pentacade.storage.profiles import admit
from pentacade.storage.seats import sitter, strategy_column
from pentacade.storage.totals import count_faces, count_result, count_seat_faces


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
    players = [replace(p, name=admit(db, p.name)) if p.has_profile else p for p in record.players]
    record = replace(record, players=tuple(players))
    _write_seats(db, saved_id, record, summary)
    _write_marks(db, saved_id, record, summary)
    if summary.finished:
        _count_result(db, saved_id, record, summary, played.date())
    return saved_id


def _write_seats(db: Connection, saved_id: int, record: Record, summary: Summary) -> None:
    for old in db.execute("SELECT * FROM seats WHERE game_id = ?", (saved_id,)).fetchall():
        count_seat_faces(db, sitter(old), old["faces"], -1)
    for seat, player in enumerate(record.players):
        faces = summary.faces[seat] if summary.faces else ()
        score, won = summary.scores[seat], seat in summary.winners
        db.execute(
            """REPLACE INTO seats
               SELECT id, ?, ?, ?, ?, ?, ?, game, finished, touched FROM games WHERE id = ?""",
            (seat, player.name, strategy_column(player), score, won, json.dumps(faces), saved_id),
        )
        count_faces(db, player, faces)
    db.execute("DELETE FROM helped WHERE game_id = ?", (saved_id,))
    db.executemany("INSERT INTO helped VALUES (?, ?)", [(saved_id, n) for n in summary.helped])


def _write_marks(db: Connection, saved_id: int, record: Record, summary: Summary) -> None:
    db.execute("DELETE FROM marks WHERE game_id = ?", (saved_id,))
    for mark in summary.marks if summary.finished else ():
        player = record.players[mark.seat]
        if player.has_profile and mark.seat not in summary.helped:
            board = (record.game, summary.ruleset, mark.name)
            rank = mark.value if mark.lower_is_better else -mark.value
            if mark.listed:
                db.execute("INSERT OR IGNORE INTO boards VALUES (?, ?, ?)", board)
            db.execute(
                "INSERT INTO marks VALUES (?, ?, ?, ?, ?, ?, ?)",
                (saved_id, *board, player.name, mark.value, rank),
            )


def _count_result(
    db: Connection, saved_id: int, record: Record, summary: Summary, day: date
) -> None:
    first = db.execute("UPDATE games SET counted = 1 WHERE id = ? AND NOT counted", (saved_id,))
    for seat, player in enumerate(record.players):
        if not player.has_profile:
            continue
        db.execute("INSERT OR IGNORE INTO days VALUES (?, ?)", (player.name, str(day)))
        if first.rowcount:
            counts = summary.contested and seat not in summary.helped
            count_result(db, player.name, record.game, seat in summary.winners if counts else None)
