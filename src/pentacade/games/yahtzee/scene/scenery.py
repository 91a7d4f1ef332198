"""All that is drawn round the controls: the backdrop, the owl and the notes on the tray."""

from pentacade.games.yahtzee.scene import speech
from pentacade.games.yahtzee.scene.felt import ART
from pentacade.games.yahtzee.scene.layout import Places
from pentacade.games.yahtzee.scene.sheet import ScoreSheet
from pentacade.games.yahtzee.scene.speech import Speech
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art
from pentacade.kit.theme import CORAL, HEADING, INK, LANTERN, LILAC, Rect


def draw_owl(canvas: Canvas, places: Places, art: Art, said: Speech, advising: bool) -> None:
    """Draw the owl and its words, if the layout has room for them."""
    if not places.speech:
        return
    (x, y), scale = places.owl, places.owl_scale
    canvas.ground_shadow((x + 4 * scale / 0.9, y - 3), 120 * scale / 0.9)
    canvas.art(art, places.owl, scale)
    if canvas.layout.compact:
        speech.draw_small_speech(canvas, said, places.speech, speech.AIM if advising else "")
        return
    speech.draw_speech(canvas, said, places.speech)
    if advising:
        felt = places.tray.felt
        canvas.pill(speech.AIM, (felt.centerx, felt.bottom + 14), INK, LILAC)


def draw_backdrop(canvas: Canvas) -> None:
    """Draw the stall's table under the night sky."""
    canvas.backdrop(ART / "backdrop.svg", focus=(0.2, 0.5))


def draw_cheat_sign(canvas: Canvas, places: Places) -> None:
    """Show that the dice are being chosen. A compact layout has that in its top bar."""
    if not canvas.layout.compact:
        felt = places.tray.felt
        canvas.pill("Cheat mode", (felt.centerx, felt.top - 10), CORAL)


def draw_high_score(canvas: Canvas, sheet: ScoreSheet, area: Rect) -> None:
    """Show a lone player what there is to beat, beside their chip."""
    canvas.box(area, f"{INK}B8", 14)
    canvas.icon("cup", (area.left + 24, area.centery), 30, LANTERN)
    left, room = area.left + 46, area.width - 50
    canvas.text("High score", (left, area.centery - 10), 14, LILAC, width=room)
    best = "None yet" if sheet.high_score is None else str(sheet.high_score)
    canvas.text(best, (left, area.centery + 9), 18, font=HEADING, width=room)
