"""What is kept about each person: totals, dice, the grades of their games, and their puzzles."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import islice

from pentacade.core.record import Record
from pentacade.core.summary import DIE_FACES
from pentacade.storage import values
from pentacade.storage.archive import KeptGrade
from pentacade.storage.database import Database
from pentacade.storage.meetings import MEETINGS, Meeting
from pentacade.storage.profiles import spelling
from pentacade.storage.values import Row

# A review is slow, and its player may have been deleted before it is done.
SEAT = "FROM seats WHERE game_id = ? AND name = ?"


@dataclass(frozen=True)
class Totals:
    """One person's finished games of one kind. Only contests without help count as won or lost."""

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


@dataclass(frozen=True)
class PuzzlePlace:
    """Where in a stored game a puzzle comes from, and how it has been answered."""

    game: str
    game_id: int
    seat: int
    step: int
    solved: bool
    misses: int


class People:
    """Reads and writes by a person's name, in any letter case."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._damaged_puzzles: dict[str, set[int]] = defaultdict(set)

    def totals(self, player: str) -> list[Totals]:
        return self._database.read_as(
            _totals,
            "SELECT game, played, contests, won, streak, best_streak FROM totals WHERE player = ?",
            self._spelling(player),
        )

    def days(self, player: str) -> list[date]:
        """List the days on which a person finished a game, the latest first."""
        return self._database.read_as(
            lambda row: date.fromisoformat(values.text(row["day"], "day")),
            "SELECT day FROM days WHERE player = ? ORDER BY day DESC",
            self._spelling(player),
        )

    def faces(self, player: str, computer: bool = False) -> tuple[int, ...]:
        """Count how often each face came up for a player."""
        counts = self._database.read_as(
            lambda row: (row["face"], values.count(row["count"], "dice")),
            "SELECT face, count FROM faces WHERE player = ? AND computer = ?",
            *(player if computer else self._spelling(player), computer),
        )
        return tuple(dict(counts).get(face, 0) for face in range(1, DIE_FACES + 1))

    def computers(self) -> list[str]:
        """Name the computers that have rolled dice."""
        return self._database.read_as(
            lambda row: values.text(row["player"], "name"),
            "SELECT DISTINCT player FROM faces WHERE computer AND count",
        )

    def meetings(self, player: str) -> list[Meeting]:
        meetings = []
        for row in self._database.read(MEETINGS, self._spelling(player)):
            try:
                meetings.append(Meeting.read(row))
            except ValueError as error:
                self._database.note_damage(row["id"], error, "It is left out of the tallies.")
        return meetings

    def grades(self, player: str, game: str, limit: int) -> list[Grade]:
        """List a person's latest grades, the oldest first."""
        # Ids do not tell the order once a backup has been merged in.
        rows = self._database.read(
            """SELECT grades.* FROM seats CROSS JOIN grades USING (game, game_id)
               WHERE name = ? AND player = name AND game = ? AND finished = 1
               ORDER BY touched DESC LIMIT ?""",
            *(self._spelling(player), game, limit),
        )
        grades = []
        for row in reversed(rows):
            try:
                kept = KeptGrade.read(row)
            except ValueError as error:
                self._database.note_damage(row["game_id"], error, "That is left out.")
            else:
                grades.append(Grade(row["game_id"], kept.decisions, kept.correct, kept.loss))
        return grades

    def add_grade(self, player: str, game: str, grade: Grade) -> None:
        """Keep a grade, in place of any that the person had for that game."""
        self._database.change(
            f"REPLACE INTO grades SELECT name, ?, game_id, ?, ?, ? {SEAT}",
            *(game, grade.decisions, grade.correct, grade.loss),
            *(grade.game_id, self._spelling(player)),
        )

    def add_puzzle(self, player: str, game_id: int, step: int, record: Record) -> None:
        self._database.change(
            f"""INSERT OR IGNORE INTO puzzles (player, game_id, step, record)
                SELECT name, game_id, ?, ? {SEAT}""",
            *(step, str(record), game_id, self._spelling(player)),
        )

    def puzzles(self, player: str, limit: int) -> Sequence[Puzzle]:
        """List unsolved puzzles: the least missed first, so that a hard one blocks no others."""
        rows = self._database.read(
            """SELECT id, game_id FROM puzzles WHERE player = ? AND solved = 0
               ORDER BY misses, id DESC""",
            self._spelling(player),
        )
        puzzles = (self._puzzle(row["id"], row["game_id"], player) for row in rows)
        return list(islice(filter(None, puzzles), limit))

    def _puzzle(self, puzzle_id: int, game_id: int, player: str) -> Puzzle | None:
        for row in self._database.read("SELECT record FROM puzzles WHERE id = ?", puzzle_id):
            try:
                return Puzzle(puzzle_id, values.replayed(row["record"])[0])
            except ValueError:
                self._damaged_puzzles[player.casefold()].add(puzzle_id)
                fault = ValueError("a puzzle from it cannot be read")
                self._database.note_damage(game_id, fault, "That is left out.")
        return None

    def puzzle_places(self, player: str) -> list[PuzzlePlace]:
        """List all of a person's puzzles without reading their positions, the newest first."""
        return self._database.read_as(
            _puzzle_place,
            """SELECT game, game_id, seat, step, solved, misses FROM puzzles
               CROSS JOIN seats USING (game_id)
               WHERE player = ? AND name = player AND strategy IS NULL ORDER BY id DESC""",
            self._spelling(player),
        )

    def count_puzzles(self, player: str, solved: bool) -> int:
        rows = self._database.read(
            "SELECT count(*) FROM puzzles WHERE player = ? AND solved = ?",
            self._spelling(player),
            solved,
        )
        damaged = 0 if solved else len(self._damaged_puzzles[player.casefold()])
        return max(int(rows[0][0]) - damaged, 0) if rows else 0

    def answer_puzzle(self, puzzle_id: int, right: bool) -> None:
        self._database.change(
            "UPDATE puzzles SET solved = ?, misses = misses + ? WHERE id = ?",
            *(right, not right, puzzle_id),
        )

    def answer_puzzle_at(self, game_id: int, step: int, right: bool) -> None:
        self._database.change(
            "UPDATE puzzles SET solved = ?, misses = misses + ? WHERE game_id = ? AND step = ?",
            *(right, not right, game_id, step),
        )

    def withdraw_puzzle(self, game_id: int, step: int) -> None:
        """Count a puzzle as solved, since the move that was played in its game was right."""
        self._database.change(
            "UPDATE puzzles SET solved = 1 WHERE game_id = ? AND step = ?", game_id, step
        )

    def newest_id(self) -> int:
        rows = self._database.read("SELECT max(id) FROM games")
        return int(rows[0][0] or 0) if rows else 0

    def faulted_contests(self, game: str, after: int) -> list[int]:
        """List the later games of several players in which a grade or a puzzle finds fault."""
        return self._database.read_as(
            lambda row: int(row["id"]),
            """SELECT id FROM games WHERE game = ? AND id > ?
               AND EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND seat = 1)
               AND (EXISTS (SELECT 1 FROM puzzles WHERE game_id = games.id AND solved = 0)
                   OR EXISTS (SELECT 1 FROM seats CROSS JOIN grades USING (game, game_id)
                       WHERE game_id = games.id AND player = name AND loss > 0))
               ORDER BY id""",
            *(game, after),
        )

    def _spelling(self, player: str) -> str:
        return self._database.look(lambda db: spelling(db, player)) or player


def _puzzle_place(row: Row) -> PuzzlePlace:
    game, *counts = row
    game_id, seat, step, solved, misses = (values.count(count, "puzzle") for count in counts)
    return PuzzlePlace(values.game_id(game), game_id, seat, step, bool(solved), misses)


def _totals(row: Row) -> Totals:
    game, *counts = row
    return Totals(values.game_id(game), *(values.count(count, "total") for count in counts))
