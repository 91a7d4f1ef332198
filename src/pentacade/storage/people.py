"""What is kept about each person: totals, dice, the grades of their games, and their puzzles."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from pentacade.core.record import Record, parse_record
from pentacade.core.summary import DIE_FACES
from pentacade.storage.database import Database


@dataclass(frozen=True)
class Totals:
    """One person's finished games of one kind. Only unassisted contests count as won or lost."""

    game: str
    played: int
    contests: int
    won: int
    streak: int
    best_streak: int


@dataclass(frozen=True)
class Grade:
    """How well a person decided in one game."""

    game_id: int
    decisions: int
    correct: int
    loss: float

    @property
    def quality(self) -> float:
        """The share of the decisions that were right."""
        return self.correct / self.decisions


@dataclass(frozen=True)
class Puzzle:
    """A position in which a person once went wrong."""

    id: int
    record: Record


class People:
    """Reads and writes by a person's name, in any letter case."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def totals(self, player: str) -> list[Totals]:
        rows = self._database.read(
            "SELECT game, played, contests, won, streak, best_streak FROM totals WHERE player = ?",
            player,
        )
        return [Totals(*row) for row in rows]

    def days(self, player: str) -> list[date]:
        """List the days on which a person finished a game, the latest first."""
        rows = self._database.read(
            "SELECT day FROM days WHERE player = ? ORDER BY day DESC", player
        )
        return [date.fromisoformat(row["day"]) for row in rows]

    def faces(self, player: str, computer: bool = False) -> tuple[int, ...]:
        """Count how often each face came up for a player."""
        rows = self._database.read(
            "SELECT face, count FROM faces WHERE player = ? AND computer = ?", player, computer
        )
        counts = {row["face"]: row["count"] for row in rows}
        return tuple(counts.get(face, 0) for face in range(1, DIE_FACES + 1))

    def computers(self) -> list[str]:
        """Name the computers that have rolled dice."""
        rows = self._database.read("SELECT DISTINCT player FROM faces WHERE computer AND count")
        return [row["player"] for row in rows]

    def grades(self, player: str, game: str, limit: int) -> list[Grade]:
        """List a person's latest grades, the oldest first."""
        rows = self._database.read(
            """SELECT game_id, decisions, correct, loss FROM grades
               WHERE player = ? AND game = ? ORDER BY game_id DESC LIMIT ?""",
            *(player, game, limit),
        )
        return [Grade(*row) for row in reversed(rows)]

    def add_grade(self, player: str, game: str, grade: Grade) -> None:
        self._database.change(
            "INSERT OR IGNORE INTO grades VALUES (?, ?, ?, ?, ?, ?)",
            *(player, game, grade.game_id, grade.decisions, grade.correct, grade.loss),
        )

    def add_puzzle(self, player: str, game_id: int, step: int, record: Record) -> None:
        self._database.change(
            "INSERT OR IGNORE INTO puzzles (player, game_id, step, record) VALUES (?, ?, ?, ?)",
            *(player, game_id, step, str(record)),
        )

    def puzzles(self, player: str, limit: int) -> Sequence[Puzzle]:
        """List unsolved puzzles: the least missed first, so that a hard one blocks no others."""
        rows = self._database.read(
            """SELECT id, record FROM puzzles WHERE player = ? AND solved = 0
               ORDER BY misses, id DESC LIMIT ?""",
            *(player, limit),
        )
        return [Puzzle(row["id"], parse_record(row["record"])) for row in rows]

    def count_puzzles(self, player: str, solved: bool) -> int:
        rows = self._database.read(
            "SELECT count(*) FROM puzzles WHERE player = ? AND solved = ?", player, solved
        )
        return int(rows[0][0]) if rows else 0

    def answer_puzzle(self, puzzle_id: int, right: bool) -> None:
        self._database.change(
            "UPDATE puzzles SET solved = ?, misses = misses + ? WHERE id = ?",
            *(right, not right, puzzle_id),
        )
