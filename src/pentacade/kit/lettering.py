"""Text measured, shortened, wrapped and drawn, all in pixels."""

import math
from bisect import bisect
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

from pentacade.kit.pictures import SPRITES, Sprite
from pentacade.kit.theme import BOLD, HEADING, Colour, Font

ELLIPSIS = "…"
UNASSIGNED = "\u0378"  # No face has this, so it shows what a missing letter measures.
CAPITAL_HEIGHT = 0.68  # Of the font size, in both typefaces.
EVENLY_SPACED = 64  # The size in pixels from which snapping cannot be seen.
LONGEST_LINE = 400  # Characters; more than any screen can show, and few enough to draw.


@lru_cache(maxsize=64)
def _face(font: Font, size: int) -> pygame.font.Font:
    package, file = font.value
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    pygame.font.init()
    return pygame.font.Font(Path(spec.origin).parent / "files" / file, max(1, size))


def _face_for(text: str, font: Font, size: int) -> pygame.font.Font:
    """The heading face has only Western letters, so other names borrow the bold one."""
    lacking = font is HEADING and not text.isascii() and not all(map(_in_heading_face, text))
    return _face(BOLD if lacking else font, size)


@lru_cache(maxsize=512)
def _in_heading_face(letter: str) -> bool:
    face = _face(HEADING, EVENLY_SPACED)
    return face.metrics(letter) not in ([None], face.metrics(UNASSIGNED))


def _oversampling(size: int) -> int:
    """Small letters are snapped to pixels and space badly, so they are drawn large and shrunk."""
    return math.ceil(EVENLY_SPACED / max(1, size))


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text[:LONGEST_LINE])


@lru_cache(maxsize=4096)
def width_of(text: str, font: Font, size: int) -> int:
    """Measure one line."""
    text = _printable(text)
    finer = _oversampling(size)
    return math.ceil(_face_for(text, font, size * finer).size(text)[0] / finer)


@lru_cache(maxsize=512)
def shortened(text: str, font: Font, size: int, width: int) -> str:
    """Cut a line to a width, ending it with an ellipsis if anything was lost."""
    if width_of(text, font, size) <= width:
        return text
    lengths = range(1, min(len(text), LONGEST_LINE))
    kept = bisect(lengths, width, key=lambda n: width_of(text[:n] + ELLIPSIS, font, size))
    return text[:kept].rstrip() + ELLIPSIS


@lru_cache(maxsize=512)
def wrapped(text: str, font: Font, size: int, width: int) -> tuple[str, ...]:
    """Break text into lines at its spaces and line ends, and inside a word that is too long."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width_of(f"{line} {word}", font, size) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while len(line) > 1 and width_of(line, font, size) > width:
                cut = max(1, len(shortened(line, font, size, width)) - 1)
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


def line_sprite(text: str, font: Font, size: int, colour: Colour) -> Sprite:
    """Draw one line, with its origin at the left and halfway up its capitals."""
    return SPRITES.get((text, font, size, colour), lambda: _draw(text, font, size, colour))


def _draw(text: str, font: Font, size: int, colour: Colour) -> Sprite:
    width, finer, line = width_of(text, font, size), _oversampling(size), _printable(text)
    if not width:
        return Sprite(pygame.Surface((0, 0), pygame.SRCALPHA))
    face = _face_for(line, font, size * finer)
    letters = face.render(line, True, colour)
    ascent = math.ceil(face.get_ascent() / finer)  # Whole pixels, which keeps the baseline crisp.
    height = math.ceil(letters.height / finer) + 1
    large = pygame.Surface((width * finer, height * finer), pygame.SRCALPHA)
    large.fill(f"{colour[:7]}00")  # Shrinking must blend the edges with this colour, not black.
    large.blit(letters, (0, ascent * finer - face.get_ascent()), None, pygame.BLEND_RGBA_MAX)
    small = pygame.transform.smoothscale(large, (width, height))
    return Sprite(small, 0, round(size * CAPITAL_HEIGHT / 2) - ascent)
