"""Dividing a download among the students."""

import logging
import os
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from pentacade.core.errors import BadFile
from pentacade.core.words import listed, plural, printable, shortened
from pentacade.lab.handins import site_names
from pentacade.lab.handins.archives import is_zip, opened
from pentacade.lab.handins.code import code_of, usual_name
from pentacade.lab.handins.site_names import Claim, Owner
from pentacade.lab.handins.tree import (
    DOCUMENTS,
    OTHER_ARCHIVES,
    File,
    Folder,
    Item,
    is_work,
    on_disk,
    peek,
    tidied,
)

STUDENTS = 5_000
WRAPPERS = 4  # folders and zips around the class's own folder
TRIES = 3  # A folder with more bots than this, none of them named, is not one student's.
NAME_LENGTH = 100  # characters
NAMES_SHOWN = 10
WRONG_FORMATS = DOCUMENTS | OTHER_ARCHIVES | {".java", ".js", ".cpp", ".c", ".pyc"}

log = logging.getLogger(__name__)


@dataclass
class Handin:
    """All that one student handed in, still unread."""

    name: str
    id: str | None
    parts: list[tuple[Item, Claim]] = field(default_factory=list)
    shared: Sequence[Item] = ()
    """The helpers and data that lie loose in the class's folder, for a bot that does too."""

    @property
    def is_loose(self) -> bool:
        """Whether it has a file that no site has renamed."""
        return any(item.name == claim.file for item, claim in self.parts)


@contextmanager
def handins_in(source: Path) -> Iterator[list[Handin]]:
    """List the students of a folder, a zip or one file. It can be read until the block is left."""
    with ExitStack() as archives:
        item = _existing(source)
        if (folder := _as_folder(item, archives)) is None:
            yield [one_handin(source)]
            return
        handins, strays = _divided(folder)
        for _ in range(WRAPPERS):
            if (inner := _class_inside(handins, archives)) is None:
                break
            handins, strays = inner
        if len(handins) > STUDENTS:
            raise BadFile(f"{_shown(item.name)} was refused: it has over {STUDENTS:,} students.")
        _give_notices(handins, strays)
        yield handins


def one_handin(source: Path) -> Handin:
    """Take all of a folder, a zip or a file as one student's."""
    item = _existing(source)
    claim = _by_the_site(item) or _by_its_own_name(item)
    handin = Handin(_shown(claim.owner.name), claim.owner.id, [(item, claim)])
    if isinstance(item, File) and isinstance(around := on_disk(source.resolve().parent), Folder):
        handin.shared = [other for other in tidied(peek(around)) if other.name != item.name]
    return handin


def some_of(files: Sequence[str], last: str = "and") -> str:
    """List the first few of some files' names."""
    names = [_shown(name) for name in files[:NAMES_SHOWN]]
    more = [plural(len(files) - len(names), "other")] * (len(files) > len(names))
    return listed(names + more, last)


def _existing(source: Path) -> Item:
    if not os.path.exists(source):  # noqa: PTH110 - `Path` raises on a name that is too long.
        raise BadFile(f"There is no folder or file at {_shown(str(source))}. Check the name.")
    return on_disk(source.resolve())


def _as_folder(item: Item, archives: ExitStack) -> Folder | None:
    if isinstance(item, Folder):
        return item
    return archives.enter_context(opened(item)) if is_zip(item) else None


def _class_inside(
    handins: Sequence[Handin], archives: ExitStack
) -> tuple[list[Handin], list[str]] | None:
    """Look into a lone folder or zip, which may be the class's and not a student's."""
    parts = [item for handin in handins for item, _ in handin.parts if _could_hold_code(item)]
    if len(parts) != 1 or any(handin.id for handin in handins):
        return None
    with suppress(BadFile):
        if folder := _as_folder(parts[0], archives):
            inside, strays = _divided(folder)
            if _is_a_class(folder.name, inside):
                return inside, strays
    return None


def _could_hold_code(item: Item) -> bool:
    return isinstance(item, Folder) or item.suffix not in DOCUMENTS


def _is_a_class(folder: str, inside: Sequence[Handin]) -> bool:
    if site_names.is_anyones(folder) or folder.endswith(site_names.GITHUB_FOLDER):
        return True
    people = sum(not site_names.is_anyones(handin.name) for handin in inside)
    return people > 1 or len(inside) > TRIES or any(handin.id for handin in inside)


