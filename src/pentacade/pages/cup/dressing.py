"""What all the cup's pages are decked with."""

from functools import lru_cache
from pathlib import Path

from pentacade import catalog
from pentacade.core.game import Game
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art, svg
from pentacade.kit.theme import Area, Colour

ART = Path(__file__).parent / "art"
TROPHY, CROWN, RAYS = ART / "trophy.svg", ART / "crown.svg", ART / "rays.svg"
FAIRGROUND = Path(__file__).parents[1] / "lobby" / "art" / "lobby.svg"
MEDALS = ("#FFC857", "#CCD3F0", "#E39A63")  # For the first three places.
FLAG, COMPACT_FLAG = 32, 20  # From one to the next.


def draw_fairground(canvas: Canvas) -> None:
    """Draw the backdrop, with bunting under the top bar."""
    canvas.backdrop(FAIRGROUND, focus=(0.5, 0.9))
    whole, pitch = canvas.visible, COMPACT_FLAG if canvas.layout.compact else FLAG
    canvas.art(_bunting(round(whole.width), pitch), (whole.left, canvas.layout.top_bar))


@lru_cache(maxsize=4)
def _bunting(width: int, pitch: int) -> Art:
    colours = [game.accent for game in catalog.GAMES]
    flags = (
        f'<path d="M{x + 3} 0h{pitch - 6}l{3 - pitch / 2} {pitch * 0.52:.1f}z" '
        f'fill="{colours[number % len(colours)]}"/>'
        for number, x in enumerate(range(0, width, pitch))
    )
    return svg("".join(flags), 0, 0, width, pitch)


def draw_emblem(canvas: Canvas, game: Game, area: Area) -> None:
    """Draw a game's small picture, or its stall if it has none."""
    canvas.art_in(_emblem(game), area)


@lru_cache(maxsize=16)
def _emblem(game: Game) -> Art:
    own = ART / f"{game.id}.svg"
    return own if own.exists() else game.folder / "art" / "stall.svg"


@lru_cache(maxsize=32)
def dashed_box(width: int, height: int, colour: Colour) -> Art:
    """Return the outline of a score that is yet to come, with its origin in the middle."""
    x, y = -width / 2, -height / 2
    paint = f'fill="none" stroke="{colour}" stroke-width="2.5" stroke-dasharray="7 5"'
    body = f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="11" {paint}/>'
    return svg(body, x - 2, y - 2, width + 4, height + 4)
