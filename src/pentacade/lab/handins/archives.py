"""A zip as a folder. Nothing is unpacked to the disk, so no name in it can reach a real file."""

import io
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from functools import partial
from itertools import groupby
from typing import IO, TypeAlias
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pentacade.core.errors import BadFile
from pentacade.lab.handins.tree import MEGABYTE, STUDENT_BYTES, File, Folder, Item, unreadable

Member: TypeAlias = tuple[Sequence[str], ZipInfo]
"""What is left of a member's path, and the member."""

ARCHIVE_FILES = 100_000
ARCHIVE_BYTES = 10_000 * MEGABYTE  # unpacked
INDEX_BYTES = 20 * MEGABYTE  # The list of that many files, at 200 bytes each.
SEPARATOR = re.compile(r"[/\\]")  # Some Windows tools write backslashes.
ESCAPE = re.compile(r"^[/\\]|^[A-Za-z]:[/\\]|(?:^|[/\\])\.\.(?:[/\\]|$)")
ENCRYPTED = 0x1
DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError, OverflowError)


class Guarded(io.BufferedReader):
    """`ZipFile` reads an archive's whole index at once, so a long one is refused by that read."""

    indexing = True

    def read(self, size: int | None = -1, /) -> bytes:
        if self.indexing and (size or 0) > INDEX_BYTES:
            raise TooManyFiles
        return super().read(size)


class TooManyFiles(Exception):
    """An archive's index is past the limit."""


def is_zip(item: Item) -> bool:
    """Say whether an item is named as a zip."""
    return isinstance(item, File) and item.suffix == ".zip"


@contextmanager
def opened(file: File) -> Iterator[Folder]:
    """Open a zip, or raise `BadFile`. Its members can be read until the block is left."""
    with _stream(file) as stream:
        try:
            archive = _indexed(stream)
        except TooManyFiles:
            reason = f"it holds more than {ARCHIVE_FILES:,} files"
            raise BadFile(f"{file.name} was refused: {reason}.") from None
        except DAMAGE:
            raise BadFile(f"{file.name} is damaged, or is not a zip.") from None
        stream.indexing = False
        if sum(member.file_size for member in archive.infolist()) > ARCHIVE_BYTES:
            reason = f"it unpacks to more than {ARCHIVE_BYTES // MEGABYTE:,} MB"
            raise BadFile(f"{file.name} was refused: {reason}.")
        members = [(_path_of(member), member) for member in archive.infolist()]
        members.sort(key=lambda member: member[0])
        yield Folder(file.name[: -len(".zip")], partial(_items, archive, members))


def _stream(file: File) -> Guarded:
    try:
        raw: IO[bytes] = file.path.open("rb", 0) if file.path else io.BytesIO(file.read())
    except OSError as error:
        raise BadFile(f"{file.name} cannot be read: {error.strerror}.") from None
    return Guarded(raw)  # type: ignore[arg-type]


def _indexed(stream: Guarded) -> ZipFile:
    try:
        archive = ZipFile(stream, metadata_encoding="utf-8")  # macOS writes it, and does not say.
    except UnicodeDecodeError:
        archive = ZipFile(stream)
    if len(archive.infolist()) > ARCHIVE_FILES:
        raise TooManyFiles
    return archive


def _path_of(member: ZipInfo) -> list[str]:
    """Split a member's name. That of a folder ends with an empty part."""
    *folders, name = SEPARATOR.split(member.filename)
    folders = [part for part in folders if part not in ("", ".", "..") and not part.endswith(":")]
    return [*folders, name]


def _items(archive: ZipFile, members: Sequence[Member]) -> list[Item]:
    items: list[Item] = []
    named = (member for member in members if member[0][0])
    for (name, is_file), group in groupby(named, key=lambda m: (m[0][0], len(m[0]) == 1)):
        inside = [(path[1:], member) for path, member in group]
        if is_file:
            items.append(_file(archive, name, inside[-1][1]))  # A later copy replaces an earlier.
        else:
            items.append(Folder(name, partial(_items, archive, inside)))
    return items


def _file(archive: ZipFile, name: str, member: ZipInfo) -> File:
    if ESCAPE.search(member.filename):
        return unreadable(name, "its path leads out of the archive")
    if member.flag_bits & ENCRYPTED:
        return unreadable(name, "it needs a password")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # Others unpack without a bound.
        return unreadable(name, "it is packed by another method than Deflate")
    return File(name, member.file_size, _modified(member), partial(_read, archive, name, member))


def _modified(member: ZipInfo) -> float:
    """Count seconds from 1970. A zip may hold a date that no calendar has."""
    year, month, day, hour, minute, second = member.date_time
    days = (date(year, min(max(month, 1), 12), 1) - date(1970, 1, 1)).days + day - 1
    return ((days * 24 + hour) * 60 + minute) * 60 + second


def _read(archive: ZipFile, name: str, member: ZipInfo) -> bytes:
    if member.file_size > STUDENT_BYTES:
        raise BadFile(f"{name} was refused: it is over {STUDENT_BYTES // MEGABYTE} MB.")
    try:
        with archive.open(member) as stream:
            return stream.read(member.file_size)  # The size that was checked, even if it lies.
    except DAMAGE:
        raise BadFile(f"{name} cannot be read: the archive is damaged there.") from None
