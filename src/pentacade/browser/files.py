"""The player's own files, in a browser: downloads out, and a picker or a drop in."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import mkdtemp

from pentacade.browser.page import PageFiles

LONGEST_NAME = 60  # characters


class Downloads:
    """The browser's `Files`."""

    def __init__(self, page: PageFiles) -> None:
        self._page = page
        self._last: Path | None = None

    def keep(self, name: str, content: bytes) -> str:
        self._page.download(name, content)
        return f"{name}, in this device's downloads"

    def ask(self, suffixes: Sequence[str]) -> bool:
        self._page.pick(",".join(suffixes))
        return True

    def likely(self, suffixes: Sequence[str]) -> list[Path]:
        return []

    def receive(self, name: str, content: bytes) -> Path:
        """Put a file where the game's readers can open it, in place of the one before."""
        if self._last:
            shutil.rmtree(self._last.parent)
        self._last = Path(mkdtemp()) / name.replace("/", "_")[-LONGEST_NAME:]
        self._last.write_bytes(content)
        return self._last
