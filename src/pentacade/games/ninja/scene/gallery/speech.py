"""What the owl says on these pages."""

from pathlib import Path
from typing import NamedTuple

from pentacade.kit.canvas import OWL, Canvas
from pentacade.kit.theme import HEADING, INK, MINT, Rect

OWL_SIZE = 150, 170  # of its picture


class Speech(NamedTuple):
    """A heading, some words, and a bar if there is something to wait for."""

    heading: str
    words: str
    owl: Path = OWL
    progress: float | None = None

    def __str__(self) -> str:
        return f"{self.heading}{'' if self.heading[-1] in '!?' else '.'} {self.words}"


def draw_speech(canvas: Canvas, area: Rect, speech: Speech) -> None:
    """Draw the owl at the left of an area, and its bubble in the rest."""
    large, small, edge = (19, 15, 12) if canvas.layout.compact else (26, 20, 20)
    width = min(area.width * 0.2, area.height * OWL_SIZE[0] / OWL_SIZE[1])
    canvas.art_in(speech.owl, Rect(area.left, area.top, width, area.height))
    bubble = Rect(area.left + width + 10, area.top, area.width - width - 10, area.height)
    canvas.bubble(bubble, (bubble.left - 12, bubble.centery))
    inside = bubble.inflate(-2 * edge, -edge)
    bar = 0 if speech.progress is None else 22
    words = canvas.paragraph_height(speech.words, inside.width, small)
    top = inside.top + max(0, inside.height - large * 1.4 - words - bar) / 2
    at = inside.left, top + large * 0.7
    canvas.text(speech.heading, at, large, INK, HEADING, width=inside.width)
    top += large * 1.4
    written = canvas.paragraph(
        speech.words, (inside.left, top, inside.width, inside.bottom - top - bar), small, INK
    )
    if speech.progress is not None:
        canvas.bar((inside.left, written.bottom + 6, inside.width, 12), speech.progress, MINT)
