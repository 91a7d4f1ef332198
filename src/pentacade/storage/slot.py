"""Writing one game, with its high scores and running totals, in one transaction."""

import json
from collections.abc import Sequence
from datetime import date, datetime
from sqlite3 import Connection
from uuid import uuid4

from pentacade.core.record import Record
from pentacade.core.summary import Summary
from pentacade.storage.database import Database


class Slot:
    """The place where one game is kept.

    If another copy of the arcade has moved the same game on, this one continues as a new game,
    so that neither loses a move.
    """

    def __init__(self, database: Database, saved_id: int | None) -> None:
        self._database = database
        self.id = saved_id
        rows = database.read("SELECT revision FROM games WHERE id = ?", saved_id)
        self._revision: str | None = rows[0]["revision"] if rows else None

    def write(self, record: Record, summary: Summary) -> None:
        revision = uuid4().hex

        def work(db: Connection) -> int:
            saved_id = self._write_game(db, record, summary, revision)
            _write_seats(db, saved_id, record, summary)
            _write_marks(db, saved_id, record, summary)
            if summary.finished:
                _count_result(db, saved_id, record, summary)
            return saved_id

        if (saved_id := self._database.write(work)) is not None:
            self.id, self._revision = saved_id, revision

    def _write_game(self, db: Connection, record: Record, summary: Summary, revision: str) -> int:
        ours = db.execute(
            "SELECT id FROM games WHERE id = ? AND revision = ?", (self.id, self._revision)
        ).fetchone()
        row = db.execute(
            """INSERT INTO games
                   (id, game, ruleset, seed, finished, assisted, revision, played, record, touched)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT coalesce(max(touched), 0) + 1 FROM games))
               ON CONFLICT (id) DO UPDATE SET
                   finished = excluded.finished, assisted = excluded.assisted,
                   revision = excluded.revision, played = excluded.played,
                   record = excluded.record, touched = excluded.touched""",
            (
                self.id if ours else None,
                record.game,
                summary.ruleset,
                str(record.seed),
                summary.finished,
                summary.assisted,
                revision,
                datetime.now().astimezone().isoformat(timespec="seconds"),
                str(record),
            ),
        )
        return int(ours["id"] if ours else row.lastrowid or 0)


def _write_seats(db: Connection, saved_id: int, record: Record, summary: Summary) -> None:
    for old in db.execute("SELECT * FROM seats WHERE game_id = ?", (saved_id,)).fetchall():
        _count_faces(db, old["name"], old["strategy"], [-n for n in json.loads(old["faces"])])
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


def _count_result(db: Connection, saved_id: int, record: Record, summary: Summary) -> None:
    first = db.execute("UPDATE games SET counted = 1 WHERE id = ? AND NOT counted", (saved_id,))
    if not first.rowcount:
        return
    for seat, player in enumerate(record.players):
        if not player.is_person:
            continue
        row = {"player": player.name, "game": record.game, "won": seat in summary.winners}
        theirs = "player = :player AND game = :game"
        db.execute("INSERT OR IGNORE INTO days VALUES (?, ?)", (player.name, str(date.today())))
        db.execute("INSERT OR IGNORE INTO totals (player, game) VALUES (:player, :game)", row)
        db.execute(f"UPDATE totals SET played = played + 1 WHERE {theirs}", row)
        if summary.contested and not summary.assisted:
            db.execute(
                f"""UPDATE totals SET
                        contests = contests + 1, won = won + :won, streak = (streak + 1) * :won,
                        best_streak = max(best_streak, (streak + 1) * :won)
                    WHERE {theirs}""",
                row,
            )
