"""Finding a table's rows in the bytes of an SQLite file, with no help from its structure.

SQLite reaches a row through the header, the schema and a tree of pages, so one bad page can hide
every row. Its own recovery tool is not part of Python. But each row starts with a list of its
values' types and sizes, and that can be searched for. See https://sqlite.org/fileformat2.html.
"""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from pentacade.storage.schema import PAGE_SIZE

Value: TypeAlias = int | float | str | bytes | None

MORE = 0x80  # In a varint, this bit says that another byte follows.
LONGEST_VARINT = 4  # bytes, which is enough for any size or id here
POINTER = 4  # bytes in a page's number
NULL, FLOAT, ZERO, ONE, FIRST_SIZED = 0, 7, 8, 9, 12  # types; those between 0 and 7 are integers
FIXED_SIZES = (0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0)
MOST_READINGS = 4  # Times over that a search may read the file, in case rows are made to overlap.

_ODD = re.escape(bytes(range(1, MORE, 2)))
_TEXT = rb"(?:[\x80-\xff]{1,3}|(?=[\x0d-\x7f]))[" + _ODD + rb"]"
PATTERNS = {
    "id": rb"\x00",  # The column that is the row's id is stored as a null.
    "integer": rb"[\x01-\x06\x08\x09]",
    "number": rb"[\x01-\x09]",
    "text": _TEXT,
    "any": rb"[\x80-\xff]{0,3}[\x00-\x7f]",
}


@dataclass(frozen=True)
class Shape:
    """A table's columns in stored order, each with a key of `PATTERNS`."""

    columns: dict[str, str]
    has_rowid: bool = True

    @property
    def pattern(self) -> re.Pattern[bytes]:
        shortest = len(self.columns) + 1
        length = re.escape(bytes(range(shortest, shortest + 2 * LONGEST_VARINT)))
        types = b"".join(PATTERNS[kind] for kind in self.columns.values())
        return re.compile(b"[" + length + b"](?=(" + types + b"))")


@dataclass(frozen=True)
class Found:
    """A row. Bytes of its text that are not UTF-8 have become U+FFFD."""

    values: dict[str, Value]
    rowid: int | None
    is_framed: bool
    """Whether its size stands before it. If not, that is damaged, or this is no row at all."""


def carve(content: bytes, shape: Shape) -> Iterator[Found]:
    """Find whatever has a table's shape, in the order of the file."""
    page_size, allowance = _page_size(content), MOST_READINGS * len(content)
    for header in shape.pattern.finditer(content):
        start, length = header.start(), header[0][0]
        if length != 1 + len(header[1]):
            continue
        types = list(_varints(header[1]))
        size = length + sum(map(_size, types))
        is_framed, rowid = _frame(content, start, size, shape.has_rowid)
        payload = _payload(content, start, size, page_size, shape.has_rowid)
        if (allowance := allowance - len(payload)) < 0:
            return
        if len(payload) == size:
            row = dict(zip(shape.columns, _values(payload[length:], types), strict=True))
            yield Found(row, rowid, is_framed)


def _page_size(content: bytes) -> int:
    """Believe the header only if it agrees with the file's length."""
    size, pages = int.from_bytes(content[16:18]), int.from_bytes(content[28:32])
    return size if size >= 512 and size * pages == len(content) else PAGE_SIZE


def _frame(content: bytes, start: int, size: int, has_rowid: bool) -> tuple[bool, int | None]:
    """Read what stands before a row: its size, and then its id if it has one."""
    if not has_rowid:
        return content.endswith(_varint(size), 0, start), None
    for length in range(1, min(start, LONGEST_VARINT) + 1):
        written = content[start - length : start]
        rowid = next(_varints(written), 0)
        if _varint(rowid) == written and content.endswith(_varint(size), 0, start - length):
            return True, rowid
    return False, None


def _payload(content: bytes, start: int, size: int, page_size: int, has_rowid: bool) -> bytes:
    """Join a row's first part to the pages that it overflows into, as far as they can be found."""
    most = page_size - 35 if has_rowid else (page_size - 12) * 64 // 255 - 23
    if size <= most:
        return content[start : start + size]
    least, room = (page_size - 12) * 32 // 255 - 23, page_size - POINTER
    local = least + (size - least) % room
    pointer = start + (local if local <= most else least)
    payload, seen = bytearray(content[start:pointer]), {0}
    while len(payload) < size:
        page = int.from_bytes(content[pointer : pointer + POINTER])
        if page in seen:
            break
        seen.add(page)
        pointer = (page - 1) * page_size
        payload += content[pointer + POINTER : pointer + page_size]
    return bytes(payload[:size])


def _values(body: bytes, types: list[int]) -> Iterator[Value]:
    end = 0
    for kind in types:
        stored = body[end : (end := end + _size(kind))]
        if kind >= FIRST_SIZED:
            yield stored.decode(errors="replace") if kind % 2 else stored
        elif kind == FLOAT:
            yield struct.unpack(">d", stored)[0]
        elif kind in (ZERO, ONE):
            yield kind - ZERO
        else:
            yield int.from_bytes(stored, signed=True) if NULL < kind < FLOAT else None


def _size(kind: int) -> int:
    return FIXED_SIZES[kind] if kind < FIRST_SIZED else (kind - FIRST_SIZED) // 2


def _varints(written: bytes) -> Iterator[int]:
    number = 0
    for byte in written:
        number = number * MORE + byte % MORE
        if byte < MORE:
            yield number
            number = 0


def _varint(number: int) -> bytes:
    written = [number % MORE]
    while number := number // MORE:
        written.append(number % MORE + MORE)
    return bytes(reversed(written))
