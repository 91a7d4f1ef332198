"""The computer players."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from pentacade.games.mastermind import clues
from pentacade.games.mastermind.board import View
from pentacade.games.mastermind.codes import Code, Rows, Size
from pentacade.games.mastermind.rules import GUESS, Move
from pentacade.games.mastermind.solver import best, thumb
from pentacade.games.mastermind.solver.space import space_of

MEMORY = 0.5  # The chance that the easy player remembers each clue but the newest.


def forgetful(view: View, rng: Random) -> Code:
    """Pick a code that fits the clues that come to mind, though never the same one twice."""
    remembered = [row for row in view.rows[:-1] if rng.random() < MEMORY] + list(view.rows[-1:])
    tried = {row.guess for row in view.rows}
    return rng.choice([code for code in clues.possible(view.size, remembered) if code not in tried])


def any_possible(view: View, rng: Random) -> Code:
    """Pick any code that could still be the secret."""
    return rng.choice(view.possible)


def knuth(view: View, rng: Random) -> Code:
    """Keep the largest group of codes that could remain as small as can be."""
    return _worked_out(view.size, view.rows, thumb.largest_group)


def most_parts(view: View, rng: Random) -> Code:
    """Get as many different replies as can be."""
    return _worked_out(view.size, view.rows, thumb.fewest_groups)


def optimal(view: View, rng: Random) -> Code:
    """Need the fewest guesses on average."""
    return _worked_out(view.size, view.rows, None)


@lru_cache(maxsize=8192)
def _worked_out(size: Size, rows: Rows, rule: thumb.Rule | None) -> Code:
    secrets, played = best.position(size, rows)
    if rule is None:
        return size.codes[best.best_guess(size, secrets, played)]
    return size.codes[thumb.best_guess(space_of(size), rule, secrets, played)]


@dataclass(frozen=True)
class Bot:
    """A way of guessing, as a strategy."""

    pick: Callable[[View, Random], Code]

    @property
    def deterministic(self) -> bool:
        return self.pick not in (forgetful, any_possible)

    def __call__(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        if moves[0].startswith(GUESS):
            return f"{GUESS} {self.pick(view, rng)}"
        # It has taken over from a keeper whose secret was on paper. The first answer fits.
        return moves[0]


BOTS = {
    "easy": Bot(forgetful),
    "medium": Bot(any_possible),
    "hard": Bot(knuth),
    "expert": Bot(optimal),
    "optimal": Bot(optimal),
    "knuth": Bot(knuth),
    "most-parts": Bot(most_parts),
    "random": Bot(any_possible),
}
