"""The one place where people's text files are opened, however they were saved."""

import codecs
import re
from pathlib import Path

from pentacade.core.errors import BadFile

KILOBYTE = 1000
LINE_END = re.compile(r"\r*\n|\r")
CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, kind: str, limit: int) -> str:
    """Read a file of at most `limit` bytes. `kind` names it in messages, as in `deck`."""
    too_large = BadFile(f"{path.name} is too large: a {kind} is at most {limit // KILOBYTE:,} kB.")
    try:
        if path.stat().st_size > limit:
            raise too_large
        with path.open("rb") as file:
            content = file.read(limit + 1)  # A pipe has no size until it is read.
    except FileNotFoundError:
        raise BadFile(f"There is no {kind} at {path}. Check the name.") from None
    except (OSError, ValueError) as error:
        cause = "it is a folder" if path.is_dir() else getattr(error, "strerror", error)
        raise BadFile(f"{path} cannot be read as a {kind}: {cause}.") from None
    if len(content) > limit:
        raise too_large
    return decode(content, kind)


def decode(content: bytes, kind: str) -> str:
    """Decode UTF-8, UTF-16 or Windows-1252, and make every line end a plain newline."""
    for encoding in _likely_encodings(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not CONTROL.search(text):
            return LINE_END.sub("\n", text.replace("\ufeff", "").rstrip("\x1a"))
    raise BadFile(f"This {kind} is not plain text. Save it as text in UTF-8.")


def _likely_encodings(content: bytes) -> tuple[str, ...]:
    for mark, encoding in MARKS:
        if content.startswith(mark):
            return (encoding,)
    if b"\0" in content:  # UTF-16 without its mark: the zeros show which byte comes first.
        return ("utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be",)
    return ("utf-8", "cp1252")
