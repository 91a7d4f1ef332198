"""A game's stall, with its name on the sign."""

from pentacade.core.game import Game
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import HEADING, INK, Point, Rect

SIGN = Rect(-96, -74, 192, 56)  # From the stall's foot.


def draw_stall(canvas: Canvas, game: Game, foot: Point, scale: float = 1.0) -> None:
    """Draw a stall standing at a point."""
    with canvas.moved(*foot, scale):
        canvas.art(game.folder / "art" / "stall.svg", (0, 0))
        room = SIGN.width - 20
        canvas.text(game.title, SIGN.center, 27, INK, HEADING, align="centre", width=room)
