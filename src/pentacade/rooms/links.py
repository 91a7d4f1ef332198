"""Room codes, and the links that hold them.

The device that opens a room picks its code. So the code is in the address from the first
connection on, and a proxy can send each room to one server without asking any.
"""

import re
import secrets
from dataclasses import dataclass
from urllib.parse import urlsplit

from pentacade.core.errors import BadOption
from pentacade.core.words import quoted

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # With no vowels, no code spells a word.
LENGTH = 6
CODE = re.compile(f"[{LETTERS}]{{{LENGTH}}}")
HALF = f"[{LETTERS}]{{{LENGTH // 2}}}"
TYPED = re.compile(
    rf"(?:(?P<server>[^#\s]*)[#/\s]\s*)??(?:room=)?(?P<first>{HALF})[\s-]?(?P<last>{HALF})",
    re.IGNORECASE | re.ASCII,
)
LONGEST_LINK = 2000  # characters
LAST_SERVER = "room server"  # The key under which a device remembers it.
THIS_COMPUTER = ("127.0.0.1", "localhost", "::1")
EXAMPLE = "http://192.168.1.20:8000/"


@dataclass(frozen=True)
class Link:
    """Where a room is. `server` ends with a slash."""

    server: str
    code: str

    def __str__(self) -> str:
        return f"{self.server}#room={self.code}"

    @property
    def socket(self) -> str:
        return f"ws{self.server.removeprefix('http')}rooms/{self.code}"


def new_link(server: str) -> Link:
    """Pick a code for a new room."""
    return Link(read_server(server), "".join(secrets.choice(LETTERS) for _ in range(LENGTH)))


def read_server(text: str) -> str:
    """Read a server's address, with or without `http://`, or take it from a link."""
    typed = text.strip()
    refusal = BadOption(f"{quoted(typed)} is not a server's address, such as {EXAMPLE}")
    if len(typed) > LONGEST_LINK or not typed.isprintable() or " " in typed:
        raise refusal
    try:
        parts = urlsplit(typed if "://" in typed else f"http://{typed}")
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise refusal
    except ValueError:
        raise refusal from None
    folder = parts.path.removesuffix("index.html").rstrip("/")
    return f"{parts.scheme}://{parts.netloc.lower()}{folder}/"


def read_link(text: str, server: str | None = None) -> Link:
    """Read a room's link, or a bare code for a known server, in any letter case."""
    found = len(text) <= LONGEST_LINK and TYPED.fullmatch(text.strip().strip("<>\"'()., "))
    if not found:
        raise BadOption(
            f"{quoted(text)} names no room. A room's code has {LENGTH} letters and no vowels, "
            f"and its link looks like {Link(EXAMPLE, LETTERS[:LENGTH])}"
        )
    code = (found["first"] + found["last"]).upper()
    if not (known := found["server"] or server):
        raise BadOption(f"Which server is {code} on? Give a whole link: {Link(EXAMPLE, code)}")
    return Link(read_server(known), code)
