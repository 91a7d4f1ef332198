"""Adding an archive to a database, so that it is as if every game had been played there."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass, field, replace
from datetime import datetime
from itertools import count
from sqlite3 import Connection
from typing import Self

from pentacade.core.errors import PentacadeError
from pentacade.core.players import without_bot_files
from pentacade.core.record import Record, parse_record
from pentacade.core.summary import Summary
from pentacade.core.words import listed, plural
from pentacade.storage import values
from pentacade.storage.archive import Archive, KeptGame, KeptGrade, KeptPuzzle
from pentacade.storage.arrivals import names_here, renamed, sitters, write_people, write_stages
from pentacade.storage.profiles import spelling
from pentacade.storage.sameness import Course
from pentacade.storage.stages import Arrival
from pentacade.storage.totals import recount
from pentacade.storage.writing import write_game

MOST_NAMED = 8  # damaged games in one notice


@dataclass
class Merged:
    """What came of each game and stage in an archive."""

    added: int = 0
    updated: int = 0
    """Games that were here already, but further on or in better repair in the archive."""
    known: int = 0
    damaged: list[int | None] = field(default_factory=list)
    """The ids that the unreadable games had."""
    without_bots: int = 0
    """Unfinished games in which a built-in computer has replaced a bot file."""
    stages: Counter[Arrival] = field(default_factory=Counter)

    @property
    def skipped(self) -> int:
        return self.known + len(self.damaged)

    @property
    def losses(self) -> str:
        """A sentence that counts and names the unreadable games, if there are any."""
        if not self.damaged:
            return ""
        named: list[object] = [*sorted(filter(None, self.damaged))[:MOST_NAMED]]
        others = len(self.damaged) - len(named)
        which = f": {'game' if len(named) == 1 else 'games'} " + listed(
            [*named, f"{others:,} more"] if others else named
        )
        return f"{plural(len(self.damaged), 'game')} could not be read{which if named else ''}."


@dataclass(frozen=True)
class _Checked:
    kept: KeptGame
    summary: Summary
    course: Course
    place: tuple[str, str]  # the game and the seed
    people: tuple[str, ...]

    @classmethod
    def of(cls, kept: KeptGame, record: Record, summary: Summary) -> Self:
        course = Course.of(record, summary.finished)
        kept = _with_own_lessons(replace(kept, record=str(record)), record, course)
        people = tuple(player.name for player in record.players if player.has_profile)
        return cls(kept, summary, course, (record.game, str(record.seed)), people)

    def renamed(self, names: Mapping[str, str]) -> Self:
        if not any(name.casefold() in names for name in self.people):
            return self
        kept = renamed(self.kept, names)
        return self.of(kept, parse_record(kept.record), self.summary)


class Merge:
    """Checking the games is slow, and needs no database, so it can be spread over many frames.

    Only a `trusted` archive, which comes from this computer's own data folder, keeps the bot
    files in its unfinished games. Continuing such a game runs the file.
    """

    def __init__(self, archive: Archive, trusted: bool = False) -> None:
        self._archive, self._trusted = archive, trusted
        self._unchecked = list(reversed(archive.games))
        self._games: dict[str, _Checked] = {}  # by revision
        self._damaged: list[int | None] = [*archive.lost]

    @property
    def progress(self) -> float:
        return 1 - len(self._unchecked) / max(len(self._archive.games), 1)

    def check_next(self) -> bool:
        """Play one more record through. Return False if none was left."""
        if not self._unchecked:
            return False
        kept = self._unchecked.pop()
        try:
            record, summary = values.replayed(kept.record)
        except ValueError:
            self._damaged.append(kept.id)
        else:
            self._games[kept.revision] = _Checked.of(kept, record, summary)
        return True

    def check_all(self) -> None:
        while self.check_next():
            continue

    def write(self, db: Connection) -> Merged:
        """Add what the database lacks. Call it inside a transaction."""
        self.check_all()
        merged = Merged(damaged=list(self._damaged))
        names = names_here(db, (game.kept for game in self._games.values()), self._archive.stages)
        games = {revision: game.renamed(names) for revision, game in self._games.items()}
        write_people(db, self._archive, names)
        merged.stages = write_stages(db, self._archive.stages, names)
        last_touch = db.execute("SELECT coalesce(max(touched), 0) FROM games").fetchone()[0]
        twins, changed = _Twins(db, games), set[str]()
        new_ids = {} if last_touch else self._own_ids()
        for revision, game in games.items():
            saved_id, is_behind = twins.find(game)
            if saved_id is None or is_behind:
                changed.update(game.people)
            if saved_id is None:
                saved_id = self._write_game(db, new_ids.get(revision), game, merged)
                merged.added += 1
            elif is_behind:
                _renew_puzzles(db, saved_id, game)
                self._write_game(db, saved_id, game, merged)
                merged.updated += 1
            else:
                merged.known += 1
            _write_lessons(db, saved_id, game)
        if last_touch and (merged.added or merged.updated):
            _interleave(db, last_touch)
            recount(db, {spelling(db, name) for name in changed})
        return merged

    def _own_ids(self) -> dict[str, int]:
        """Let games keep their ids, as they can in an empty database."""
        owners = {game.kept.id: revision for revision, game in self._games.items()}
        spare = count(max(filter(None, [*owners, *self._damaged]), default=0) + 1)
        kept = {revision: saved_id for saved_id, revision in owners.items() if saved_id}
        return {revision: kept.get(revision) or next(spare) for revision in self._games}

    def _write_game(
        self, db: Connection, saved_id: int | None, game: _Checked, merged: Merged
    ) -> int:
        record = parse_record(game.kept.record)
        has_bot_file = any(player.has_bot_file for player in record.players)
        if has_bot_file and not (self._trusted or game.summary.finished):
            record = replace(record, players=without_bot_files(record.players))
            merged.without_bots += 1
        return write_game(db, saved_id, record, game.summary, game.kept.revision, game.kept.played)


class _Twins:
    """Pairs each arriving game with the stored one that is the same game, if there is one."""

    def __init__(self, db: Connection, arriving: dict[str, _Checked]) -> None:
        self._db = db
        self._same: dict[str, int] = {}  # by revision
        self._unpaired: dict[tuple[str, str], list[int]] = defaultdict(list)  # by game and seed
        for row in db.execute("SELECT id, revision, game, seed FROM games ORDER BY id").fetchall():
            if row["revision"] in arriving:
                self._same[row["revision"]] = row["id"]
            else:
                self._unpaired[row["game"], row["seed"]].append(row["id"])
        self._courses: dict[int, tuple[Course | None, str]] = {}

    def find(self, game: _Checked) -> tuple[int | None, bool]:
        """Return the twin's id, and whether the arriving game should replace it."""
        if (saved_id := self._same.get(game.kept.revision)) is not None:
            return saved_id, self._is_damaged(saved_id, game) or self._lacks_someone(saved_id, game)
        for saved_id in self._unpaired[game.place]:
            course, played = self._course(saved_id)
            if course is None:
                continue
            # Two finished games can have the same seed and moves, but not at the same moment.
            is_copy = course == game.course and played == game.kept.played.isoformat()
            has_it_all = is_copy or game.course.leads_to(course)
            if has_it_all or course.leads_to(game.course):
                self._unpaired[game.place].remove(saved_id)
                return saved_id, not has_it_all
        return None, False

    def _course(self, saved_id: int) -> tuple[Course | None, str]:
        if saved_id not in self._courses:
            row, course = self._row(saved_id), None
            with suppress(PentacadeError):
                course = Course.of(parse_record(str(row["record"])), bool(row["finished"]))
            self._courses[saved_id] = course, row["played"]
        return self._courses[saved_id]

    def _lacks_someone(self, saved_id: int, game: _Checked) -> bool:
        """Say whether a guest sits where the arriving game has a person, who was deleted here."""
        theirs, ours = sitters(self._db, saved_id, game.kept)
        return sum(p.has_profile for p in theirs) > sum(p.has_profile for p in ours)

    def _is_damaged(self, saved_id: int, game: _Checked) -> bool:
        row = self._row(saved_id)
        try:
            values.moment(row["played"])
            values.game_id(row["game"])
            for seat in self._db.execute("SELECT score FROM seats WHERE game_id = ?", (saved_id,)):
                values.number(seat["score"], "score")
            if row["record"] != game.kept.record:
                values.replayed(row["record"])
        except ValueError:
            return True
        return False

    def _row(self, saved_id: int) -> values.Row:
        return self._db.execute("SELECT * FROM games WHERE id = ?", (saved_id,)).fetchone()


