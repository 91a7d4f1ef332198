"""The lobby's pictures and words as plain pixels, which load far sooner than they are made.

The file has a seal, a line of JSON with the widths of text and a list of pictures, and the pixels.
"""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame

from pentacade import __version__
from pentacade.core.folders import write_whole
from pentacade.core.stored_json import read_json
from pentacade.kit.theme import Font

Placed = tuple[pygame.Surface, int, int]  # Pixels, and the place of their top left corner.


class KeptScreen:
    """Offers the parts of the last launch's first screen, and keeps those of this one's.

    A part's name says all that it depends on, as a picture's SVG text does. The screen is still
    laid out and drawn from its parts, so it shows what is true now.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._widths: dict[str, int] = {}
        self._pictures: dict[str, Placed] = {}
        self._checksums: list[tuple[bytes, int]] = []
        self._measured: dict[str, int] = {}
        self._shown: dict[str, Placed] = {}
        with suppress(OSError, ValueError):  # What could not be read is made again.
            self._read()

    def width(self, name: str, measure: Callable[[], int]) -> int:
        self._measured[name] = self._widths[name] if name in self._widths else measure()
        return self._measured[name]

    def find(self, name: str) -> Placed | None:
        return self._pictures.get(name)

    def note(self, name: str, picture: Placed) -> None:
        """Count a picture as part of the screen."""
        if all(picture[0].size):
            self._shown[name] = picture

    def finish(self) -> bool:
        """Keep the screen, now that it is shown. Say whether the pixels read were sound."""
        if any(zlib.crc32(pixels) != checksum for pixels, checksum in self._checksums):
            with suppress(OSError):
                self._path.unlink()
            return False
        if self._shown.keys() - self._pictures.keys():
            with suppress(OSError):
                self._write()
        return True

    def _read(self) -> None:
        with self._path.open("rb") as file:
            seal, contents = file.readline(), file.readline()
            if seal != _seal(contents):
                return
            self._widths, listed = read_json(contents.decode())
            for name, width, height, left, top, checksum in listed:
                pixels = file.read(4 * width * height)
                surface = pygame.image.frombuffer(pixels, (width, height), "BGRA")
                self._pictures[name] = surface, left, top
                self._checksums.append((pixels, checksum))

    def _write(self) -> None:
        listed, pictures = [], []
        for name, (surface, left, top) in self._shown.items():
            pictures.append(pixels := pygame.image.tobytes(surface, "BGRA"))
            listed.append((name, *surface.size, left, top, zlib.crc32(pixels)))
        contents = json.dumps([self._measured, listed]).encode() + b"\n"
        write_whole(self._path, b"".join([_seal(contents), contents, *pictures]))


def _seal(contents: bytes) -> bytes:
    """Return a first line that differs if the list is damaged, or if words would be drawn anew."""
    makers = Path(__file__).with_name("fonts.py"), *(font.file for font in Font)
    changed = [path.stat().st_mtime_ns for path in makers]
    return f"{__version__} {pygame.version.ver} {changed} {zlib.crc32(contents)}\n".encode()
