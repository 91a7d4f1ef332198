"""Wrapping and drawing sentences that have dice, pegs or cards in them."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, TypeAlias

from pentacade.core.voices import Saying, Token
from pentacade.kit.canvas import Canvas
from pentacade.kit.painter import LINE_SPACING, SHARE_BEFORE, Align, VerticalAlign
from pentacade.kit.pictures import bounds
from pentacade.kit.theme import ART, BODY, HEADING, INK, Area, Colour, Font, Rect

Said: TypeAlias = str | Saying
Piece: TypeAlias = str | Token

TOKEN_HEIGHT = 1.6  # Of the font size.


class Line(NamedTuple):
    """Runs of text and pictures, each with its width."""

    pieces: list[tuple[Piece, float]]
    height: float

    @property
    def width(self) -> float:
        return sum(width for _, width in self.pieces)


def saying_height(
    canvas: Canvas, said: Said, width: float, size: float = 20, font: Font = BODY
) -> float:
    """Measure as `Canvas.paragraph_height` does."""
    if isinstance(said, str) or not said.tokens:
        return canvas.paragraph_height(str(said), width, size, font)
    return sum(line.height for line in _wrapped(canvas, said, width, size, font))


def draw_saying(
    canvas: Canvas,
    said: Said,
    area: Area,
    size: float = 20,
    colour: Colour = INK,
    font: Font = BODY,
    *,
    align: Align = "left",
    valign: VerticalAlign = "top",
) -> None:
    """Draw as `Canvas.paragraph` does. Where the pictures cannot fit, their words are written."""
    area = Rect(area)
    if isinstance(said, Saying) and said.tokens:
        least = round(min(size, canvas.layout.smallest_text))
        for smaller in range(round(size), least - 1, -1):
            lines = _wrapped(canvas, said, area.width, smaller, font)
            spare = area.height - sum(line.height for line in lines)
            if spare > -smaller / 4:
                top = area.top + spare * SHARE_BEFORE[valign]
                for line in lines:
                    left = area.left + (area.width - line.width) * SHARE_BEFORE[align]
                    _draw_line(canvas, line, (left, top), smaller, colour, font)
                    top += line.height
                return
    canvas.paragraph(str(said), area, size, colour, font, align=align, valign=valign)


def _draw_line(
    canvas: Canvas, line: Line, at: tuple[float, float], size: float, colour: Colour, font: Font
) -> None:
    x, y = at[0], at[1] + line.height / 2
    for piece, width in line.pieces:
        if isinstance(piece, Token):
            canvas.art_in(_art(piece), (x, at[1] + 1, width, line.height - 2))
            if piece.label:
                canvas.text(piece.label, (x + width * 0.3, y), size, INK, HEADING, align="centre")
        elif piece.strip():
            canvas.text(piece, (x, y), size, colour, font)
        x += width


def _art(token: Token) -> Path:
    return token.picture if isinstance(token.picture, Path) else ART / f"{token.picture}.svg"


def _wrapped(canvas: Canvas, said: Saying, width: float, size: float, font: Font) -> list[Line]:
    lines: list[list[Piece]] = []
    for word in _words(said):
        if lines and _measured(canvas, [*lines[-1], " ", *word], size, font).width <= width:
            lines[-1] += [" ", *word]
        else:
            lines.append(word)
    return [_measured(canvas, line, size, font) for line in lines]


def _words(said: Saying) -> Iterator[list[Piece]]:
    """Split at spaces, but for those between pictures: a code or a handful stays on one line."""
    word: list[Piece] = []
    for part, following in zip(said.parts, (*said.parts[1:], ""), strict=True):
        between = word and isinstance(word[-1], Token) and isinstance(following, Token)
        if isinstance(part, Token):
            word.append(part)
        elif not (between and part == " "):
            first, *rest = part.split(" ")
            word += filter(None, [first])
            for text in rest:
                if word:
                    yield word
                word = [text] if text else []
    if word:
        yield word


def _measured(canvas: Canvas, pieces: list[Piece], size: float, font: Font) -> Line:
    tall = size * TOKEN_HEIGHT
    runs: list[tuple[Piece, float]] = []
    for _, group in groupby(pieces, type):
        run = list(group)
        if tokens := [piece for piece in run if isinstance(piece, Token)]:
            runs += [(token, _token_width(token, tall)) for token in tokens]
        else:
            text = "".join(map(str, run))
            runs.append((text, canvas.text_width(text, size, font)))
    plain = max(size * LINE_SPACING, canvas.paragraph_height("A", tall * 4, size, font))
    pictured = any(isinstance(piece, Token) for piece in pieces)
    return Line(runs, max(plain, tall) if pictured else plain)


def _token_width(token: Token, tall: float) -> float:
    picture = Rect(bounds(_art(token)))
    return (tall - 2) * picture.width / picture.height + 1
