"""Keeps the database in the browser's storage, where several tabs may write at once.

SQLite works on a file in memory. After each change the whole file is stored under a new key, and
the copies that it grew from are deleted in the same transaction. So a tab deletes only what its own
copy contains. Two tabs that both played leave two copies, and the next to see both merges them.
"""

import json
import logging
import time
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from uuid import uuid4

from pentacade.browser.page import PageSaves
from pentacade.core.errors import PentacadeError
from pentacade.core.folders import replace_file
from pentacade.storage import Store

CHANGE_COUNTER = slice(24, 28)  # Of an SQLite file's bytes. Every transaction that writes moves it.
NOT_SAVING = (
    "Games are not being saved: this browser's storage is full or switched off. "
    "You can play on, and make a backup in Settings."
)

log = logging.getLogger(__name__)


class BrowserSaves:
    """Opens the store on the copies that the browser holds. Call `flush` after any change."""

    def __init__(self, page: PageSaves, path: Path, copies: Mapping[str, bytes]) -> None:
        self._page, self._path = page, path
        self._contained: set[str] = set()  # The keys of stored copies that this one includes.
        self._writing: dict[str, set[str]] = {}  # What each write that is under way replaces.
        self._unstored = self._has_warned = False
        path.parent.mkdir(parents=True, exist_ok=True)
        if copies:
            self._adopt(max(copies), copies)
        self.store = Store(path)
        self._stored = self._version()
        self.catch_up(copies)

    def flush(self) -> None:
        """Store the database if it has changed."""
        if (version := self._version()) != self._stored:
            self._stored = version
            key = f"{time.time_ns():020d}-{uuid4().hex}"  # The newest sorts last.
            self._writing[key] = set(self._contained)
            self._page.put(key, self._path.read_bytes(), json.dumps(sorted(self._contained)))
            self._contained.add(key)

    def written(self, key: str, worked: bool) -> None:
        """Hear how a write ended."""
        replaced = self._writing.pop(key, set())
        self._contained -= replaced if worked else {key}
        self._unstored, self.store.stages.file_lasts = not worked, worked
        if not worked:
            self.warn()

    def warn(self) -> None:
        if not self._has_warned:
            self._has_warned = True
            log.warning(NOT_SAVING)

    def catch_up(self, copies: Mapping[str, bytes]) -> bool:
        """Take in what other tabs have stored, and say whether there was anything."""
        self.flush()
        if self._writing or not copies.keys() - self._contained:
            return False
        if not (self._unstored or self._contained & copies.keys()):
            self._adopt(max(copies), copies)  # Whoever deleted our copy had all that was in it.
        for key in sorted(copies.keys() - self._contained):
            self._merge(key, copies[key])
        self.flush()
        return True

    def _adopt(self, key: str, copies: Mapping[str, bytes]) -> None:
        replace_file(self._path, copies[key], durable=False)  # The store notices a new file.
        self._contained, self._stored = {key}, self._version()

    def _merge(self, key: str, content: bytes) -> None:
        from pentacade.storage.backup_file import unpack
        from pentacade.storage.merging import Merge
        from pentacade.storage.salvage import salvage_memory

        try:
            archive = unpack(content, "Another tab's games")
            stages = self.store.stages.share_deletions(salvage_memory(content), archive.stages)
            self.store.merge(Merge(replace(archive, stages=stages)))
        except PentacadeError as error:  # The copy stays in storage, for a newer build perhaps.
            log.warning("%s", error)
        else:
            self._contained.add(key)
            self._stored = b""

    def _version(self) -> bytes:
        with self._path.open("rb", buffering=0) as file:
            return file.read(CHANGE_COUNTER.stop)[CHANGE_COUNTER]
