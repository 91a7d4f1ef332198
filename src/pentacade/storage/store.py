"""Stored games, high scores, profiles and remembered choices."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Self

from pentacade.core.errors import BadOption
from pentacade.core.folders import data_folder
from pentacade.core.players import Player, tidy_name
from pentacade.core.record import Record, parse_record
from pentacade.core.saves import HighScore, SavedGame
from pentacade.core.summary import SCORE
from pentacade.storage.database import Database, Row
from pentacade.storage.people import People
from pentacade.storage.slot import Slot

FILE_NAME = "pentacade.db"
LARGEST_ID = 2**63 - 1
NO_LIMIT = -1


class Store:
    """Implements `core.saves.Saves`. Each query that a screen makes is answered from an index."""

    def __init__(self, path: Path | None = None) -> None:
        self._database = Database(path or data_folder() / FILE_NAME)
        self.people = People(self._database)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    @property
    def is_saving(self) -> bool:
        """False once something could not be saved."""
        return self._database.is_saving

    # Games

    def save(self, saved_id: int | None = None) -> Slot:
        return Slot(self._database, saved_id)

    def record(self, saved_id: int) -> Record:
        query = "SELECT record FROM games WHERE id = ?"
        rows = self._database.read(query, saved_id) if abs(saved_id) <= LARGEST_ID else []
        if not rows:
            raise BadOption(f"There is no stored game {saved_id}. 'pentacade history' lists them.")
        return parse_record(rows[0]["record"])

    def games(
        self,
        game: str | None = None,
        *,
        finished: bool | None = None,
        player: str | None = None,
        seed: int | None = None,
        limit: int | None = None,
    ) -> Sequence[SavedGame]:
        table = "games" if player is None else "seats"
        filters = {
            f"{table}.game = ?": game,
            f"{table}.finished = ?": finished,
            "seed = ?": None if seed is None else str(seed),
            "name = ? AND strategy IS NULL": player,
        }
        used = {clause: value for clause, value in filters.items() if value is not None}
        source = "games" if player is None else "seats JOIN games ON id = game_id"
        rows = self._database.read(
            f"""SELECT id, games.game, ruleset, games.finished, assisted, played FROM {source}
                WHERE {" AND ".join(used) or "1"} ORDER BY {table}.touched DESC LIMIT ?""",
            *used.values(),
            NO_LIMIT if limit is None else limit,
        )
        return [self._saved_game(row) for row in rows]

    def _saved_game(self, row: Row) -> SavedGame:
        seats = self._database.read(
            "SELECT * FROM seats WHERE game_id = ? ORDER BY seat", row["id"]
        )
        return SavedGame(
            id=row["id"],
            game=row["game"],
            ruleset=row["ruleset"],
            finished=bool(row["finished"]),
            assisted=bool(row["assisted"]),
            players=tuple(Player(seat["name"], seat["strategy"]) for seat in seats),
            scores=tuple(seat["score"] for seat in seats),
            winners=tuple(seat["seat"] for seat in seats if seat["won"]),
            played=datetime.fromisoformat(row["played"]),
        )

    # High scores

    def boards(self, game: str) -> list[tuple[str, str]]:
        """List a game's high-score tables, each as its rule set and its name."""
        rows = self._database.read("SELECT ruleset, name FROM boards WHERE game = ?", game)
        return [(row["ruleset"], row["name"]) for row in rows]

    def high_scores(
        self, game: str, ruleset: str, name: str = SCORE, limit: int = 10
    ) -> Sequence[HighScore]:
        rows = self._database.read(
            """SELECT game_id, player, value, played FROM marks JOIN games ON id = game_id
               WHERE marks.game = ? AND marks.ruleset = ? AND name = ?
               ORDER BY rank, game_id LIMIT ?""",
            *(game, ruleset, name, limit),
        )
        return [
            HighScore(r["game_id"], r["player"], r["value"], datetime.fromisoformat(r["played"]))
            for r in rows
        ]

    # Profiles and choices

    def profiles(self) -> list[str]:
        """Name everyone who has played or been added, in the order they first came."""
        rows = self._database.read("SELECT name FROM profiles ORDER BY rowid")
        return [row["name"] for row in rows]

    def add_profile(self, name: str) -> None:
        if name := tidy_name(name):
            self._database.change("INSERT OR IGNORE INTO profiles VALUES (?)", name)

    def recall(self, key: str) -> str | None:
        rows = self._database.read("SELECT value FROM memory WHERE key = ?", key)
        return str(rows[0]["value"]) if rows else None

    def remember(self, key: str, value: str) -> None:
        self._database.change("REPLACE INTO memory VALUES (?, ?)", key, value)
