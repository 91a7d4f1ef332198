"""The built-in stages, and a player's own.

A released file here never changes, because records name it by number and revision. To improve
stage 2, add `2-2.toml` beside `2-1.toml` and raise its entry in `REVISIONS`.
"""

import base64
import zlib
from functools import cache, lru_cache
from pathlib import Path

from pentacade.core.errors import BadFile, BadOption
from pentacade.core.textfile import decode, read_text
from pentacade.core.words import listed, quoted
from pentacade.games.ninja.stagefile.reader import parse_stage
from pentacade.games.ninja.world.stage import Stage

REVISIONS = {1: 2, 2: 2, 3: 2, 4: 1, 5: 1, 6: 1}  # the latest of each stage
STAGE_NUMBERS = tuple(REVISIONS)
SIZE_LIMIT = 250_000  # bytes
PACKED = "packed-"
LONGEST_UNPACKED = 3 * SIZE_LIMIT  # bytes; UTF-8 can be three times as long as Windows-1252


@cache
def built_in(number: int, revision: int | None = None) -> Stage:
    """Return a built-in stage: its latest revision, unless a record asks for another."""
    if revision is None:
        return built_in(number, REVISIONS[number])
    path = Path(__file__).with_name(f"{number}-{revision}.toml")
    return parse_stage(path.read_text(encoding="utf-8"), number, revision)


def load_stage(path: Path) -> Stage:
    """Read a player's own stage."""
    return parse_stage(read_text(path, "stage", SIZE_LIMIT))


def stage_value(stage: Stage) -> str:
    """Write a stage as an option's value: its number, or its whole file packed into one word."""
    return text_value(stage.source) if stage.number is None else str(stage.number)


def text_value(text: str) -> str:
    """Pack a stage file's text, which has not been checked, as an option's value."""
    # Base 32 survives a change of letter case, as the rest of a record does.
    packed = base64.b32encode(zlib.compress(text.encode()))
    return PACKED + packed.decode().rstrip("=").lower()


@lru_cache(maxsize=8)
def stage_of(value: str) -> Stage:
    """Return the stage that an option's value stands for."""
    if value in map(str, STAGE_NUMBERS):
        return built_in(int(value))
    if not value.lower().startswith(PACKED):
        choices = listed([*STAGE_NUMBERS, "a packed stage"], "or")
        raise BadOption(f"Stage must be {choices}, not {quoted(value)}.")
    try:
        return parse_stage(_unpack(value[len(PACKED) :]))
    except BadFile as error:
        raise BadOption(f"The packed stage cannot be used. {error}") from None


def _unpack(word: str) -> str:
    unpacker = zlib.decompressobj()
    try:
        packed = base64.b32decode(word + "=" * (-len(word) % 8), casefold=True)
        content = unpacker.decompress(packed, LONGEST_UNPACKED)
    except (ValueError, zlib.error):
        raise BadFile("It is damaged. Export the run again.") from None
    if not unpacker.eof:
        raise BadFile("It is cut short, or too large. Export the run again.")
    text = decode(content, "stage")
    if len(text) > SIZE_LIMIT:
        raise BadFile(f"It is too large: a stage is at most {SIZE_LIMIT:,} characters.")
    return text
