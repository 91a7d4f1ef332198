"""A small picture of the race, or of a move in it, for the review."""

from pentacade.games.pig.moves import HOLD, Move
from pentacade.games.pig.rules import CrowdedView, View
from pentacade.kit.canvas import DICE, Canvas
from pentacade.kit.layout import down
from pentacade.kit.theme import BOLD, CREAM, HEADING, INK, LANTERN, LILAC, MINT, Rect

WORDS_WIDTH = 136


def sketch(canvas: Canvas, area: Rect, view: View, move: Move | None) -> None:
    """Draw the mover beside the best of their rivals, or else a die or the points banked."""
    if move is None:
        _draw_race(canvas, area, view)
    elif move == HOLD:
        banked = str(view.score + view.turn_total)
        words = canvas.text(banked, area.midright, 22, INK, HEADING, align="right")
        canvas.icon("coins", (words.left - 20, area.centery), 30, INK)
    else:
        canvas.art_in(DICE[5], (area.right - area.height, area.top, area.height, area.height))


def _draw_race(canvas: Canvas, area: Rect, view: View) -> None:
    rival = "Best rival" if isinstance(view, CrowdedView) else "Rival"
    lanes = (
        (f"{view.score}, and {view.turn_total} at risk", view.score, view.turn_total, MINT),
        (f"{rival}: {view.opponent}", view.opponent, 0, LILAC),
    )
    for (words, score, at_risk, colour), lane in zip(lanes, down(area, 2, 0), strict=True):
        canvas.text(words, lane.midleft, 15, CREAM, BOLD, width=WORDS_WIDTH - 6)
        track = Rect(lane.left + WORDS_WIDTH, lane.centery - 7, lane.width - WORDS_WIDTH, 14)
        canvas.box(track, INK, 7)
        if at_risk:
            reach = max(track.height, track.width * (score + at_risk) / view.goal)
            canvas.stripes((*track.topleft, reach, track.height), LANTERN, radius=7)
        canvas.bar(track, score / view.goal, colour, f"{INK}00")
