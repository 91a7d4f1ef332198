"""Text measured, shortened and wrapped, all in pixels."""

from bisect import bisect
from collections.abc import Callable
from functools import lru_cache

from pentacade.kit.theme import Font

Measure = Callable[[str, Font, int], int]  # A platform's width of a line in a font and size.

ELLIPSIS = "…"
LONGEST_LINE = 400  # Characters; more than any screen can show, and few enough to draw.


def printable(text: str) -> str:
    """Return a line as a platform may be given it."""
    text = text[:LONGEST_LINE]
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else " " for letter in text)


@lru_cache(maxsize=4096)
def width_of(measure: Measure, text: str, font: Font, size: int) -> int:
    """Measure one line."""
    return measure(printable(text), font, size)


@lru_cache(maxsize=512)
def shortened(measure: Measure, text: str, font: Font, size: int, width: int) -> str:
    """Cut a line to a width, ending it with an ellipsis if anything was lost."""
    if width_of(measure, text, font, size) <= width:
        return text
    lengths = range(1, min(len(text), LONGEST_LINE))
    kept = bisect(lengths, width, key=lambda n: width_of(measure, text[:n] + ELLIPSIS, font, size))
    return text[:kept].rstrip() + ELLIPSIS


@lru_cache(maxsize=512)
def breaks_a_word(text: str, lines: tuple[str, ...]) -> bool:
    """Say whether wrapping has split a word anywhere but after a hyphen."""
    before, after = (words.replace("-", "- ").split() for words in (text, " ".join(lines)))
    return before != after


@lru_cache(maxsize=512)
def wrapped(measure: Measure, text: str, font: Font, size: int, width: int) -> tuple[str, ...]:
    """Break text into lines at its spaces and line ends, and inside a word that is too long."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width_of(measure, f"{line} {word}", font, size) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while len(line) > 1 and width_of(measure, line, font, size) > width:
                cut = max(1, len(shortened(measure, line, font, size, width)) - 1)
                cut = line.rfind("-", 1, cut) + 1 or cut
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)
