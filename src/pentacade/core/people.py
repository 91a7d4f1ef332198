"""A person apart from any seat: their look, and what they have chosen."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from typing import TYPE_CHECKING, Literal, Self, TypeAlias, get_args

if TYPE_CHECKING:
    from pentacade.core.voices import Voice


Owl: TypeAlias = Literal["off", "hints", "tutor"]

LOOKS = 6  # faces that are handed out in turn, and as many colours
CURRENT = "profile"  # The key under which the person at the controls is remembered.


@dataclass(frozen=True)
class Person:
    """Someone in the house. `face` and `colour` number the kit's pictures and colours."""

    name: str
    face: int = 0
    colour: int = 0
    settings: Mapping[str, str] = field(default_factory=dict)
    """Holds only what they have chosen, so a new setting needs no change to any format."""

    @property
    def owl(self) -> Owl | None:
        """None until they choose, when the device's own setting holds."""
        return next((owl for owl in get_args(Owl) if owl == self.settings.get("owl")), None)

    @property
    def voice(self) -> Voice:
        return "simple" if self.settings.get("voice") == "simple" else "full"

    @property
    def knows_cost_of_help(self) -> bool:
        return "help" in self.settings

    def choosing(self, **settings: str) -> Self:
        return replace(self, settings={**self.settings, **settings})

    def told_cost_of_help(self) -> Self:
        return self.choosing(help="explained")


def free_look(taken: Iterable[tuple[int, int]]) -> tuple[int, int]:
    """Pick the face and colour that are least like the taken ones."""
    looks = Counter(taken)
    faces = Counter(face for face, _ in looks.elements())
    colours = Counter(colour for _, colour in looks.elements())

    def likeness(look: tuple[int, int]) -> tuple[int, ...]:
        face, colour = look
        return looks[look], faces[face], colours[colour], face, (colour - face) % LOOKS

    return min(product(range(LOOKS), range(LOOKS)), key=likeness)


def notes_key(game: str, name: str) -> str:
    """Name what a game remembers about a person, so that it follows them when they are renamed."""
    return f"{game} notes {name}"
