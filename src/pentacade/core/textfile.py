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
CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
FEWEST_ZEROS = len("Game:pig")  # Our shortest file has this many in UTF-16, so fewer are damage.
END_OF_FILE = "\x1a"  # Old Windows tools leave one.
# `chardet` expects prose: to it a grid of dots is no text, and a title "BMX deck" is a picture.
# Release 1.0.0 opened such files, so the sample that `chardet` sees has its signs as letters.
SIGNS = bytes(range(ord("!"), ord("~") + 1)) + END_OF_FILE.encode()
AS_LETTERS = bytes.maketrans(SIGNS, b"a" * len(SIGNS))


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

    sample = content.translate(AS_LETTERS)
    found = chardet.detect(sample, include_encodings=ENCODINGS, max_bytes=len(sample) or 1)
    if found["encoding"] is None or 0 < content.count(0) < FEWEST_ZEROS:
        raise _not_text(kind, content.decode("ascii", "replace"))
    try:
        text = content.decode(found["encoding"])
    except UnicodeDecodeError:
        raise _not_text(kind) from None
    text = WINDOWS_LINE_END.sub("\n", text.replace("\ufeff", "")).replace("\r", "\n")
    if CONTROL.search(text):
        raise _not_text(kind, text)
    return text.rstrip(END_OF_FILE)


def _not_text(kind: str, text: str = "") -> BadFile:
    control = CONTROL.search(text)
    if control is None:
        return BadFile(f"This {kind} is not plain text. Save it as text in UTF-8.")
    name = "a NUL byte" if control[0] == "\0" else f"the control character {ord(control[0]):#04x}"
    return BadFile(
        f"This {kind} is not plain text: it holds {name}. Remove that, or save it as text.",
        text.count("\n", 0, control.start()) + 1,
    )
