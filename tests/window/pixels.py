"""Real pixels for the tests that need them, with no window."""

import pygame

from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import WIDE
from pentacade.window.surface import Sheet, opaque


def blank(size=(1280, 720), larger_text=False, clear=True, layout=WIDE):
    """Return a canvas, clear or black, whose pygame surface is `canvas.surface.pixels`."""
    surface = pygame.Surface(size, pygame.SRCALPHA) if clear else opaque(size)
    return Canvas(Sheet(surface), larger_text, layout)


def painted(paint, size=(1280, 720), larger_text=False, clear=True, layout=WIDE):
    """Return the pygame surface that a function makes of a blank canvas."""
    paint(canvas := blank(size, larger_text, clear, layout))
    return canvas.surface.pixels


def save(surface, path):
    pygame.image.save(surface, path)
