"""The one place where people's text files are opened, however they were saved."""

import os
import re
from pathlib import Path

from pentacade.core.errors import BadFile
from pentacade.core.words import printable, shortened

KILOBYTE = 1000
LONGEST_SHOWN = 300  # characters of a path
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
WINDOWS_LINE_END = re.compile(r"(?<!\r)\r++\n")  # Each careless conversion adds a \r.
CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
WORD = re.compile(r"[!-~]{2}")  # Each kind of file needs some ASCII, such as `Game:`.
END_OF_FILE = "\x1a"  # Old Windows tools leave one.


def typed_path(text: str) -> Path:
    """Read a path that may start with `~`. `Path.expanduser` fails on an unknown user."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def read_text(path: Path, kind: str, limit: int) -> str:
    """Read a text file, as `read_bytes` does any file."""
    return decode(read_bytes(path, kind, limit), kind)


def read_bytes(path: Path, kind: str, limit: int) -> bytes:
    """Read a file of at most `limit` bytes. `kind` names it in messages, as in `deck`."""
    shown = printable(shortened(str(path), LONGEST_SHOWN))
    too_large = BadFile(f"{shown} is too large: a {kind} is at most {limit // KILOBYTE:,} kB.")
    try:
        if path.is_dir():
            raise BadFile(f"{shown} cannot be read as a {kind}: it is a folder.")
        if path.stat().st_size > limit:
            raise too_large
        with path.open("rb") as file:
            content = file.read(limit + 1)  # A pipe has no size until it is read.
    except FileNotFoundError:
        raise BadFile(f"There is no {kind} at {shown}. Check the name.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise BadFile(f"{shown} cannot be read as a {kind}: {cause}.") from None
    if len(content) > limit:
        raise too_large
    return content


def decode(content: bytes, kind: str) -> str:
    """Decode UTF-8, UTF-16, UTF-32 or Windows-1252, and make every line end a plain newline."""
    import chardet  # It takes longer to load than the rest of a command.

    found = chardet.detect(content, include_encodings=ENCODINGS, max_bytes=len(content) or 1)
    if found["encoding"] is None:
        raise _not_text(kind, content, found["mime_type"])
    try:
        text = content.decode(found["encoding"]).replace("\ufeff", "").rstrip(END_OF_FILE)
    except UnicodeDecodeError:
        raise _not_text(kind, content) from None
    text = WINDOWS_LINE_END.sub("\n", text).replace("\r", "\n")
    if CONTROL.search(text):
        raise _not_text(kind, text.encode())
    if 0 in content and text.strip() and not WORD.search(text):
        raise _not_text(kind, content)  # A NUL byte has made a short file look like UTF-16.
    return text


def _not_text(kind: str, content: bytes, media_type: str | None = None) -> BadFile:
    """Name the first byte that is no text, or else the type of file that it was taken for."""
    text = content.decode("ascii", "replace")
    if control := CONTROL.search(text):
        code = ord(control[0])
        name = f"the control character {code:#04x}" if code else "a NUL byte"
        return BadFile(
            f"This {kind} is not plain text: it holds {name}. Remove that, or save it as UTF-8.",
            text.count("\n", 0, control.start()) + 1,
        )
    if media_type:
        return BadFile(
            f"This {kind} is not plain text: it begins like a file of type {media_type}. "
            "If it is text, put an empty line first."
        )
    return BadFile(f"This {kind} is not plain text. Save it as text in UTF-8.")
