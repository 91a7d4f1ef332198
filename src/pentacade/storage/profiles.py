"""The table of people. SQLite ignores case in ASCII only, so each name is also kept folded."""

import json
from contextlib import suppress
from sqlite3 import Connection

from pentacade.core.people import LOOKS, Person, free_look
from pentacade.core.stored_json import read_json
from pentacade.storage import values
from pentacade.storage.values import Row

MOST_LOOKS = 1000  # Far more faces or colours than any release will have.


def spelling(db: Connection, name: str) -> str:
    """Return a name in a spelling under which SQLite finds all of that person's rows."""
    row = _row(db, name)
    return name if row is None or row["is_alike"] else str(row["name"])


def find_person(db: Connection, name: str) -> Person | None:
    """Look someone up, in any letter case."""
    row = _row(db, name)
    return None if row is None else read_person(row)


def _row(db: Connection, name: str) -> Row:
    # The first release kept Zoë and ZOË apart, so both may be here until they are merged.
    query = """SELECT *, name = ? AS is_alike FROM profiles WHERE folded = ?
               ORDER BY is_alike DESC LIMIT 1"""
    return db.execute(query, (name, name.casefold())).fetchone()


def latest_looks(db: Connection) -> list[tuple[int, int]]:
    """List the looks that a newcomer's should differ from."""
    rows = db.execute("SELECT * FROM profiles ORDER BY rowid DESC LIMIT ?", (LOOKS * LOOKS - 1,))
    return [(person.face, person.colour) for person in map(read_person, rows.fetchall())]


def admit(db: Connection, name: str) -> str:
    """Add a person unless they are here already. Return their `spelling`."""
    if _row(db, name) is None:
        add_person(db, Person(name, *free_look(latest_looks(db))))
    return spelling(db, name)


def add_person(db: Connection, person: Person) -> None:
    """Store someone, in place of anyone whom SQLite takes to have the same name."""
    db.execute(
        """INSERT INTO profiles VALUES (?, ?, ?, ?, ?) ON CONFLICT (name) DO UPDATE SET
           face = excluded.face, colour = excluded.colour, settings = excluded.settings""",
        (
            *(person.name, person.name.casefold(), person.face, person.colour),
            json.dumps(dict(person.settings)),
        ),
    )


def read_person(row: Row) -> Person:
    """Read a row. A look or settings that are damaged are not worth a notice."""
    face, colour, settings = 0, 0, {}
    with suppress(ValueError):
        face, colour = read_look(row)
    with suppress(ValueError):
        settings = values.settings(read_json(str(row["settings"])))
    return Person(row["name"], face, colour, settings)


def read_look(row: Row) -> tuple[int, int]:
    """Check a face and a colour."""
    return (
        values.count(row["face"], "face", most=MOST_LOOKS),
        values.count(row["colour"], "colour", most=MOST_LOOKS),
    )
