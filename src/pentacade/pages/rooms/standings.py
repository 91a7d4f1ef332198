"""The rows of a challenge's scoreboard."""

from pentacade.core.game import Game
from pentacade.core.table_game import TableGame
from pentacade.kit.canvas import Canvas
from pentacade.kit.faces import Look
from pentacade.kit.theme import BOLD, CORAL, CREAM, HEADING, INK, LANTERN, LILAC, MINT, PLUM, Rect
from pentacade.rooms.messages import Standing, Status
from pentacade.rooms.scoreboard import share_right

MEDALS = {1: LANTERN, 2: "#D5DAEB", 3: "#E8A06A"}
MARKS = {
    Status.PLAYING: ("clock", LILAC, "still playing"),
    Status.WON: ("ok", MINT, "finished"),
    Status.FINISHED: ("ok", MINT, "finished"),
    Status.LOST: ("cross", CORAL, "lost"),
    Status.STOPPED: ("pause", LILAC, "stopped"),
}
# From a row's right edge, in letters:
SCORE, QUALITY = 0.5, 3.9


def score_text(game: Game, standing: Standing) -> str:
    """Write a score. A run has none until it is won."""
    if isinstance(game, TableGame):
        return f"{standing.score or 0:,.0f}"
    return f"{standing.score:.2f}" if standing.status is Status.WON else "-"


def quality_text(standing: Standing) -> str:
    """Write the share of decisions that were right, if there were any."""
    share = share_right(standing.quality)
    return "" if share is None else f"{share:.0%}"


def spoken(game: Game, standing: Standing) -> str:
    """Say all that a row shows."""
    score, quality = score_text(game, standing), quality_text(standing)
    parts = (
        f"{standing.place}. " * bool(standing.place) + standing.player.name,
        f"{score} {game.score_unit[1]}" * (score != "-"),
        f"{quality} right" * bool(quality),
        MARKS[standing.status][2],
        "with help" * standing.helped,
    )
    return ", ".join(filter(None, parts))


def letter_size(canvas: Canvas, row: Rect) -> float:
    """Return the size of a row's text."""
    return max(canvas.layout.smallest_text, min(row.height * 0.6, row.width / 17.5))


def draw_headings(canvas: Canvas, game: Game, first: Rect) -> None:
    """Name the columns, over a first row."""
    size, small = letter_size(canvas, first), canvas.layout.smallest_text
    y, unit = first.top - small * 0.75, game.score_unit[1].capitalize()
    score = canvas.text(unit, (first.right - SCORE * size, y), small, LILAC, BOLD, align="right")
    if isinstance(game, TableGame):
        at = min(first.right - QUALITY * size, score.left - 6), y
        canvas.text("Right moves", at, small, MINT, BOLD, align="right")


def draw_row(
    canvas: Canvas, game: Game, standing: Standing, look: Look, row: Rect, mine: bool
) -> None:
    """Draw a place, a face, a name, how the game stands, its quality and its score."""
    size, y = letter_size(canvas, row), row.centery
    canvas.box(row, PLUM if mine else INK, 12, outline=LANTERN if mine else None, thickness=2)
    spot, medal = (row.left + size * 0.95, y), MEDALS.get(standing.place or 0)
    if medal:
        canvas.circle(spot, size * 0.66, medal)
    if standing.place:
        colour = INK if medal else LILAC
        canvas.text(str(standing.place), spot, size * 0.85, colour, HEADING, align="centre")
    canvas.face(look, (row.left + size * 2.55, y), size * 0.75)
    at = row.right - SCORE * size, y
    canvas.text(score_text(game, standing), at, size, LANTERN, HEADING, align="right")
    x = row.right - QUALITY * size
    if isinstance(game, TableGame):
        canvas.text(quality_text(standing), (x, y), size * 0.9, MINT, BOLD, align="right")
        x -= size * 2.3
    icon, colour, _ = MARKS[standing.status]
    for name, tint in [(icon, colour), *[("hint", LANTERN)] * standing.helped]:
        canvas.icon(name, (x - size * 0.5, y), size, tint)
        x -= size
    left = row.left + size * 3.55
    canvas.name(standing.player.name, (left, y), size, CREAM, x - left - 2)
