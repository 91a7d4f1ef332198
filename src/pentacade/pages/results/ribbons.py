"""The line that tells of ribbons earned in a game. It asks for no press."""

from collections.abc import Sequence
from typing import NamedTuple

from pentacade.core.words import plural
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import BOLD, CORAL, CREAM, INK, LANTERN, Rect, mix
from pentacade.pages.parts.rosette import draw_rosette


class Earned(NamedTuple):
    """A person's name, and the title of their new ribbon."""

    name: str
    title: str

    def __str__(self) -> str:
        return f"{self.name}: {self.title}"


def draw_ribbons(canvas: Canvas, earned: Sequence[Earned], area: Rect) -> None:
    """Name as many ribbons as fit beside a rosette, and count the rest."""
    size, (x, y) = canvas.layout.smallest_text + 1, (area.left + 18, area.centery)
    canvas.box(area.inflate(0, -4), CREAM, 12, lower=mix(CREAM, LANTERN, 0.4))
    draw_rosette(canvas, (x, y - 4), 0.4, "star", CORAL)
    room = area.width - 48
    tellings = (
        " · ".join(map(str, earned[:shown]))
        + f", and {len(earned) - shown} more" * bool(earned[shown:])
        for shown in range(len(earned), 0, -1)
    )
    fitting = (words for words in tellings if canvas.text_width(words, size, BOLD) <= room)
    words = next(fitting, plural(len(earned), "new ribbon"))
    canvas.text(words, (area.left + 40, y), size, INK, BOLD, width=room)
