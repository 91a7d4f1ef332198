"""The table as it is laid out for a screen: it places the parts, and draws what lies round them."""

from collections.abc import Sequence

from pentacade.core.players import Player
from pentacade.games.yahtzee.scene import speech
from pentacade.games.yahtzee.scene.columns import columns_for
from pentacade.games.yahtzee.scene.controls import Controls
from pentacade.games.yahtzee.scene.felt import ART, Felt
from pentacade.games.yahtzee.scene.layout import GAP, Places, compact, wide
from pentacade.games.yahtzee.scene.marks import draw_rolls_left
from pentacade.games.yahtzee.scene.sheet import ScoreSheet
from pentacade.games.yahtzee.scene.speech import Speech
from pentacade.games.yahtzee.scene.tiles import Tiles
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import Layout, across
from pentacade.kit.pictures import Art
from pentacade.kit.theme import CORAL, HEADING, INK, LANTERN, LILAC, Rect
from pentacade.kit.widgets import Chip, PlayerStrip


class Scenery:
    """Holds the places of the present layout, and the form of card that suits it."""

    def __init__(
        self, felt: Felt, sheet: ScoreSheet, controls: Controls, chips: PlayerStrip
    ) -> None:
        self._felt, self._sheet, self._controls, self._chips = felt, sheet, controls, chips
        self._placed_for: tuple[Layout, bool] | None = None

    def place(self, layout: Layout, talking: bool) -> None:
        """Put everything in its place. `talking` says whether the owl's words need room."""
        if self._placed_for == (layout, talking):
            return
        self._placed_for, players = (layout, talking), len(self._sheet.names)
        self.places = places = compact(layout, players, talking) if layout.compact else wide()
        self.form = (Tiles if layout.compact else columns_for)(self._sheet, places.card)
        self._felt.layout = places.tray
        self._controls.place(places, self.form)
        self._chips.visible = layout.compact
        self._chips.place(places.chips if players > 1 else across(places.chips, 2, GAP)[0])

    def show_chips(self, players: Sequence[Player]) -> None:
        sheet = self._sheet
        seats = zip(players, sheet.totals, sheet.looks, strict=True)
        chips = [Chip(p.name, str(total.shown), look, not p.is_person) for p, total, look in seats]
        self._chips.show(chips, sheet.active, sheet.viewed)

    def draw(self, canvas: Canvas, rolls_left: int, cheating: bool) -> None:
        sheet, felt = self._sheet, self.places.tray.felt
        canvas.backdrop(ART / "backdrop.svg", focus=(0.2, 0.5))
        self._felt.draw_tray(canvas)
        if not self._felt.tray.dice:
            words = (
                "Well played!" if sheet.active is None else f"{sheet.names[sheet.active]} to roll"
            )
            self._felt.draw_cup(canvas, words, self._controls.roller.hover)
        if not canvas.layout.compact:
            draw_rolls_left(canvas, 0 if sheet.active is None else rolls_left)
            if cheating:
                canvas.pill("Cheat mode", (felt.centerx, felt.top - 10), CORAL)
        elif len(sheet.names) == 1:
            _draw_high_score(canvas, sheet, across(self.places.chips, 2, GAP)[1])
        self.form.draw(canvas)


def draw_owl(canvas: Canvas, places: Places, art: Art, said: Speech, aim: str) -> None:
    """Draw the owl and its words, if the layout has room for them."""
    if not places.speech:
        return
    (x, y), scale = places.owl, places.owl_scale
    canvas.ground_shadow((x + 4 * scale / 0.9, y - 3), 120 * scale / 0.9)
    canvas.art(art, places.owl, scale)
    if canvas.layout.compact:
        speech.draw_small_speech(canvas, said, places.speech, aim)
        return
    speech.draw_speech(canvas, said, places.speech)
    if aim:
        felt = places.tray.felt
        canvas.pill(aim, (felt.centerx, felt.bottom + 14), INK, LILAC)


def _draw_high_score(canvas: Canvas, sheet: ScoreSheet, area: Rect) -> None:
    """Show a lone player what there is to beat, beside their chip."""
    canvas.box(area, f"{INK}B8", 14)
    canvas.icon("cup", (area.left + 24, area.centery), 30, LANTERN)
    left, room = area.left + 46, area.width - 50
    canvas.text("High score", (left, area.centery - 10), 14, LILAC, width=room)
    best = "None yet" if sheet.high_score is None else str(sheet.high_score)
    canvas.text(best, (left, area.centery + 9), 18, font=HEADING, width=room)