def _divided(folder: Folder) -> tuple[list[Handin], list[str]]:
    """Return the hand-ins in a folder, and the names of the files that are nobody's."""
    items = [i for i in tidied(folder.items()) if isinstance(i, File) or is_work(peek(i))]
    claims = {item: claim for item in items if (claim := _by_the_site(item))}
    unclaimed = [item for item in items if item not in claims and not item.name.startswith("_")]
    dashed = site_names.google([item.name for item in unclaimed])
    claims |= {item: dashed[item.name] for item in unclaimed if item.name in dashed}
    own, shared, strays = _sort_out([item for item in items if item not in claims])
    repositories = [i.name for i in own if isinstance(i, Folder) and _is_a_repository(i)]
    prefix = site_names.github_prefix(folder.name, repositories)
    loose = {item: _by_its_own_name(item, prefix) for item in own}
    handins: dict[Owner, Handin] = {}
    for item, claim in (claims | loose).items():
        name, number = claim.owner
        handin = handins.setdefault(claim.owner, Handin(_shown(name), number))
        handin.parts.append((item, claim))
        if item in loose and isinstance(item, File) and not is_zip(item):
            handin.shared = shared
    return sorted(handins.values(), key=lambda h: (h.name.casefold(), h.id or "")), strays


def _by_the_site(item: Item) -> Claim | None:
    return site_names.moodle_or_canvas(item.name, isinstance(item, Folder))


def _is_a_repository(folder: Folder) -> bool:
    return any(item.name in (".git", ".github") for item in peek(folder))


def _sort_out(items: Sequence[Item]) -> tuple[list[Item], list[Item], list[str]]:
    """Part what is a student's own from the helpers and data beside it, and name the unused."""
    names, wanted = {usual_name(item.name) for item in items}, set[str]()
    bots, other_code = set[Item](), set[Item]()
    for item in items:
        if isinstance(item, File) and (code := code_of(item)):
            wanted |= (code.wants & names) - {item.name}
            if not code.is_support:
                (bots if code.is_bot else other_code).add(item)
    own, shared, strays = [], [], []
    for item in items:
        is_used = usual_name(item.name) in wanted and item not in bots and not _holds_a_bot(item)
        if is_used or item.name.startswith("_"):
            shared.append(item)
        elif not site_names.NOBODYS.match(item.name) and (
            item in bots or item in other_code or _is_a_handin(item)
        ):
            own.append(item)
        else:
            shared.append(item)
            strays.append(item.name)
    return own, shared, strays


def _is_a_handin(item: Item) -> bool:
    """Someone may have handed in nothing, or the wrong thing, but `report.pdf` is nobody."""
    if isinstance(item, Folder):
        return not site_names.is_anyones(item.name) or _holds_a_bot(item)
    is_named = not site_names.is_anyones(site_names.split(item.name)[0])
    return is_zip(item) or (item.suffix in WRONG_FORMATS and is_named)


def _holds_a_bot(item: Item, depth: int = WRAPPERS) -> bool:
    inside = tidied(peek(item)) if isinstance(item, Folder) and depth else []
    codes = (code_of(file) for file in inside if isinstance(file, File))
    return any(code and code.is_bot for code in codes) or any(
        _holds_a_bot(folder, depth - 1) for folder in inside
    )


def _by_its_own_name(item: Item, prefix: str = "") -> Claim:
    if isinstance(item, Folder):
        return Claim(Owner(item.name.removeprefix(prefix) or item.name), "")
    return site_names.own_name(item.name)


def _shown(name: str) -> str:
    tidy = " ".join(unicodedata.normalize("NFC", name).split())
    return printable(shortened(tidy, NAME_LENGTH)) or "Unnamed"


def _give_notices(handins: Sequence[Handin], strays: Sequence[str]) -> None:
    if strays:
        log.warning("Left out, as no bot and nobody's hand-in: %s.", some_of(strays))
    stems = Counter(site_names.split(f"{handin.name}.py")[0] for handin in handins if not handin.id)
    for stem in [
        stem for stem, count in stems.items() if count > 1 and site_names.is_anyones(stem)
    ]:
        log.warning("Nothing tells whose the files called %s are, so each stands alone.", stem)
