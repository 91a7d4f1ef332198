"""Reading stored games, so that a damaged one is named and costs no other its place."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from sqlite3 import Connection
from typing import TYPE_CHECKING

from pentacade.core.errors import BadFile
from pentacade.core.saves import HighScore, SavedGame
from pentacade.core.words import printable
from pentacade.storage import values
from pentacade.storage.database import Database
from pentacade.storage.profiles import spelling
from pentacade.storage.seats import sitter
from pentacade.storage.values import Row

if TYPE_CHECKING:
    from pentacade.core.record import Record

LEFT_OUT = "It is left out."
BY_NAME = "name = ? AND strategy IS NULL"


class History:
    """What is wrong in a game's row is worked out again from its record, but never rewritten."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._unplayable: set[int] = set()

    def record(self, saved_id: int) -> Record | None:
        """Return a record that plays through, None if there is none, or raise with the cause."""
        try:
            return self._record(saved_id)
        except ValueError as error:
            raise BadFile(f"Stored game {saved_id} is damaged: {error}.") from None

    def is_playable(self, saved_id: int) -> bool:
        try:
            return self._record(saved_id) is not None
        except ValueError as error:
            self._database.note_damage(saved_id, error, LEFT_OUT)
            return False

    def games(
        self,
        game: str | None,
        finished: bool | None,
        player: str | None,
        seed: int | None,
        limit: int | None,
    ) -> Sequence[SavedGame]:
        table = "games" if player is None else "seats"
        filters: dict[str, object] = {
            f"{table}.game = ?": game,
            f"{table}.finished = ?": finished,
            "seed = ?": None if seed is None else str(seed),
            BY_NAME: player,
        }
        used = {clause: value for clause, value in filters.items() if value is not None}
        source = "games" if player is None else "seats JOIN games ON id = game_id"
        query = f"""SELECT id, games.game, ruleset, games.finished, assisted, played, seed
                    FROM {source} WHERE {" AND ".join(used) or "1"} ORDER BY {table}.touched DESC"""

        def work(db: Connection) -> list[SavedGame]:
            games: list[SavedGame] = []
            if player:
                used[BY_NAME] = spelling(db, printable(player))
            rows = db.execute(query, [*used.values()])
            while len(games) != limit and (row := rows.fetchone()):
                if row["id"] not in self._unplayable and (saved := self._saved_game(db, row)):
                    games.append(saved)
            rows.close()
            return games

        return self._database.look(work) or []

    def high_scores(self, game: str, ruleset: str, name: str, limit: int) -> Sequence[HighScore]:
        def work(db: Connection) -> list[HighScore]:
            rows = db.execute(
                """SELECT id, player, value, played FROM marks JOIN games ON id = game_id
                   WHERE marks.game = ? AND marks.ruleset = ? AND name = ?
                   ORDER BY rank, touched LIMIT ?""",
                (game, ruleset, name, limit),
            )
            return [best for row in rows.fetchall() if (best := self._high_score(db, row))]

        return self._database.look(work) or []

    def _record(self, saved_id: int) -> Record | None:
        query = "SELECT record FROM games WHERE id = ?"
        rows = self._database.insist(lambda db: db.execute(query, (saved_id,)).fetchall())
        try:
            return values.replayed(rows[0]["record"])[0] if rows else None
        except ValueError:
            self._unplayable.add(saved_id)
            raise

    def _saved_game(self, db: Connection, row: Row) -> SavedGame | None:
        query = "SELECT * FROM seats WHERE game_id = ? ORDER BY seat"
        seats, played = db.execute(query, (row["id"],)).fetchall(), self._played(db, row)
        try:
            if not seats or [seat["seat"] for seat in seats] != [*range(len(seats))]:
                raise ValueError("its players cannot be read")
            return SavedGame(
                id=row["id"],
                game=values.game_id(row["game"]),
                ruleset=values.words(row["ruleset"], "rules"),
                finished=bool(values.count(row["finished"], "result", most=1)),
                helped=_helped(db, row, len(seats)),
                players=tuple(
                    replace(sitter(s), name=values.text(s["name"], "name")) for s in seats
                ),
                scores=tuple(values.number(seat["score"], "score") for seat in seats),
                winners=tuple(seat["seat"] for seat in seats if seat["won"]),
                played=played,
                seed=values.seed(row["seed"]),
            )
        except ValueError as error:
            return self._from_record(db, row["id"], played, error)

    def _from_record(
        self, db: Connection, saved_id: int, played: datetime, fault: ValueError
    ) -> SavedGame | None:
        stored = db.execute("SELECT record FROM games WHERE id = ?", (saved_id,)).fetchone()
        try:
            record, summary = values.replayed(stored["record"])
        except ValueError:
            self._unplayable.add(saved_id)
            self._database.note_damage(saved_id, fault, LEFT_OUT)
            return None
        self._database.note_damage(saved_id, fault, "It is shown as its record has it.")
        return SavedGame(
            id=saved_id,
            game=record.game,
            ruleset=summary.ruleset,
            finished=summary.finished,
            helped=summary.helped,
            players=record.players,
            scores=summary.scores,
            winners=summary.winners,
            played=played,
            seed=record.seed,
        )

    def _high_score(self, db: Connection, row: Row) -> HighScore | None:
        try:
            player, value = values.text(row["player"], "name"), values.number(row["value"], "score")
        except ValueError as error:
            self._database.note_damage(row["id"], error, "It is left out of the high scores.")
            return None
        return HighScore(row["id"], player, value, self._played(db, row))

    def _played(self, db: Connection, row: Row) -> datetime:
        try:
            return values.moment(row["played"])
        except ValueError as error:
            self._database.note_damage(row["id"], error, "It is dated like the game before it.")
        query = "SELECT played FROM games WHERE id <= ? ORDER BY id DESC LIMIT 10"
        return values.dates(reversed(db.execute(query, (row["id"],)).fetchall()))[-1]


def _helped(db: Connection, game: Row, seats: int) -> frozenset[int]:
    if not values.count(game["assisted"], "result", most=1):
        return frozenset()
    rows = db.execute("SELECT seat FROM helped WHERE game_id = ?", (game["id"],)).fetchall()
    values.count(len(rows), "help", least=1)
    return frozenset(values.count(row["seat"], "help", most=seats - 1) for row in rows)
