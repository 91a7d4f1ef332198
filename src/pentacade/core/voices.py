"""What the owl says, as data: sentences with pictures in them, in two voices."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

Voice: TypeAlias = Literal["full", "simple"]
"""The full voice gives the figures. The simple one has counts and pictures in their place."""

VOICES: dict[Voice, str] = {"full": "Full", "simple": "Simple"}
NUDGE, REASON, MOVE = 1, 2, 3  # The steps of a hint.


@dataclass(frozen=True)
class Token:
    """A die, peg or card in a sentence. Where nothing can be drawn, its words stand for it."""

    words: str
    picture: Path | str
    """An SVG file, or the name of one of the kit's own."""
    label: str = ""
    """Written on the picture's left half, as a card's rank is."""

    def __str__(self) -> str:
        return self.words


@dataclass(frozen=True)
class Saying:
    """Some sentences. `str` gives them as they are printed or read aloud."""

    parts: tuple[str | Token, ...] = ()

    def __str__(self) -> str:
        return "".join(map(str, self.parts))

    def __bool__(self) -> bool:
        return bool(self.parts)

    @property
    def tokens(self) -> list[Token]:
        return [part for part in self.parts if isinstance(part, Token)]


def say(*parts: str | Token | Saying) -> Saying:
    """Join words and pictures, adding no spaces."""
    nested = (part.parts if isinstance(part, Saying) else (part,) for part in parts)
    return Saying(tuple(part for group in nested for part in group if part))


def spaced(parts: Iterable[str | Token | Saying]) -> Saying:
    """Join words and pictures, with a space between those that are not empty."""
    return say(*[piece for part in parts if part for piece in (" ", part)][1:])


def dice(*faces: int) -> Saying:
    """Picture some dice."""
    return spaced(Token(str(face), f"token-die-{face}") for face in faces)


class Hint(NamedTuple):
    """Help with one position, a step at a time."""

    nudge: Saying
    """Where to look. It never names the move."""
    reason: Saying
    move: Saying

    def at(self, step: int) -> Saying:
        return self[step - 1]
