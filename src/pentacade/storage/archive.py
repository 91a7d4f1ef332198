"""All that cannot be worked out again, apart from any database: what a backup or a salvage holds.

Scores, totals and high-score tables are not here, because they follow from the records.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from sqlite3 import Connection
from typing import Self

from pentacade.core.cup_plan import CupPlan
from pentacade.core.own_stages import OwnStage
from pentacade.core.people import Person
from pentacade.storage import values
from pentacade.storage.cups import cups_in
from pentacade.storage.profiles import read_person
from pentacade.storage.stages import stages_in
from pentacade.storage.values import Row

LARGEST_ID = 2**31


@dataclass(frozen=True)
class KeptGrade:
    """How well one person decided in a game."""

    player: str
    decisions: int
    correct: int
    loss: float

    @classmethod
    def read(cls, row: Row) -> Self:
        decisions = values.count(row["decisions"], "grade", least=1)
        correct = values.count(row["correct"], "grade", most=decisions)
        loss = values.number(row["loss"], "grade", least=-1)  # Rounding can leave it just below 0.
        return cls(values.text(row["player"], "grade"), decisions, correct, max(loss, 0.0))


@dataclass(frozen=True)
class KeptPuzzle:
    """A position from a game, and how practising it has gone."""

    player: str
    step: int
    solved: bool
    misses: int
    record: str

    @classmethod
    def read(cls, row: Row) -> Self:
        step, misses = values.count(row["step"], "puzzle"), values.count(row["misses"], "puzzle")
        solved = bool(values.count(row["solved"], "puzzle", most=1))
        return cls(values.text(row["player"], "puzzle"), step, solved, misses, _text(row["record"]))


@dataclass(frozen=True)
class KeptGame:
    """A game and what was learnt from it. Its record has not been checked."""

    id: int | None
    revision: str
    """Names this very state of this very game, on any computer."""
    played: datetime
    record: str
    grades: Sequence[KeptGrade] = ()
    puzzles: Sequence[KeptPuzzle] = ()


@dataclass(frozen=True)
class Sighting:
    """Someone was shown a seed's luck in a game that was not theirs."""

    game: str
    seed: int
    player: str

    @classmethod
    def read(cls, row: Row) -> Self:
        seed = values.seed(str(row["seed"]))
        if seed is None:
            raise ValueError("its seed cannot be read")
        return cls(values.game_id(row["game"]), seed, values.name(row["player"]))


@dataclass(frozen=True)
class Archive:
    """Everyone, and their games, the one played last at the end."""

    profiles: Sequence[Person | str] = ()
    """A bare name comes from the first release, where people had no looks."""
    games: Sequence[KeptGame] = ()
    cups: Sequence[CupPlan] = ()
    sightings: Sequence[Sighting] = ()
    stages: Sequence[OwnStage] = ()
    lost: frozenset[int] = field(default_factory=frozenset)
    """The ids of games of which only traces were found."""


def read_archive(db: Connection) -> Archive:
    """Copy a database's contents."""
    tables = {
        name: db.execute(f"SELECT * FROM {name} ORDER BY {order}").fetchall()
        for name, order in (
            ("profiles", "rowid"),
            ("games", "touched"),
            ("grades", "game_id"),
            ("puzzles", "id"),
            ("cups", "rowid"),
            ("sightings", "game"),
            ("stages", "rowid"),
        )
    }
    return archive_of(tables)


def archive_of(tables: Mapping[str, Sequence[Row]]) -> Archive:
    """Gather a database's rows, of which any value may be damaged."""
    grades, puzzles = defaultdict(list), defaultdict(list)
    for row in tables["grades"]:
        with suppress(ValueError):
            grades[row["game_id"]].append(KeptGrade.read(row))
    for row in tables["puzzles"]:
        with suppress(ValueError):
            puzzles[row["game_id"]].append(KeptPuzzle.read(row))
    games = []
    for row, played in zip(tables["games"], values.dates(tables["games"]), strict=True):
        learnt = grades[row["id"]], puzzles[row["id"]]
        games.append(KeptGame(_id(row), _revision(row), played, _text(row["record"]), *learnt))
    sightings = []
    for row in tables["sightings"]:
        with suppress(ValueError):
            sightings.append(Sighting.read(row))
    named = (row for row in tables["profiles"] if is_name(row["name"]))
    people = [read_person(row) if len(row) > 1 else row["name"] for row in named]
    return Archive(people, games, cups_in(tables["cups"]), sightings, stages_in(tables["stages"]))


def is_name(value: object) -> bool:
    """Say whether a person could have this name."""
    with suppress(ValueError):
        return bool(values.name(value))
    return False


def _id(row: Row) -> int | None:
    return row["id"] if isinstance(row["id"], int) and 0 < row["id"] <= LARGEST_ID else None


def _revision(row: Row) -> str:
    try:
        return values.text(row["revision"], "revision")
    except ValueError:
        return sha256(ascii((row["id"], row["record"])).encode()).hexdigest()[:32]


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""
