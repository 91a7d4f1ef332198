"""Making a backup and restoring one, in the same words for every front end."""

import os
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from pentacade.core.errors import BadFile
from pentacade.core.folders import replace_file
from pentacade.core.textfile import read_bytes
from pentacade.core.words import listed, plural, printable
from pentacade.storage import Store, backup_file
from pentacade.storage.merging import Merge, Merged

SUFFIX = ".pentacade"
SUFFIXES = (SUFFIX, ".db")
START = 4096  # bytes that are enough to recognise a file


@dataclass(frozen=True)
class Backup:
    """A backup that is ready to be put somewhere."""

    content: bytes
    games: int
    profiles: int
    stages: int

    @property
    def holds(self) -> str:
        stages = [plural(self.stages, "stage")] if self.stages else []
        return listed([plural(self.games, "game"), *stages, plural(self.profiles, "profile")])


def make_backup(store: Store) -> Backup:
    """Pack everyone's games, grades, puzzles and stages."""
    archive = store.archive()
    counts = map(len, (archive.games, archive.profiles, archive.stages))
    return Backup(backup_file.pack(archive), *counts)


def backup_name(day: date) -> str:
    """Suggest a file's name."""
    return f"backup-{day}{SUFFIX}"


def write_backup(store: Store, path: Path) -> Backup:
    """Write a backup in one step. The only file that it replaces is an earlier backup."""
    backup, target = make_backup(store), Path(os.path.realpath(path))
    shown = printable(str(path))
    if str(target).startswith(str(store.path)):
        raise BadFile(f"{shown} is where Pentacade keeps the games themselves. Pick another name.")
    try:
        if target.is_dir():
            example = printable(str(path / backup_name(date.today())))
            raise BadFile(f"{shown} is a folder. Name a file, such as {example}.")
        if target.exists() and not _is_replaceable(target):
            raise BadFile(f"{shown} exists, and is not a Pentacade backup. Pick another name.")
        replace_file(target, backup.content)
    except OSError as error:
        raise BadFile(f"{shown} cannot be written: {error.strerror}.") from None
    return backup


def is_restorable(path: Path) -> bool:
    """Say whether a file is meant for restoring, rather than for playing."""
    try:
        start = _start_of(path) or b""
    except (OSError, ValueError):
        return False
    return path.suffix.lower() in SUFFIXES or start.startswith(
        (backup_file.GZIP, backup_file.SQLITE)
    )


def open_backup(content: bytes, name: str) -> Merge:
    """Read a backup or a database, ready for `Store.merge`, or raise `BadFile` with the cause."""
    return Merge(backup_file.unpack(content, printable(name)))


def load_backup(path: Path) -> Merge:
    """Read a file, as `open_backup` does its bytes."""
    return open_backup(read_bytes(path, "backup", backup_file.SIZE_LIMIT), path.name)


def restored(merged: Merged) -> list[str]:
    """Say what a restore did, in a few sentences."""
    stages = merged.stages
    sentences = [f"Added {_counted(merged.added, stages['added']) or plural(0, 'game')}."]
    if updated := _counted(merged.updated, stages["updated"]):
        sentences.append(f"Brought {updated} up to date.")
    if known := _counted(merged.known, stages["known"]):
        sentences.append(f"Skipped {known} that you already have.")
    if merged.damaged:
        sentences.append(merged.losses)
    if merged.without_bots:
        games = plural(merged.without_bots, "unfinished game")
        sentences.append(f"In {games}, the expert computer takes the place of a bot file.")
    return sentences


def _counted(games: int, stages: int) -> str:
    return " and ".join(plural(n, noun) for n, noun in ((games, "game"), (stages, "stage")) if n)


def _is_replaceable(path: Path) -> bool:
    start = _start_of(path)
    return start is not None and (not start or backup_file.is_backup(start))


def _start_of(path: Path) -> bytes | None:
    """Return None for a folder, a pipe or a device."""
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return file.read(START)
