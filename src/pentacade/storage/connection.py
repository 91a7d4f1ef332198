"""Opening an SQLite file at the present layout, and telling real damage from other faults."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from pentacade.storage.schema import MIGRATIONS, PAGE_SIZE

IN_MEMORY = ":memory:"
PRIMARY_CODE = 0xFF  # SQLite's extended error codes keep the plain one in their low byte.
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
# Damage can cause these, but so can a mistaken query.
DOUBTFUL = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH)
WRITE_VERSION = 18  # its place in the header
LAST_VERSION = 0xFFFF  # No release will get past it, so a higher one is a damaged header.


class NewerDatabase(Exception):
    """The file was written by a later release."""


class Damage(sqlite3.DatabaseError):
    """Something is stored that Pentacade never wrote."""


def connect(path: Path | str, wait: float = 0) -> sqlite3.Connection:
    """Open a database, and bring its layout up to date. `wait` is for a lock, in seconds."""
    connection = sqlite3.connect(path, timeout=wait, isolation_level=None)
    try:
        connection.row_factory = sqlite3.Row
        # Otherwise old rows linger in the file, where a salvage would find them.
        connection.execute("PRAGMA secure_delete = ON")
        _migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def copy_in_memory(path: Path) -> sqlite3.Connection:
    """Open a copy of a database that cannot be written, and so cannot be migrated where it is."""
    copy = connect(IN_MEMORY)
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", timeout=0, uri=True)) as file:
            file.execute("BEGIN")
            _version(file)  # Takes the lock, for which a backup would wait without end.
            file.backup(copy)
        _migrate(copy)
    except BaseException:
        copy.close()
        raise
    return copy


@contextmanager
def transaction(connection: sqlite3.Connection, writing: bool = True) -> Iterator[None]:
    """Do all of a block or none of it, while no other copy changes anything."""
    connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    with connection:
        yield


def is_newer(version: int) -> bool:
    """Say whether a database's version is that of a later release."""
    return len(MIGRATIONS) < version <= LAST_VERSION


def code_of(error: Exception) -> int | None:
    """Return SQLite's plain code for an error, if it came from SQLite."""
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return None if code is None else code & PRIMARY_CODE


def cause_of(error: Exception) -> str:
    """Give an error's words, without its number."""
    return str(getattr(error, "strerror", None) or error)


def is_damage(error: Exception, path: Path) -> bool:
    """Say whether an error comes from damage to a file, examining the file if need be."""
    if code_of(error) in DOUBTFUL:
        return not _is_sound(path)
    if code_of(error) == sqlite3.SQLITE_READONLY:
        return _has_bad_write_version(path)
    if code_of(error) is not None:
        return code_of(error) in DAMAGE
    # Python raises the last two itself, on finding stored text that is not UTF-8.
    return isinstance(error, Damage | sqlite3.OperationalError | UnicodeDecodeError)


def examine(connection: sqlite3.Connection) -> None:
    """Read a whole database, and raise `Damage` if its pages, indexes or tables are wrong."""
    with transaction(connection, writing=False), closing(sqlite3.connect(IN_MEMORY)) as model:
        _apply(model, MIGRATIONS[: _version(connection)])
        expected, found = _layout(model), _layout(connection)
        verdict = connection.execute("PRAGMA integrity_check(1)").fetchone()[0]
    if verdict != "ok" or not expected <= found or (found and not expected):
        raise Damage


def _is_sound(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as connection:
            examine(connection)
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        return code_of(error) not in (None, *DAMAGE, *DOUBTFUL)
    except NewerDatabase:
        pass
    return True


def _has_bad_write_version(path: Path) -> bool:
    """SQLite takes a bad byte here for a later format, and then only reads the file."""
    with path.open("rb") as file:
        file.seek(WRITE_VERSION)
        return file.read(1) > b"\2"


def _layout(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    query = """SELECT part.name, field.name
               FROM sqlite_master AS part, pragma_table_info(part.name) AS field
               WHERE part.type = 'table'"""
    return set(map(tuple, connection.execute(query).fetchall()))


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if is_newer(version):
        raise NewerDatabase
    if not 0 <= version <= len(MIGRATIONS):
        raise Damage
    return version


def _migrate(connection: sqlite3.Connection) -> None:
    version = _version(connection)
    if version == len(MIGRATIONS):
        return
    if version:
        examine(connection)  # A damaged file must be kept as it was found.
    connection.execute(f"PRAGMA page_size = {PAGE_SIZE}")
    with transaction(connection):
        # Asked again under the lock, since another copy may have just done the work.
        _apply(connection, MIGRATIONS[_version(connection) :])
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _apply(connection: sqlite3.Connection, migrations: Sequence[str]) -> None:
    connection.create_function("casefold", 1, lambda name: str(name).casefold())
    for migration in migrations:
        for statement in migration.split(";"):
            connection.execute(statement)
