"""The owl at the table: its word on the round, its hint and its odds."""

from pentacade.games.highlow.moves import Move
from pentacade.games.highlow.rules import View
from pentacade.games.highlow.scene.artwork import ART
from pentacade.games.highlow.scene.layout import Plan
from pentacade.games.highlow.scene.panels import draw_odds
from pentacade.kit.canvas import OWL, Canvas
from pentacade.kit.table.owl import Owl
from pentacade.kit.table.saying import Said, draw_saying, saying_height
from pentacade.kit.table.speech import draw_owl, draw_speech
from pentacade.kit.theme import HEADING, INK, Rect

OWL_FEET, ODDS_BAR = (1192, 652), Rect(384, 575, 336, 24)  # In the wide layout.


def draw_talk(
    canvas: Canvas, plan: Plan, owl: Owl[Move], words: tuple[str, str], odds_of: View | None
) -> None:
    """Show a hint if there is one, or else the words. Given a view, show its odds."""
    named = owl.revealed and not owl.simple and owl.advice
    heading = "" if canvas.layout.compact else owl.heading
    hint = (f"I would go {named.best}!" if named else heading), owl.saying
    if not canvas.layout.compact:
        if odds_of:
            draw_odds(
                canvas, odds_of, ODDS_BAR.move(0, -4 if plan.stakes else 0), simple=owl.simple
            )
        _draw_wide(canvas, plan.talk, *(hint if owl.says else words))
        canvas.art(ART / "books.svg", OWL_FEET)
        canvas.art(owl.art, OWL_FEET, 0.9, flip=True)
        return
    if odds_of:
        room = draw_owl(canvas, plan.talk, owl.art)
        draw_odds(canvas, odds_of, (room.left, room.centery, room.width, 22), 16, owl.simple)
    else:
        draw_speech(canvas, plan.talk, OWL if owl.says else owl.art, *words)
    if owl.says:  # It is too long for the owl's strip, so it takes the teller's place.
        draw_speech(canvas, plan.booth.area.inflate(-16, 12).move(0, 8), None, *hint)


def _draw_wide(canvas: Canvas, most: Rect, heading: str, words: Said) -> None:
    width = most.width - 36
    height = min(most.height, saying_height(canvas, words, width) + 64)
    bubble = Rect(most.left, max(most.top, 572 - height), most.width, height)
    canvas.bubble(bubble, (most.right + 16, 562))
    canvas.text(heading, (bubble.left + 18, bubble.top + 28), 22, INK, HEADING, width=width)
    draw_saying(canvas, words, (bubble.left + 18, bubble.top + 48, width, height - 60), 20, INK)
