"""Views without the helpers that a teacher has withheld."""

from collections.abc import Callable, Collection, Sequence
from random import Random


class Withheld(AttributeError):
    """A bot asked for a helper that it may not use."""


class Restricted:
    """Stands in for a view. It stops a mistake, and not a student who sets out to get round it."""

    def __init__(self, whole: object, withheld: Collection[str]) -> None:
        self._whole, self._withheld = whole, withheld

    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):  # `copy` asks before there is anything to look in.
            raise AttributeError(name)
        if name in self._withheld:
            raise Withheld(f"used view.{name}, which is withheld in this exercise")
        return getattr(self._whole, name)

    def __dir__(self) -> list[str]:
        return [name for name in dir(self._whole) if name not in self._withheld]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Restricted) and self._whole == other._whole

    def __hash__(self) -> int:
        return hash(self._whole)

    def __repr__(self) -> str:
        return repr(self._whole)


def withholding(choose: Callable[..., object], withheld: Collection[str]) -> Callable[..., object]:
    """Make a bot that is shown its views without some of their names."""

    def restricted(view: object, moves: Sequence[str], rng: Random) -> object:
        return choose(Restricted(view, withheld), moves, rng)

    return restricted if withheld else choose
