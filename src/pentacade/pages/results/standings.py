"""One player's line in the results."""

from pentacade.core.match import AnyMatch
from pentacade.kit.canvas import Canvas
from pentacade.kit.faces import Look
from pentacade.kit.theme import CREAM, HEADING, INK, LANTERN, LILAC, MINT, PLUM, Rect
from pentacade.pages.results.sharing import was_helped


def draw_standing(
    canvas: Canvas, match: AnyMatch, seat: int, look: Look, row: Rect, counted: float
) -> None:
    """Draw a face, a name and a share of the score, with a cup for a winner."""
    player, won, y = match.players[seat], seat in match.winners, row.centery
    small = canvas.layout.smallest_text
    canvas.box(row, PLUM, 14) if won else canvas.well(row)
    radius = min(28, row.height / 2 - 2)
    canvas.face(look, (row.left + radius + small / 2, y), radius)
    score, size = round(match.scores[seat] * counted), min(44, max(20, row.height * 0.66))
    at, colour = (row.right - small, y), LANTERN if won else CREAM
    edge = canvas.text(f"{score:,}", at, size, colour, HEADING, align="right").left - 8
    if (scale := match.game.scale).lower_is_better:  # A bare number reads as points.
        edge = canvas.text(scale.unit.capitalize(), (edge, y), small, LILAC, align="right").left - 6
    if won:
        canvas.icon("cup", (edge - small * 0.8, y), small * 1.8, LANTERN)
        edge -= small * 1.8
    if was_helped(match, seat):
        edge = canvas.pill("Helped", (edge - 2, y), MINT, INK, small, align="right").left - 4
    left, badge = row.left + 2 * radius + small + 2, 0 if player.is_person else small * 1.8
    name = canvas.name(player.name, (left, y), small * 1.33, CREAM, edge - left - badge)
    if badge:
        canvas.icon("robot", (name.right + small, y), small * 1.33, LILAC)
