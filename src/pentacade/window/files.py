"""The player's own files, on a desktop."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

from pentacade.core.errors import PentacadeError
from pentacade.core.folders import write_whole

MOST_LISTED = 40


class Documents:
    """The desktop's `Files`. SDL has no file picker, so a file is dropped, listed or typed."""

    def keep(self, name: str, content: bytes) -> str:
        wanted = platformdirs.user_documents_path() / name
        others = (wanted.with_stem(f"{wanted.stem} ({number})") for number in count(2))
        path = next(other for other in others if not other.exists()) if wanted.exists() else wanted
        if not write_whole(path, content):
            raise PentacadeError(f"{path} could not be written. Its disk may be full or read-only.")
        return str(path)

    def ask(self, suffixes: Sequence[str]) -> bool:
        return False

    def likely(self, suffixes: Sequence[str]) -> list[Path]:
        folders = {
            platformdirs.user_documents_path(),
            platformdirs.user_downloads_path(),
            platformdirs.user_desktop_path(),
        }
        changed: dict[Path, float] = {}
        for folder in folders:
            with suppress(OSError):  # It is missing, or the system keeps it private.
                for path in folder.iterdir():
                    if path.suffix.lower() in suffixes and path.is_file():
                        changed[path] = path.stat().st_mtime
        return sorted(changed, key=lambda path: -changed[path])[:MOST_LISTED]
