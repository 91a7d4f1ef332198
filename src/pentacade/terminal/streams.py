"""Standard streams that no name or symbol can break, on any terminal."""

import codecs
import io
import locale
import logging
import sys
import unicodedata
from contextlib import suppress

from pentacade.core.words import printable

STAND_INS = str.maketrans(
    {"’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-", "−": "-", "·": "-", "×": "x"}
    | {"±": "+/-", "→": "->"}
)


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(STAND_INS)
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return "".join(c if c.isascii() else "?" for c in letters), error.end


def plain_text(text: str) -> str:
    """Keep the lines of a text, but nothing else that a terminal would obey."""
    return "\n".join(map(printable, text.split("\n")))


def notify(text: str = "") -> None:
    """Print a notice or an error. `click.echo` would send UTF-8 to an ASCII terminal."""
    print(plain_text(text), file=sys.stderr)


class Notices(logging.Handler):
    """Prints what is logged."""

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):  # Nobody is reading, which must not stop the work.
            notify(self.format(record))


def prepare_streams() -> None:
    """Print what a terminal cannot show as its nearest ASCII, and read any bytes at all."""
    codecs.register_error("nearest", _nearest_ascii)
    # Python writes UTF-8 under the C locale, which is just what a plain terminal cannot show.
    plain_locale = locale.getencoding().upper() in ("ANSI_X3.4-1968", "ASCII", "US-ASCII")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="ascii" if plain_locale else None, errors="nearest")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
