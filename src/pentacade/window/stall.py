"""A game's stall, with its name on the sign."""

from pentacade.core.game import Game
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import HEADING, INK, Point, Rect


def sign_of(foot: Point) -> Rect:
    """Return where the sign is, on a stall that stands at a point."""
    return Rect(foot[0] - 96, foot[1] - 74, 192, 56)


def draw_stall(canvas: Canvas, game: Game, foot: Point) -> None:
    """Draw a stall standing at a point."""
    canvas.art(game.folder / "art" / "stall.svg", foot)
    sign = sign_of(foot)
    canvas.text(game.title, sign.center, 27, INK, HEADING, align="centre", width=sign.width - 20)
