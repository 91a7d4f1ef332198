"""What the owl says on these pages."""

from pathlib import Path
from typing import NamedTuple

from pentacade.kit.canvas import OWL, Canvas
from pentacade.kit.theme import HEADING, INK, MINT, Rect

OWL_SHARE, WIDEST_OWL = 0.24, 130  # of the width, and in design units
BAR_ROOM = 22


class Speech(NamedTuple):
    """A heading, some words, and a bar if there is something to wait for."""

    heading: str
    words: str
    owl: Path = OWL
    progress: float | None = None

    def __str__(self) -> str:
        return f"{self.heading}{'' if self.heading[-1] in '!?' else '.'} {self.words}"


def draw_speech(canvas: Canvas, area: Rect, speech: Speech) -> None:
    """Draw the owl at the left of an area, beside a bubble that is as high as its words."""
    large, small, edge = (19, 16, 12) if canvas.layout.compact else (28, 22, 20)
    owl = min(area.width * OWL_SHARE, WIDEST_OWL, area.height * 0.7)
    canvas.art_in(speech.owl, Rect(area.left, area.top, owl, area.height))
    left, width = area.left + owl + 10, area.width - owl - 10
    above, bar = large * 1.4, 0 if speech.progress is None else BAR_ROOM
    words = canvas.paragraph_height(speech.words, width - 2 * edge, small)
    words = min(words, area.height - above - bar - edge)
    height = min(area.height, above + words + bar + 2 * edge)
    canvas.bubble((left, area.centery - height / 2, width, height), (left - 12, area.centery))
    left, width, top = left + edge, width - 2 * edge, area.centery - (above + words + bar) / 2
    canvas.text(speech.heading, (left, top + above / 2), large, INK, HEADING, width=width)
    canvas.paragraph(speech.words, (left, top + above, width, words), small, INK)
    if speech.progress is not None:
        canvas.bar((left, top + above + words + 6, width, 12), speech.progress, MINT)
