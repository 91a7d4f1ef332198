"""A game's stall, with its name on the sign."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pentacade.core.listing import Listing
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import HEADING, INK, SHADOW, WHITE, Point, Rect, mix

if TYPE_CHECKING:
    from pentacade.core.game import Game

STALL_WIDTH, STALL_HEIGHT = 250, 360  # At a scale of 1.
SIGN = Rect(-96, -74, 192, 56)  # From the stall's foot.


def draw_stall(
    canvas: Canvas, game: Game | Listing, foot: Point, scale: float = 1.0, named: bool = True
) -> None:
    """Draw a stall standing at a point."""
    compact = canvas.layout.compact
    with canvas.moved(*foot, scale):
        canvas.art(game.folder / "art" / "stall.svg", (0, 0))
        if named and not compact:
            room = SIGN.width - 20
            canvas.text(game.title, SIGN.center, 27, INK, HEADING, align="centre", width=room)
    if named and compact:
        _draw_larger_sign(canvas, game, foot, scale)


def _draw_larger_sign(canvas: Canvas, game: Game | Listing, foot: Point, scale: float) -> None:
    """A small stall's own sign would not hold letters that can be read."""
    width = max(216 * scale, canvas.text_width(game.title, 14, HEADING) + 10)
    sign = Rect(0, 0, width, max(26, 64 * scale))
    sign.center = foot[0], foot[1] + SIGN.centery * scale
    canvas.box(sign.move(0, 2), f"{SHADOW}55", 10)
    canvas.box(sign, WHITE, 10, lower=mix(WHITE, game.accent, 0.25))
    size = min(22, 33 * scale)
    canvas.text(game.title, sign.center, size, INK, HEADING, align="centre", width=width - 8)
