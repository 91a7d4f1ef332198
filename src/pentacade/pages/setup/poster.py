"""What fills the set-up page's spare room: the stall, and the score to beat."""

from typing import NamedTuple

from pentacade.career.stats import boards, show_score
from pentacade.core.errors import PentacadeError
from pentacade.core.game import Game
from pentacade.core.options import Options
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import BOLD, CREAM, HEADING, LANTERN, LILAC, Rect
from pentacade.pages.parts.stall import STALL_HEIGHT, STALL_WIDTH, draw_stall
from pentacade.storage import Store


class ToBeat(NamedTuple):
    """The best mark under some rules."""

    mark: str
    player: str
    score: str


def to_beat(store: Store, game: Game, options: Options) -> ToBeat | None:
    """Find the top of the first high-score table for these options."""
    try:
        ruleset = game.ruleset(game.settle(options))
    except PentacadeError:  # Options that clash have no scores. Play says why.
        return None
    for board in boards(store, game, 1):
        if board.ruleset == ruleset:
            return ToBeat(board.name, board.entries[0].player, show_score(board.entries[0].value))
    return None


def draw_to_beat(canvas: Canvas, best: ToBeat, area: Rect) -> None:
    """Draw the record in a well, in the wide layout."""
    left, y = area.left + 76, area.centery
    canvas.well(area)
    canvas.icon("cup", (area.left + 40, y), 52, LANTERN)
    canvas.text(f"Record: {best.mark}", (left, y - 15), 18, LILAC, width=190)
    canvas.text(best.player, (left, y + 13), 22, CREAM, BOLD, width=190)
    canvas.text(best.score, (area.right - 18, y), 40, LANTERN, HEADING, align="right", width=80)


def draw_poster(canvas: Canvas, game: Game, best: ToBeat | None, area: Rect) -> None:
    """Draw the stall beside the game's tagline and its record, in a compact layout."""
    scale = min(area.height / STALL_HEIGHT, area.width * 0.44 / STALL_WIDTH)
    width = max(STALL_WIDTH * scale, canvas.text_width(game.title, 14, HEADING) + 10)
    y = area.centery
    words = Rect(0, area.top, min(210, area.width - width - 22), area.height)
    left = area.centerx - (width + 14 + words.width) / 2
    words.left = left + width + 14
    canvas.glow((left + width / 2, y), 260 * scale, game.accent, 0.35)
    draw_stall(canvas, game, (left + width / 2, y + STALL_HEIGHT * scale / 2), scale)
    at = words.left, y - 22 if best else y
    canvas.text(game.tagline, at, 24, game.accent, HEADING, width=words.width, shadow=True)
    if best:
        canvas.text(f"Record: {best.mark}", (words.left, y + 6), 14, LILAC, width=words.width)
        canvas.icon("cup", (words.left + 11, y + 29), 24, LANTERN)
        score = canvas.text(best.score, (words.left + 27, y + 29), 20, LANTERN, HEADING)
        canvas.name(
            best.player, (score.right + 8, y + 29), 17, CREAM, words.right - score.right - 8
        )
