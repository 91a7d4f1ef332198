"""All of one student's files, with their archives opened, within the limits."""

import re
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from pentacade.core.errors import BadFile
from pentacade.lab.handins.archives import is_zip, opened
from pentacade.lab.handins.code import usual_name
from pentacade.lab.handins.site_names import split
from pentacade.lab.handins.tree import (
    DOCUMENTS,
    MEGABYTE,
    STUDENT_BYTES,
    File,
    Folder,
    Item,
    is_work,
    tidied,
)

STUDENT_FILES = 5_000
ARCHIVE_DEPTH = 3  # zips inside each other, not counting the class's own
FOLDER_DEPTH = 20
CANVAS_COPY = re.compile(r"-\d{1,3}$")


class PastALimit(Exception):
    """A hand-in is refused whole. The text says why."""


@dataclass(frozen=True)
class Held:
    """One of a student's files."""

    file: File
    place: PurePosixPath
    """Where the student would look for it."""
    shown: str
    """Where the teacher would, in the download."""
    upload: int

    @property
    def usual_place(self) -> PurePosixPath:
        """Its place without what a browser, an editor or Canvas added to the name."""
        stem, _, ending = split(usual_name(self.place.name))
        is_renamed = self.upload and len(self.place.parts) == 1
        return self.place.parent / ((CANVAS_COPY.sub("", stem) if is_renamed else stem) + ending)


@dataclass
class Gathering:
    """Walks through a student's folders and zips. No file is read, except a zip."""

    archives: ExitStack
    held: list[Held] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)
    count: int = 0
    size: int = 0

    def add(self, item: Item, place: PurePosixPath, shown: str, upload: int, zips: int = 0) -> None:
        """Take in a file, or all that a folder or a zip holds, or raise `PastALimit`."""
        self._check(item, place, zips)
        try:
            if isinstance(item, Folder):
                self._add_all(item, place, shown, upload, zips)
                return
            self.held.append(Held(item, place, shown, upload))
            if is_zip(item):
                folder = self.archives.enter_context(opened(item))
                self._add_all(folder, place.with_suffix(""), shown, upload, zips + 1)
        except BadFile as error:
            self.refusals.append(str(error).replace(item.name, place.name or item.name))

    def _add_all(
        self, folder: Folder, place: PurePosixPath, shown: str, upload: int, zips: int
    ) -> None:
        items = folder.items()
        for item in tidied(items) if is_work(items) else ():
            if item.is_link:  # It could lead to a classmate's work, or to the teacher's.
                self.refusals.append(f"{item.name} is a link, and was not followed.")
            else:
                self.add(item, place / item.name, f"{shown}/{item.name}", upload, zips)

    def _check(self, item: Item, place: PurePosixPath, zips: int) -> None:
        self.count += 1
        if isinstance(item, File) and item.suffix not in DOCUMENTS:
            self.size += item.size
        if self.count > STUDENT_FILES:
            raise PastALimit(f"it holds more than {STUDENT_FILES:,} files")
        if self.size > STUDENT_BYTES:
            raise PastALimit(f"it unpacks to more than {STUDENT_BYTES // MEGABYTE} MB")
        if len(place.parts) > FOLDER_DEPTH:
            raise PastALimit(f"its folders lie more than {FOLDER_DEPTH} deep")
        if is_zip(item) and zips >= ARCHIVE_DEPTH:
            raise PastALimit(f"its zips lie more than {ARCHIVE_DEPTH} deep")
