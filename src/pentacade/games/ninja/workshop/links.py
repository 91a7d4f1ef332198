"""A link that carries a whole stage, with its maker's name and winning run.

All of it lies in the fragment, which a browser sends to no server. It is in base 32, since mail
and chat programs leave letters and digits alone, and anything else in it can then be ignored.
"""

import base64
import json
import re
import zlib
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import unquote

from pentacade.core.errors import BadFile
from pentacade.core.players import tidy_name
from pentacade.core.textfile import decode
from pentacade.games.ninja.stages import SIZE_LIMIT
from pentacade.games.ninja.workshop.ghosts import Ghost

VERSION = 1
NO_SITE = "pentacade:"  # in place of an address; such a link is pasted into the arcade
LONGEST_LINK = 2_000_000  # characters, which is about all that Chromium takes
LONGEST_UNPACKED = 2_000_000  # bytes
MOST_ENCODINGS = 3  # times that a link may have been percent-encoded on its way
START = re.compile(r"stage=(?:3d)?([0-9]{1,4})[-\u2010-\u2015]")  # A mail's source has =3D for =.
NOT_BASE_32 = re.compile("[^a-z2-7]")

AGAIN = "Ask for it again, or for the stage's file."
CUT_OFF = f"This link is cut off: its end is missing. {AGAIN}"
DAMAGED = f"This link is damaged: some of it has changed or is missing. {AGAIN}"
TOO_LARGE = "This link holds more than a stage may."
NO_STAGE = "That is no link to a stage. Such a link has #stage= in it."


@dataclass(frozen=True)
class Parcel:
    """What a link carries. Whether the stage is sound and the ghost wins is yet to be seen."""

    text: str
    maker: str = ""
    ghost: Ghost | None = None
    ghost_fault: str = ""  # why a run that was sent could not be read


def write_link(parcel: Parcel, site: str | None) -> str:
    """Make the link, or raise `BadFile` if nobody could open it."""
    run = parcel.ghost and parcel.ghost.fields()
    fields = {"stage": parcel.text, "maker": parcel.maker, "run": run}
    content = json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()
    word = base64.b32encode(zlib.compress(content, 9)).decode().rstrip("=").lower()
    link = f"{site or NO_SITE}#stage={VERSION}-{word}"
    if len(content) > LONGEST_UNPACKED or len(link) > LONGEST_LINK:
        raise BadFile("The stage and its run are too large for a link. Send the stage's file.")
    return link


def read_link(pasted: str) -> Parcel:
    """Find a link in some text, and unpack it, or raise `BadFile` with the cause."""
    if len(pasted) > LONGEST_LINK:
        raise BadFile(TOO_LARGE)
    for _ in range(MOST_ENCODINGS):
        pasted = unquote(pasted)
    joined = re.sub(r"[\s>]", "", pasted).lower()  # A reply quotes each line with >.
    found = START.search(joined)
    if found is None:
        raise BadFile(CUT_OFF if re.search("#stage=?[0-9]*$", joined) else NO_STAGE)
    if int(found[1]) > VERSION:
        raise BadFile("This link comes from a newer Pentacade. Update to open it.")
    return _parcel(_unpack(NOT_BASE_32.sub("", joined[found.end() :])))


def _unpack(word: str) -> bytes:
    """Any words after the link do no harm, since zlib knows its own end and checks its own sum."""
    packed = base64.b32decode(word + "a" * (-len(word) % 8), casefold=True)[: len(word) * 5 // 8]
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(packed, LONGEST_UNPACKED + 1)
    except zlib.error:
        raise BadFile(DAMAGED) from None
    if len(content) > LONGEST_UNPACKED:
        raise BadFile(TOO_LARGE)
    if not unpacker.eof:
        raise BadFile(CUT_OFF)
    return content


def _parcel(content: bytes) -> Parcel:
    with suppress(ValueError, RecursionError):
        match json.loads(content):
            case {"stage": str(text), "maker": str(maker), "run": run}:
                if len(text) > SIZE_LIMIT:
                    raise BadFile(TOO_LARGE)
                text, maker = decode(text.encode(), "stage"), tidy_name(maker)
                try:
                    return Parcel(text, maker, None if run is None else Ghost.read(run))
                except BadFile as fault:
                    return Parcel(text, maker, ghost_fault=str(fault))
    raise BadFile(DAMAGED)
