"""Files and folders, the same whether they are on a disk or in an archive, and read on demand."""

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import TypeAlias

from pentacade.core.errors import BadFile
from pentacade.core.textfile import read_bytes

MEGABYTE = 1_000_000
STUDENT_BYTES = 100 * MEGABYTE
CLUTTER = {"__macosx", "__pycache__", "node_modules", "site-packages", "thumbs.db", "desktop.ini"}
DOCUMENTS = {
    *(".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".pptx", ".gdoc"),
    *(".png", ".jpg", ".jpeg", ".heic", ".gif", ".mp4", ".mov", ".webm"),
}
OTHER_ARCHIVES = {".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2"}
NOT_WORK = ({"pyvenv.cfg"}, {"conda-meta"}, {"grades.csv", "class.html", "feedback"})
"""What marks a folder as a Python environment, or as the results of an earlier grading."""


@dataclass(frozen=True)
class File:
    """A file. `read` raises `BadFile` with the reason if it cannot be read."""

    name: str
    size: int
    modified: float
    read: Callable[[], bytes]
    path: Path | None = None
    """Where it is, unless that is in an archive."""
    is_link: bool = False

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()


@dataclass(frozen=True)
class Folder:
    """A folder. `items` raises `BadFile` with the reason if it cannot be listed."""

    name: str
    items: Callable[[], Sequence["Item"]]
    is_link: bool = False


Item: TypeAlias = File | Folder


def on_disk(path: Path) -> Item:
    """Describe a file or a folder, without reading it."""
    is_link = os.path.islink(path)  # noqa: PTH114 - Before Python 3.14, `Path` may raise here.
    if os.path.isdir(path):  # noqa: PTH112
        return Folder(path.name, partial(_listing, path), is_link)
    if not os.path.isfile(path):  # noqa: PTH113 - Reading a pipe would wait for ever.
        return unreadable(path.name, "it is not an ordinary file")
    stat, read = path.stat(), partial(read_bytes, path, "file", STUDENT_BYTES)
    return File(path.name, stat.st_size, stat.st_mtime, read, path, is_link)


def unreadable(name: str, reason: str) -> File:
    """Stand in for a file that must not be read, so that its owner is still told why."""

    def refuse() -> bytes:
        raise BadFile(f"{name} cannot be read: {reason}.")

    return File(name, 0, 0, refuse)


def tidied(items: Iterable[Item]) -> list[Item]:
    """Put items in order, without those that editors and systems leave about."""
    kept = (i for i in items if not i.name.startswith(".") and i.name.lower() not in CLUTTER)
    return sorted(kept, key=lambda item: item.name)


def peek(folder: Folder) -> Sequence[Item]:
    """List a folder, or nothing if it cannot be listed. Reading it properly will say why."""
    try:
        return folder.items()
    except BadFile:
        return []


def is_work(items: Iterable[Item]) -> bool:
    """Say whether a folder with these items could hold a student's own work."""
    names = {item.name for item in items}
    return not any(marks <= names for marks in NOT_WORK)


def spellable(name: str) -> str:
    """Put a question mark for each character that this system's file names cannot hold."""
    encoding = sys.getfilesystemencoding()
    return name.encode(encoding, "replace").decode(encoding)


def _listing(folder: Path) -> list[Item]:
    try:
        return [on_disk(path) for path in folder.iterdir()]
    except OSError as error:
        raise BadFile(f"{folder.name} cannot be opened: {error.strerror}.") from None