def _with_own_lessons(kept: KeptGame, record: Record, course: Course) -> KeptGame:
    """Keep only the grades and puzzles that are whole, and that belong to this game."""
    people = {player.name.casefold() for player in record.players if player.has_profile}
    puzzles = []
    for puzzle in kept.puzzles:
        with suppress(ValueError):
            position, summary = values.replayed(puzzle.record)
            is_own = Course.of(position, False).start == course.start
            if is_own and puzzle.player.casefold() in people and not summary.finished:
                harmless = replace(position, players=without_bot_files(position.players))
                puzzles.append(replace(puzzle, record=str(harmless)))
    grades = [grade for grade in kept.grades if grade.player.casefold() in people]
    return replace(kept, grades=grades, puzzles=puzzles)


def _renew_puzzles(db: Connection, saved_id: int, game: _Checked) -> None:
    """Take the positions from a game that replaces its twin, in which a guest may have sat."""
    db.executemany(
        "UPDATE puzzles SET record = ? WHERE game_id = ? AND step = ?",
        [(puzzle.record, saved_id, puzzle.step) for puzzle in game.kept.puzzles],
    )


def _write_lessons(db: Connection, saved_id: int, game: _Checked) -> None:
    """Store grades and puzzles under whoever has their player's seat here."""
    if not (game.kept.grades or game.kept.puzzles):
        return
    seats = zip(*sitters(db, saved_id, game.kept), strict=False)
    here = {theirs.name.casefold(): ours.name for theirs, ours in seats if ours.has_profile}

    def rows(lessons: Sequence[KeptGrade] | Sequence[KeptPuzzle]) -> list[tuple[object, ...]]:
        owned = ((here.get(lesson.player.casefold()), astuple(lesson)[1:]) for lesson in lessons)
        return [(saved_id, name, *rest) for name, rest in owned if name]

    db.executemany(
        """INSERT OR IGNORE INTO grades (game, game_id, player, decisions, correct, loss)
           VALUES (?, ?, ?, ?, ?, ?)""",
        [(game.place[0], *row) for row in rows(game.kept.grades)],
    )
    db.executemany(
        """INSERT INTO puzzles (game_id, player, step, solved, misses, record)
           VALUES (?, ?, ?, ?, ?, ?)
           ON CONFLICT (game_id, step) DO UPDATE SET
               solved = max(solved, excluded.solved), misses = max(misses, excluded.misses)""",
        rows(game.kept.puzzles),
    )


def _interleave(db: Connection, last_touch: int) -> None:
    """Put the new games among the old by date. Each lot keeps its order, whatever its clock did."""

    def lot(comparison: str) -> Iterator[tuple[datetime, int]]:
        query = f"SELECT id, played FROM games WHERE touched {comparison} ? ORDER BY touched"
        rows = db.execute(query, (last_touch,)).fetchall()
        return zip(values.dates(rows), (row["id"] for row in rows), strict=True)

    order = list(enumerate((saved_id for _, saved_id in heapq.merge(lot("<="), lot(">"))), 1))
    db.executemany("UPDATE games SET touched = ? WHERE id = ?", order)
    db.executemany("UPDATE seats SET touched = ? WHERE game_id = ?", order)
