"""What a game offers to aim for. Its folder's `ribbons` module has a `Book`, named `BOOK`."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field

from pentacade.core.options import Options
from pentacade.core.outing import Outing

Test = Callable[[Outing], Hashable]


@dataclass(frozen=True)
class Ribbon:
    """It is earned once `test` has given `needs` different true values, over any games."""

    title: str
    how: str
    icon: str
    test: Test
    needs: int = 1
    for_taking_part: bool = False
    """True if help, and luck that was known beforehand, make no difference to it."""


@dataclass(frozen=True)
class Rung:
    """Someone to beat, and the game in which to meet them."""

    name: str
    is_beaten: Callable[[Outing], bool]
    options: Options = field(default_factory=dict)
    strategy: str | None = None
    """The computer that takes the other seat, if there is one."""


@dataclass(frozen=True)
class Book:
    """A game's ribbons, and its ladder from the bottom up."""

    counts: Callable[[Outing], bool]
    """False for a game too short or too easy to count for any ribbon or rung."""
    terms: str
    """Says which games count."""
    ribbons: Sequence[Ribbon]
    ladder: Sequence[Rung]
    ladder_terms: str


def computer_rung(
    level: str,
    is_fair: Callable[[Outing], bool] = bool,
    options: Options | None = None,
    also: str = "",
) -> Rung:
    """Make the rung of a computer level. `also` is another strategy that counts for it."""

    def is_beaten(outing: Outing) -> bool:
        return outing.won and not {level, also}.isdisjoint(outing.rivals) and is_fair(outing)

    return Rung(level.capitalize(), is_beaten, options or {}, level)
