"""SVG text turned into PNG, and kept on disk when that was slow. It needs no pygame."""

import time
from contextlib import suppress
from pathlib import Path

from pentacade.core.folders import cache_folder, write_whole
from pentacade.core.progress import Progress, unwatched

DISK_LIMIT = 200_000_000  # bytes
WORTH_KEEPING = 0.0003  # CPU-seconds; anything quicker is as fast to draw as to load.


def render(text: str, _: Progress = unwatched) -> bytes:
    """Draw a picture afresh."""
    import resvg_py  # A launch that finds all its pictures on disk does without it.

    started = time.thread_time()
    png = resvg_py.svg_to_bytes(svg_string=text, skip_system_fonts=True)
    if time.thread_time() - started > WORTH_KEEPING:
        write_whole(_path(text), png)
    return png


def stored(text: str) -> bytes | None:
    """Return what the disk holds for a picture, which may be damaged."""
    try:
        return _path(text).read_bytes()
    except OSError:
        return None


def tidy_disk(limit: int = DISK_LIMIT) -> None:
    """Delete the oldest pictures on disk until the rest fit the limit."""
    with suppress(OSError):
        files = [(path.stat(), path) for path in _folder().iterdir()]
        for status, path in sorted(files, key=lambda file: -file[0].st_mtime):
            limit -= status.st_size
            if limit < 0:
                path.unlink()


def _folder() -> Path:
    return cache_folder() / "pictures"


def _path(text: str) -> Path:
    import hashlib  # It is slow to load, and a later launch does without it.

    return _folder() / f"{hashlib.blake2b(text.encode(), digest_size=16).hexdigest()}.png"
