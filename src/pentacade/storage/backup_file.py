"""A backup's bytes: lines of JSON, packed with gzip, whose checksum shows any cut or change.

The first line names the format. Each other line is one entry, with a `kind`. To store something
new, add a kind or a field and raise `FORMAT`, so that older releases refuse the file whole.
"""

import gzip
import json
import zlib
from collections.abc import Iterator
from dataclasses import asdict
from io import BytesIO
from typing import Any

from pentacade.core.errors import BadFile
from pentacade.core.people import Person
from pentacade.storage import values
from pentacade.storage.archive import (
    LARGEST_ID,
    Archive,
    KeptGame,
    KeptGrade,
    KeptPuzzle,
    Sighting,
)
from pentacade.storage.connection import is_newer
from pentacade.storage.cups import cup_fields, read_cup
from pentacade.storage.profiles import read_look
from pentacade.storage.salvage import salvage
from pentacade.storage.stages import read_stage, stage_fields

FORMAT = 2
MEGABYTE = 1_000_000
SIZE_LIMIT = 200 * MEGABYTE  # of a file, and of a backup once unpacked
ENTRY_LIMIT = 5 * MEGABYTE
MOST_ENTRIES = 200_000

GZIP, SQLITE = b"\x1f\x8b", b"SQLite format 3\0"
OPENING = b'{"pentacade": "backup"'
DATABASE_VERSION = slice(60, 64)
OWN_TABLE = b"CREATE TABLE puzzles"


def pack(archive: Archive) -> bytes:
    """Write a backup."""
    entries = [
        {"pentacade": "backup", "format": FORMAT},
        *(
            {"kind": "profile", **({"name": who} if isinstance(who, str) else asdict(who))}
            for who in archive.profiles
        ),
        *(
            {"kind": "game", **asdict(game), "played": game.played.isoformat()}
            for game in archive.games
        ),
        *({"kind": "cup", **cup_fields(cup)} for cup in archive.cups),
        *({"kind": "sighting", **asdict(sighting)} for sighting in archive.sightings),
        *({"kind": "stage", **stage_fields(stage)} for stage in archive.stages),
    ]
    lines = "".join(json.dumps(entry) + "\n" for entry in entries).encode()
    if len(lines) > SIZE_LIMIT or len(entries) > MOST_ENTRIES:
        raise BadFile("There are too many games for one backup. Copy pentacade.db instead.")
    return gzip.compress(lines, compresslevel=6, mtime=0)


def is_backup(start: bytes) -> bool:
    """Say whether a file that starts so was written as a backup."""
    try:
        return zlib.decompressobj(wbits=31).decompress(start, len(OPENING)) == OPENING
    except zlib.error:
        return False


def unpack(content: bytes, name: str) -> Archive:
    """Read a backup, or all that is readable in a database. `name` is the file's, for messages."""
    if len(content) > SIZE_LIMIT:
        raise _too_large(name)
    if not content:
        raise BadFile(f"{name} is empty. Copy the backup again.")
    if content.startswith(OPENING):
        raise BadFile(f"{name} has been unpacked. Restore the file as it was, or gzip it again.")
    if not content.startswith(GZIP):
        return _read_database(content, name)
    try:
        return _read_backup(_lines(content, name), name)
    except EOFError:
        raise BadFile(f"{name} is cut off: its end is missing. Copy it again.") from None
    except (OSError, zlib.error, ValueError, TypeError, KeyError, RecursionError):
        raise BadFile(f"{name} is damaged: it has changed since it was written.") from None


def _read_database(content: bytes, name: str) -> Archive:
    has_own_table = OWN_TABLE in content
    has_header = content.startswith(SQLITE)
    if has_header and has_own_table and is_newer(int.from_bytes(content[DATABASE_VERSION])):
        raise _newer(name)
    archive = salvage(content)
    if not (archive.games or archive.stages or (has_header and has_own_table)):
        raise _foreign(name)
    return archive


def _lines(content: bytes, name: str) -> Iterator[bytes]:
    with gzip.open(BytesIO(content)) as file:
        for _ in range(MOST_ENTRIES + 1):
            line = file.readline(ENTRY_LIMIT + 1)
            if not line:
                return
            if len(line) > ENTRY_LIMIT or file.tell() > SIZE_LIMIT:
                break
            yield line
    raise _too_large(name)


def _read_backup(lines: Iterator[bytes], name: str) -> Archive:
    first = next(lines, b"")
    if not first.startswith(OPENING):
        raise _foreign(name)
    if values.count(json.loads(first)["format"], "format", least=1) > FORMAT:
        raise _newer(name)
    profiles, games, cups, sightings, stages = [], [], [], [], []
    for line in lines:
        match json.loads(line):
            case {"kind": "profile", **fields}:
                profiles.append(_person(fields))
            case {"kind": "game", **fields}:
                games.append(_game(fields))
            case {"kind": "cup", **fields}:
                cups.append(read_cup(fields))
            case {"kind": "sighting", **fields}:
                sightings.append(Sighting.read(fields))
            case {"kind": "stage", **fields}:
                stages.append(read_stage(fields))
            case _:
                raise ValueError("unknown entry")
    return Archive(profiles, games, cups, sightings, stages)


def _person(fields: Any) -> Person | str:
    name = values.name(fields["name"])
    if len(fields) == 1:
        return name
    return Person(name, *read_look(fields), values.settings(fields["settings"]))


def _game(fields: Any) -> KeptGame:
    return KeptGame(
        None if fields["id"] is None else values.count(fields["id"], "id", 1, LARGEST_ID),
        values.text(fields["revision"], "revision"),
        values.moment(fields["played"]),
        values.words(fields["record"], "record"),
        [KeptGrade.read(grade) for grade in fields["grades"]],
        [KeptPuzzle.read(puzzle) for puzzle in fields["puzzles"]],
    )


def _too_large(name: str) -> BadFile:
    return BadFile(
        f"{name} is too large: a backup unpacks to at most {SIZE_LIMIT // MEGABYTE} MB, in at "
        f"most {MOST_ENTRIES:,} entries of up to {ENTRY_LIMIT // MEGABYTE} MB."
    )


def _newer(name: str) -> BadFile:
    return BadFile(f"{name} comes from a newer Pentacade. Update to restore it.")


def _foreign(name: str) -> BadFile:
    return BadFile(f"{name} is not a Pentacade backup, nor a database with any of its games.")
