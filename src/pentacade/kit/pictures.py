"""SVG turned into pixels, and remembered: in memory, and on disk when it was slow to draw."""

import hashlib
import io
import math
import re
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
import resvg_py

from pentacade.core.folders import cache_folder, write_whole

Art = Path | str  # An SVG file, or the text of one.

MEMORY_SCREENS = 12  # Pictures in memory may cover the window this many times.
LEAST_MEMORY = 48_000_000  # bytes
DISK_LIMIT = 200_000_000  # bytes
WORTH_KEEPING = 0.004  # CPU-seconds; anything quicker is as fast to draw as to load.

ROOT_TAG = re.compile(r"<svg\b[^>]*>")
VIEW_BOX = re.compile(r'viewBox="([^"]*)"')
SIZE_ATTRIBUTES = re.compile(r'\s(?:width|height|viewBox)="[^"]*"')


class Sprite(NamedTuple):
    """Pixels, and where their top left corner lies from the picture's origin."""

    surface: pygame.Surface
    left: int = 0
    top: int = 0

    @property
    def weight(self) -> int:
        return 4 * self.surface.width * self.surface.height


class SpriteCache:
    """Keeps sprites up to a budget of bytes, dropping those that were used longest ago."""

    def __init__(self, budget: int = LEAST_MEMORY) -> None:
        self.budget = budget
        self.weight = 0
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        if (sprite := self._sprites.get(key)) is not None:
            self._sprites.move_to_end(key)
            return sprite
        sprite = self._sprites[key] = make()
        self.weight += sprite.weight
        while self.weight > self.budget and len(self._sprites) > 1:
            self.weight -= self._sprites.popitem(last=False)[1].weight
        return sprite

    def suit(self, size: tuple[int, int]) -> None:
        """Set the budget for a window of this many pixels."""
        self.budget = max(LEAST_MEMORY, MEMORY_SCREENS * 4 * size[0] * size[1])


SPRITES = SpriteCache()


def svg(body: str, left: float, top: float, width: float, height: float) -> str:
    """Wrap SVG elements in a document that shows the given part of them."""
    view = f"{left:g} {top:g} {width:g} {height:g}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{body}</svg>'


@lru_cache(maxsize=256)
def source(art: Art) -> str:
    """Return a picture's SVG text."""
    return art.read_text(encoding="utf-8") if isinstance(art, Path) else art


@lru_cache(maxsize=256)
def bounds(art: Art) -> tuple[float, float, float, float]:
    """Return a picture's view box: left, top, width and height around its origin."""
    found = VIEW_BOX.search(source(art))
    if found is None:
        raise ValueError(f"This picture has no viewBox: {str(art)[:80]}")
    left, top, width, height = map(float, found[1].replace(",", " ").split())
    return left, top, width, height


def sprite_of(art: Art, scale: float) -> Sprite:
    """Return a picture drawn at so many pixels to its unit."""
    scale = max(0.001, round(scale, 4))
    return SPRITES.get((art, scale), lambda: _draw(art, scale))


def transformed(sprite: Sprite, angle: float, stretch: tuple[float, float]) -> Sprite:
    """Stretch a sprite, mirroring it by a negative factor, then turn it clockwise on its origin."""
    surface, (across, down) = sprite.surface, stretch
    middle = pygame.Vector2(sprite.left, sprite.top) + pygame.Vector2(surface.size) / 2
    middle = pygame.Vector2(middle.x * across, middle.y * down).rotate(angle)
    if across < 0 or down < 0:
        surface = pygame.transform.flip(surface, across < 0, down < 0)
    if (abs(across), abs(down)) != (1, 1):
        size = round(surface.width * abs(across)), round(surface.height * abs(down))
        surface = pygame.transform.smoothscale(surface, (max(1, size[0]), max(1, size[1])))
    if angle:
        surface = pygame.transform.rotozoom(surface, -angle, 1)
    corner = middle - pygame.Vector2(surface.size) / 2
    return Sprite(surface, round(corner.x), round(corner.y))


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


def _draw(art: Art, scale: float) -> Sprite:
    """Widen the view box to whole pixels, so that the origin falls exactly on one."""
    x, y, width, height = bounds(art)
    left, top = math.floor(x * scale), math.floor(y * scale)
    across = max(1, math.ceil((x + width) * scale) - left)
    down = max(1, math.ceil((y + height) * scale) - top)
    view = " ".join(f"{pixels / scale:.4f}" for pixels in (left, top, across, down))
    size = f'<svg width="{across}" height="{down}" viewBox="{view}"'
    text = ROOT_TAG.sub(lambda tag: size + SIZE_ATTRIBUTES.sub("", tag[0])[4:], source(art), 1)
    return Sprite(_pixels(text), left, top)


def _pixels(text: str) -> pygame.Surface:
    path = _folder() / f"{hashlib.blake2b(text.encode(), digest_size=16).hexdigest()}.png"
    with suppress(OSError, pygame.error):  # Missing or damaged: draw it again.
        return _decode(path.read_bytes())
    started = time.thread_time()
    png = resvg_py.svg_to_bytes(svg_string=text, skip_system_fonts=True)
    if time.thread_time() - started > WORTH_KEEPING:
        write_whole(path, png)
    return _decode(png)


def _decode(png: bytes) -> pygame.Surface:
    """Load a PNG in the channel order that is quickest to blend."""
    loaded = pygame.image.load(io.BytesIO(png), "picture.png")
    return loaded.convert(pygame.Surface((1, 1), pygame.SRCALPHA))
