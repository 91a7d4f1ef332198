"""A small picture of some dice, or of a move with them, for the review."""

from pentacade.core.words import plural
from pentacade.games.yahtzee.moves import Keep, Move, Score
from pentacade.games.yahtzee.rules import View
from pentacade.kit.canvas import DICE, Canvas
from pentacade.kit.theme import HEADING, INK, SLATE, Rect

TILTS = (-5, 3, -2, 4, -3)  # degrees
DIE_WIDTH = 118  # The room that a die needs at scale 1.


def sketch(canvas: Canvas, area: Rect, view: View, move: Move | None) -> None:
    """Draw the dice as they lay, those that a move keeps, or what it scores."""
    if isinstance(move, Score):
        points = plural(view.possible[move.box.word], "point")
        canvas.text(points, area.midright, 18, INK, HEADING, align="right", width=area.width)
        return
    count = len(view.dice)
    pitch = min(area.height * 1.1, area.width / count)
    left = area.right - pitch * count if move else area.centerx - pitch * count / 2
    faces = move.dice if isinstance(move, Keep) else view.dice
    for place in range(count):
        centre = left + pitch * (place + 0.5), area.centery
        if place < len(faces):
            canvas.art(
                DICE[faces[place]], centre, pitch / DIE_WIDTH, angle=TILTS[place] * (not move)
            )
            continue
        side = pitch * 0.84
        gap = Rect(centre[0] - side / 2, centre[1] - side / 2, side, side)
        canvas.box(gap, None, side / 4, outline=SLATE, thickness=1.5, alpha=0.6)
        if side >= 18:
            canvas.text("?", centre, 14, SLATE, HEADING, align="centre")
