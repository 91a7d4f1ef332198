"""A strip of the players at a table: their faces, names and scores, and whose turn it is."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pentacade.kit.canvas import Canvas
from pentacade.kit.faces import Look
from pentacade.kit.layout import grid
from pentacade.kit.theme import (
    BOLD,
    CREAM,
    DUSK,
    HEADING,
    INK,
    LILAC,
    NIGHT,
    PLUM,
    SHADOW,
    SLATE,
    Area,
    Rect,
)
from pentacade.kit.widgets.base import Hotspot, Owner, Widget

CHIP_HEIGHT, LOW_CHIP, GAP = 48, 44, 4
NARROWEST = 104  # Of a chip that has a face beside its name.
RADIUS = 14


class Chip(NamedTuple):
    """What the strip says of one player."""

    name: str
    score: str
    look: Look
    computer: bool = False
    note: str = ""  # A word beside the score, such as "Next", if there is room.


def strip_height(count: int, width: float) -> float:
    """Return the height that a strip would like. It makes do with `LOW_CHIP`, in one row."""
    rows = math.ceil(count / max(1, (width + GAP) // (NARROWEST + GAP)))
    return CHIP_HEIGHT if rows <= 1 else rows * (LOW_CHIP + GAP) - GAP


class PlayerStrip(Widget):
    """Adds itself to a scene. Given `on_press`, each chip is a button that passes it a seat."""

    role = None

    def __init__(self, scene: Owner, on_press: Callable[[int], object] | None = None) -> None:
        super().__init__(Rect())
        self.enabled, self.on_press = False, on_press
        self.chips: Sequence[Chip] = ()
        self.turn: int | None = None
        self.chosen: int | None = None
        self.spots: list[Hotspot] = []
        scene.add(self)

    def place(self, area: Area) -> None:
        self.rect = Rect(area)
        self._keep_up()

    def show(self, chips: Sequence[Chip], turn: int | None, chosen: int | None = None) -> None:
        """Light the chip of the seat whose turn it is, and outline one that has been chosen."""
        self.chips, self.turn, self.chosen = chips, turn, chosen
        self._keep_up()

    @property
    def areas(self) -> list[Rect]:
        """Each chip's place, in as many rows as there is height for."""
        count = max(1, len(self.chips))
        columns = math.ceil(count / max(1, (self.rect.height + GAP) // (LOW_CHIP + GAP)))
        return grid(self.rect, columns, math.ceil(count / columns), GAP)[: len(self.chips)]

    def update(self, seconds: float) -> bool:
        for spot in self.spots:
            spot.visible = self.visible
        return False

    def _keep_up(self) -> None:
        if self.on_press is None:
            return
        if len(self.spots) != len(self.chips):
            self.scene.remove(*self.spots)
            presses = (partial(self.on_press, seat) for seat in range(len(self.chips)))
            self.spots = [self.scene.add(Hotspot(Rect(), press, sound="tick")) for press in presses]
        for seat, (spot, area) in enumerate(zip(self.spots, self.areas, strict=True)):
            spot.rect, spot.radius, spot.visible = area, RADIUS, self.visible
            chip, playing = self.chips[seat], ", to play" if seat == self.turn else ""
            spot.description = f"{chip.name}, {chip.score}{playing}"
            spot.checked, spot.click_focuses = seat == self.chosen, False

    def draw(self, canvas: Canvas) -> None:
        for seat, (chip, area) in enumerate(zip(self.chips, self.areas, strict=True)):
            lit = seat == self.turn
            canvas.box(area.move(1, 3), f"{SHADOW}66", RADIUS, blur=3)
            canvas.box(area, "#D9C9B4" if lit else PLUM, RADIUS)
            face = area.x, area.y + (0 if lit else 2), area.width, area.height - (3 if lit else 2)
            canvas.box(face, CREAM if lit else DUSK, RADIUS, lower=None if lit else NIGHT)
            if seat == self.chosen and not lit:
                canvas.box(area, None, RADIUS, outline=chip.look.colour, thickness=2.5)
            (_draw_chip if area.width >= NARROWEST else _draw_narrow_chip)(canvas, chip, area, lit)


def _score_colour(chip: Chip, lit: bool) -> str:
    return chip.look.deep if lit else chip.look.colour


def _draw_chip(canvas: Canvas, chip: Chip, area: Rect, lit: bool) -> None:
    zoom = 1 if canvas.layout.compact else 1.25
    radius = min(area.height / 2 - 5, area.width * 0.16)
    left, right, y = area.left + 2 * radius + 9, area.right - 5, area.centery
    face, name_left = (area.left + radius + 4, y), left
    if not canvas.short_name(chip.name, right - left):  # It gets the whole width, over the face.
        face, radius, name_left, left = (area.left + 17, y + 8), 10, area.left + 7, area.left + 32
    canvas.face(chip.look, face, radius)
    name_at, colour = (name_left, y - 11 * zoom), INK if lit else CREAM
    canvas.name(chip.name, name_at, 15 * zoom, colour, right - name_left)
    at, colour = (left, y + 8 * zoom), _score_colour(chip, lit)
    score = canvas.text(chip.score, at, 20 * zoom, colour, HEADING, width=right - left)
    spare, small = right - score.right - 6, canvas.layout.smallest_text
    if chip.note and canvas.text_width(chip.note, small, BOLD) <= spare:
        at = right - 2, score.centery + 1
        canvas.text(chip.note, at, small, SLATE if lit else LILAC, BOLD, align="right")
    elif (lit or chip.computer) and spare >= 14:
        icon = "robot" if chip.computer else "play"
        canvas.icon(icon, (right - 9, score.centery), 18, colour if lit else LILAC)


def _draw_narrow_chip(canvas: Canvas, chip: Chip, area: Rect, lit: bool) -> None:
    """Put the score under the face, and leave out the name unless it fits beside that."""
    (x, y), room = area.center, area.width - 8
    name = canvas.short_name(chip.name, room - 27)
    beside = canvas.text_width(name, 14, BOLD) + 3 if name else 0
    canvas.face(chip.look, (x - beside / 2, y - 9), 12)
    if beside:
        canvas.text(name, (x - beside / 2 + 15, y - 9), 14, INK if lit else CREAM, BOLD)
    colour = _score_colour(chip, lit)
    canvas.text(chip.score, (x, y + 11), 16, colour, HEADING, align="centre", width=room)
