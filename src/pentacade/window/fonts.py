"""Lines of text, measured and drawn."""

import math
from functools import lru_cache

import pygame

from pentacade.kit.platform.drawing import CAPITAL_HEIGHT, Text
from pentacade.kit.theme import BOLD, HEADING, Font
from pentacade.window.sprites import SPRITES, Sprite

UNASSIGNED = "\u0378"  # No face has this, so it shows what a missing letter measures.
EVENLY_SPACED = 64  # The size in pixels from which snapping cannot be seen.


@lru_cache(maxsize=64)
def _face(font: Font, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(font.file, max(1, size))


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


def width_of(text: str, font: Font, size: int) -> int:
    """Measure one line."""
    if SPRITES.kept:
        return SPRITES.kept.width(f"{font} {size} {text}", lambda: _measured(text, font, size))
    return _measured(text, font, size)


def _measured(text: str, font: Font, size: int) -> int:
    finer = _oversampling(size)
    return math.ceil(_face_for(text, font, size * finer).size(text)[0] / finer)


def draw_text(text: Text) -> Sprite:
    """Draw a line."""
    return SPRITES.from_last_launch(repr(text), lambda: _drawn(text))


def _drawn(text: Text) -> Sprite:
    line, font, size, colour = text
    width, finer = width_of(line, font, size), _oversampling(size)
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
