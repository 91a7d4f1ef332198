"""The files that a student's bot takes along, under the names that its code expects."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from pentacade.botfile.belongings import MOST_BYTES, MOST_FILES, Files
from pentacade.core.errors import BadFile
from pentacade.lab.handins.choosing import version_of
from pentacade.lab.handins.code import Code
from pentacade.lab.handins.gathering import Held
from pentacade.lab.handins.tree import DOCUMENTS, MEGABYTE, spellable

UNPORTABLE = re.compile(r'[\x00-\x1f\ud800-\udfff<>:"\\|?*]')  # `C:x` would leave the folder.
LONGEST_NAME = 255  # bytes
DECLARES_AN_ENCODING = re.compile(r"(?:.*\n)?#.*coding[:=]")
NOT_DATA = DOCUMENTS | {".zip", ".ipynb"}


def packed(
    bot: Held, held: Sequence[Held], codes: Mapping[Held, Code]
) -> tuple[Files, str, list[str]]:
    """Return the files, the bot's path among them, and a note on each that it needs and lacks."""
    wanted = {name for code in codes.values() for name in code.wants}
    own = _portable(bot.usual_place.parent / f"{bot.usual_place.stem or 'bot'}.py")
    files, notes = {own: codes[bot].script.text.encode()}, []
    folders, room = set(own.parents), MOST_BYTES - len(files[own])
    places = _places(own.parent, held, wanted)
    for place in sorted(places, key=lambda p: (p.name not in wanted, places[p].file.size, p)):
        each, is_wanted = places[place], place.name in wanted
        is_taken = place in files or place in folders or any(p in files for p in place.parents)
        is_useful = is_wanted or each.file.suffix not in NOT_DATA
        if is_taken or not is_useful:
            continue
        try:
            if each.file.size > room or len(files) >= MOST_FILES:
                limit = f"{MOST_FILES:,} files, of {MOST_BYTES // MEGABYTE} MB in all"
                raise BadFile(f"{place.name} was left out: a bot may bring {limit}.")
            files[place] = _content(each, codes.get(each))
        except BadFile as error:
            notes += [str(error)] * is_wanted
        else:
            room -= len(files[place])
            folders.update(place.parents)
    return tuple((str(place), files[place]) for place in sorted(files)), str(own), notes


def _places(
    home: PurePosixPath, held: Sequence[Held], wanted: set[str]
) -> dict[PurePosixPath, Held]:
    """Put the latest copy of each file under its usual name, and beside the bot if it is wanted."""
    places = {_portable(each.place): each for each in held}
    places |= {_portable(each.usual_place): each for each in sorted(held, key=version_of)}
    # A helper may have been uploaded beside the zip that holds the bot.
    outer = {p.name: each for p, each in places.items() if p.parent in home.parents}
    return {home / name: each for name, each in outer.items() if name in wanted} | places


def _content(held: Held, code: Code | None) -> bytes:
    """Python reads a module as UTF-8, however the student's editor saved it."""
    text = code.script.text if code and code.is_python else ""
    return text.encode() if text and not DECLARES_AN_ENCODING.match(text) else held.file.read()


def _portable(place: PurePosixPath) -> PurePosixPath:
    """Change each part of a path that some system would refuse, or would read as a path."""
    parts = (UNPORTABLE.sub("_", spellable(part)).encode()[-LONGEST_NAME:] for part in place.parts)
    return PurePosixPath(*(part.decode(errors="ignore").rstrip(". ") or "_" for part in parts))
