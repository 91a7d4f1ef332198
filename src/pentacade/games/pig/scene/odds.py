"""The owl's panel: the chance of winning by each move, or else a word on how things stand."""

from pentacade.core.coach import Advice
from pentacade.games.pig.moves import HOLD, ROLL, Move
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art
from pentacade.kit.table.saying import Said, draw_saying
from pentacade.kit.theme import BOLD, CREAM, HEADING, LANTERN, LILAC, MINT, Rect

OWL_ROOM, PADDING = 140, 18
ROW_HEIGHT = 28
MOVE_COLOURS = {ROLL: LANTERN, HOLD: MINT}


def percent(chance: float) -> str:
    """Write a chance. Nothing is sure until the end."""
    return f"{min(max(chance, 0.001), 0.999):.1%}"


def on_a_button(advice: Advice[Move] | None, move: Move, simple: bool) -> str:
    """Write a move's chance briefly, for a screen that has no room for the panel."""
    if advice is None:
        return ""
    if simple:
        return "5 of 6 are safe" if move == ROLL else "No risk" * (len(advice.options) > 1)
    chances = (percent(rated.value) for rated in advice.options if rated.move == move)
    return next((f"{c} to win" if advice.exact else f"About {c}" for c in chances), "")


def draw_panel(canvas: Canvas, area: Rect, owl: Art | None) -> Rect:
    """Draw the panel and any owl, and return the room that is left."""
    canvas.panel(area)
    room = area.inflate(-2 * PADDING, -PADDING - 4)
    if owl is None:
        return room.inflate(-12, 0)
    canvas.art(owl, (area.left + 68, area.bottom - 26), 0.86)
    return Rect(area.left + OWL_ROOM, room.top, room.right - area.left - OWL_ROOM, room.height)


def draw_words(canvas: Canvas, room: Rect, heading: str, text: Said) -> None:
    """Write a heading and a paragraph."""
    canvas.text(heading, (room.left, room.top + 22), 24, CREAM, HEADING, width=room.width)
    draw_saying(canvas, text, (room.left, room.top + 46, room.width, room.height - 46), 22, LILAC)


def draw_odds(canvas: Canvas, room: Rect, advice: Advice[Move]) -> None:
    """Draw a bar for each legal move, with a star on the best, and the reason."""
    heading = "Your exact chance to win" if advice.exact else "Your estimated chance"
    canvas.text(heading, (room.left, room.top + 16), 22, CREAM, HEADING, width=room.width)
    values, y = {rated.move: rated.value for rated in advice.options}, room.top + 18
    for move, colour in MOVE_COLOURS.items():
        if move not in values:
            continue
        y += ROW_HEIGHT
        canvas.text(str(move).capitalize(), (room.left, y), 20, CREAM, BOLD, width=46)
        if move == advice.best:
            canvas.icon("star", (room.left + 59, y), 22, LANTERN)
        canvas.bar((room.left + 76, y - 6, room.width - 146, 12), values[move], colour)
        chance = percent(values[move])
        canvas.text(chance, (room.right, y), 20, colour, HEADING, align="right", width=66)
    top = y + ROW_HEIGHT / 2 + 3
    canvas.paragraph(advice.gist, (room.left, top, room.width, room.bottom - top), 18, LILAC)
