"""The table's controls: the dice, the boxes, Roll and Score."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pentacade.core.words import plural
from pentacade.games.yahtzee.scene import spoken
from pentacade.games.yahtzee.scene.clicks import OneClickButton
from pentacade.games.yahtzee.scene.felt import DieSpot, Felt
from pentacade.games.yahtzee.scene.form import BoxRow, Form
from pentacade.games.yahtzee.scene.layout import Places
from pentacade.games.yahtzee.scene.sheet import ScoreSheet
from pentacade.games.yahtzee.scoring import BOXES, Box
from pentacade.games.yahtzee.tray import PLACES
from pentacade.kit.actions import Action
from pentacade.kit.theme import Rect
from pentacade.kit.widgets import DANGER, PRIMARY, QUIET, Button, Callback, Widget

ROLL = Action("yahtzee.roll", "Roll the dice", keys=("Space",), buttons=("X",))


@dataclass(frozen=True, kw_only=True)
class Turn:
    """How the turn on the screen stands."""

    here: bool
    """Whether it is played at this screen."""
    waiting: bool
    """Whether it waits for that person now."""
    throwing: bool
    """Whether they are to set off a roll."""
    choosing: bool
    """Whether they are to choose its dice."""
    rolls_left: int


class Controls:
    """Keeps each control's place, name and state in step with the tray and the sheet."""

    def __init__(
        self,
        felt: Felt,
        sheet: ScoreSheet,
        *,
        on_die: Callable[[int], object],
        on_box: Callable[[Box], object],
        on_roll: Callback,
        on_score: Callback,
    ) -> None:
        self._felt, self._sheet = felt, sheet
        self.dice = [DieSpot(felt, place, partial(on_die, place)) for place in PLACES]
        self.rows = [BoxRow(box, partial(on_box, box)) for box in BOXES]
        self.roller = OneClickButton(Rect(), "", on_roll, icon="die", shortcut=ROLL, sound=None)
        self.scorer = Button(Rect(), "", on_score, icon="ok", sound=None)

    @property
    def widgets(self) -> list[Widget]:
        """Every control, in the order of Tab."""
        return [*self.dice, self.roller, *self.rows, self.scorer]

    def place(self, places: Places, form: Form) -> None:
        self._places = places
        self.scorer.rect = places.score
        for spot, lane in zip(self.dice, places.tray.lanes, strict=True):
            spot.rect = lane
        for row in self.rows:
            row.place(form)

    def refresh(self, turn: Turn) -> None:
        felt, sheet, tray = self._felt, self._sheet, self._felt.tray
        can_hold = turn.waiting and not turn.throwing and turn.rolls_left > 0
        for place, spot in enumerate(self.dice):
            spot.visible, spot.checked = bool(tray.dice), place in tray.held
            spot.enabled = can_hold or (turn.choosing and place not in tray.held)
            spot.description = spoken.die(tray, place, place in felt.starred) if tray.dice else ""
        for row in self.rows:
            row.enabled = turn.waiting and sheet.viewed == sheet.active
            row.focusable, row.checked = row.box in sheet.possibles, row.box is sheet.chosen
            row.description = spoken.box(sheet, sheet.viewed, row.box)
        self.roller.enabled = turn.throwing or (can_hold and bool(tray.loose))
        self._refresh_scorer(turn)
        self._refresh_roller(turn)

    def _refresh_scorer(self, turn: Turn) -> None:
        scorer, sheet = self.scorer, self._sheet
        scoring = turn.here and bool(self._felt.tray.dice) and not turn.choosing
        scorer.visible = scoring and bool(self._places.score)
        scorer.enabled = turn.waiting and sheet.chosen is not None
        if sheet.chosen is None:
            scorer.label, scorer.detail = "Score", "Pick a box first"
        else:
            points = sheet.possibles[sheet.chosen]
            scorer.label = f"Score {points}" if points else "Take a 0"
            scorer.detail, scorer.style = f"in {sheet.chosen.label}", PRIMARY if points else DANGER

    def _refresh_roller(self, turn: Turn) -> None:
        roller, places, beside = self.roller, self._places, self.scorer.visible
        roller.rect = (
            places.roll.union(places.score) if places.score and not beside else places.roll
        )
        roller.style = QUIET if beside and self._sheet.chosen is not None else PRIMARY
        roller.size, roller.shows_key = None if beside else 28, roller.enabled
        roller.label = self._roller_label(turn)
        roller.detail = spoken.rolls_left(turn.rolls_left) if beside else ""

    def _roller_label(self, turn: Turn) -> str:
        sheet, loose = self._sheet, self._felt.tray.loose
        if sheet.active is None:
            return "Game over"
        if not turn.here:
            return f"{sheet.names[sheet.active]} plays"
        if turn.choosing:
            return "Use these"
        if loose and turn.rolls_left:
            return f"Roll {plural(len(loose), 'die', 'dice')}"
        return "Roll" if self.scorer.visible else "Pick a box"
