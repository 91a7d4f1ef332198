"""Real games to fill a database with, and a plain view of what one holds."""

import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from unittest import mock

from pentacade import catalog
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.storage.people import Grade
from tests.conformance import play_out
from tests.released import RELEASES

PEOPLE = ("Ada", "Ben", "Zoë")
START = datetime(2026, 3, 1, 18, tzinfo=UTC)
HEALTHY = (*range(49), 198)
"""The games of the `healthy` database. The last one's record goes on over several pages."""


@cache
def match_number(number):
    """Short games of every table kind. One in ten is unfinished, and one in fifty is very long."""
    kind, options = (("pig", {"goal": "20"}), ("mastermind", {}), ("pig", {"goal": "30"}))[
        number % 3
    ]
    if number % 25 in (4, 5):
        kind, options = ("yahtzee", "highlow")[number % 2], {}
    people = [Player(PEOPLE[(number // 3 + seat) % 3]) for seat in range(1 + (kind == "pig"))]
    match = Match.new(catalog.table_game(kind), options, people, seed=number)
    if number % 48 == 6 and kind == "pig":  # with enough busts for its record to fill several pages
        for _ in range(number * 4 + 600):
            match.play("roll")
            match.play("1")
    play_out(match)
    return match.rewound(len(match.steps) // 2) if number % 10 == 9 else match


def at(hours):
    """Set storage's clock."""
    return mock.patch("pentacade.storage.slot.now", return_value=START + timedelta(hours=hours))


def keep(store, match, saved_id=None):
    save = store.save(saved_id)
    save.write(match.record(), match.summary())
    return save.id


def fill(store, numbers):
    """Store these games, five hours apart, with grades and some puzzles."""
    store._database.file.run(lambda db: db.execute("PRAGMA synchronous = OFF"), wait=0)
    for number in numbers:
        match = match_number(number)
        name = match.players[0].name
        with at(5 * number):
            saved_id = keep(store, match)
        if match.finished:
            store.people.add_grade(
                name, match.game.id, Grade(saved_id, 9, number % 10, (number + 1) / 8)
            )
        if number % 4 == 0:
            store.people.add_puzzle(name, saved_id, 1, match.rewound(1).record())


def ninja_run(events=None):
    """Return a winning run's record and summary, or those of its first events."""
    record = catalog.load_record(RELEASES[0] / "ninja.txt")
    record = replace(record, events=record.events[:events])
    return record, catalog.find("ninja").replay(record)


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


@contextmanager
def locked(file, kind="EXCLUSIVE"):
    file.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.execute(f"BEGIN {kind}")
        if kind == "DEFERRED":
            other.execute("SELECT * FROM games").fetchall()
        yield other


def contents(path):
    """Everything in a database, in order, with each game named by its seed and not by its id."""
    queries = {
        "games": "SELECT game, ruleset, finished, played, record FROM games ORDER BY touched",
        "seats": """SELECT seed, name, score, won FROM seats JOIN games ON id = game_id
                    ORDER BY seats.touched, seat""",
        "marks": "SELECT seed, player, value FROM marks JOIN games ON id = game_id ORDER BY 1, 2",
        "grades": """SELECT seed, player, decisions, correct, loss
                     FROM grades JOIN games ON id = game_id ORDER BY 1, 2""",
        "puzzles": """SELECT seed, player, step, solved, misses, puzzles.record
                      FROM puzzles JOIN games ON games.id = game_id ORDER BY 1, 3""",
        "profiles": "SELECT name FROM profiles ORDER BY 1",
        **{name: f"SELECT * FROM {name}" for name in ("boards", "totals", "faces", "days")},
    }
    return {name: sql(path, query) for name, query in queries.items()}
