"""A small picture of the face-up card, or of a call on it, for the review."""

from pentacade.core.words import plural
from pentacade.games.highlow.coach import odds
from pentacade.games.highlow.moves import HIGHER, LOWER, Call, Move
from pentacade.games.highlow.rules import View
from pentacade.games.highlow.scene.artwork import face_art
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import across
from pentacade.kit.theme import BOLD, CREAM, HEADING, INK, Rect


def sketch(canvas: Canvas, area: Rect, view: View, move: Move | None) -> None:
    """Draw the card between the numbers of unseen cards on either side, or a call's winners."""
    assert view.card is not None
    if isinstance(move, Call):
        cards = plural(odds(view, move).cards, "card")
        words = canvas.text(cards, area.midright, 20, INK, HEADING, align="right")
        canvas.icon(
            "up" if move.side == HIGHER else "down", (words.left - 18, area.centery), 28, INK
        )
        return
    lower, middle, higher = across(area, (2, 1, 2))
    canvas.art_in(face_art(view.card), middle.inflate(0, 2))
    for call, (x, y) in ((LOWER, lower.center), (HIGHER, higher.center)):
        cards = plural(odds(view, call).cards, "card")
        canvas.text(cards, (x, y - 10), 18, CREAM, HEADING, align="centre")
        canvas.text(f"left {call}", (x, y + 11), 14, CREAM, BOLD, align="centre")
