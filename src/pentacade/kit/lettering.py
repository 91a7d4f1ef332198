"""Text measured, shortened, wrapped and drawn, all in pixels."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

from pentacade.kit.pictures import SPRITES, Sprite
from pentacade.kit.theme import BOLD, HEADING, Colour, Font

ELLIPSIS = "…"
CAPITAL_HEIGHT = 0.68  # Of the font size, in both typefaces.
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
    lacking = font is HEADING and not text.isascii() and None in _face(font, size).metrics(text)
    return _face(BOLD if lacking else font, size)


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text[:LONGEST_LINE])


@lru_cache(maxsize=4096)
def width_of(text: str, font: Font, size: int) -> int:
    """Measure one line."""
    text = _printable(text)
    return _face_for(text, font, size).size(text)[0]


@lru_cache(maxsize=512)
def shortened(text: str, font: Font, size: int, width: int) -> str:
    """Cut a line to a width, ending it with an ellipsis if anything was lost."""
    if width_of(text, font, size) <= width:
        return text
    text = text[:LONGEST_LINE]
    while text and width_of(text + ELLIPSIS, font, size) > width:
        text = text[:-1]
    return text.rstrip() + ELLIPSIS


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

    def draw() -> Sprite:
        line = _printable(text)
        face = _face_for(line, font, size)
        if not face.size(line)[0]:
            return Sprite(pygame.Surface((0, 0), pygame.SRCALPHA))
        middle = face.get_ascent() - size * CAPITAL_HEIGHT / 2
        return Sprite(face.render(line, True, colour), 0, -round(middle))

    return SPRITES.get((text, font, size, colour), draw)
