"""The computer players. Seating one needs no NumPy: the solver loads when it must guess."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from pentacade.core.computers import Computers
from pentacade.core.errors import BadOption
from pentacade.core.rules import Strategy
from pentacade.core.words import listed, quoted
from pentacade.games.mastermind import clues
from pentacade.games.mastermind.board import View
from pentacade.games.mastermind.codes import Code
from pentacade.games.mastermind.moves import Guess, Move

STRATEGIES = {
    "easy": "Forgets some clues.",
    "steady": "Forgets a clue now and then: halfway from easy to hard.",
    "medium": "Guesses any code that is still possible, which is about as good as hard.",
    "hard": "Knuth's rule, which keeps the longest games short.",
    "expert": "Needs the fewest guesses on average.",
    "optimal": "The same as expert.",
    "knuth": "Minimises the largest group of codes that could remain.",
    "most-parts": "Maximises the number of different replies.",
    "random": "The same as medium.",
}
# The chance that a player remembers each clue but the newest.
EASY_MEMORY, STEADY_MEMORY = 0.5, 0.7


def forgetful(memory: float, view: View, rng: Random) -> Code:
    """Pick a code that fits the clues that come to mind, though never the same one twice."""
    remembered = [row for row in view.rows[:-1] if rng.random() < memory] + list(view.rows[-1:])
    tried = {row.guess for row in view.rows}
    return rng.choice([code for code in clues.possible(view.size, remembered) if code not in tried])


def any_possible(view: View, rng: Random) -> Code:
    """Pick any code that could still be the secret."""
    return rng.choice(view.possible)


def knuth(view: View, rng: Random) -> Code:
    """Keep the largest group of codes that could remain as small as can be."""
    from pentacade.games.mastermind.solver import best, heuristics

    return best.best_code(view.size, view.telling_rows, heuristics.largest_group)


def most_parts(view: View, rng: Random) -> Code:
    """Get as many different replies as can be."""
    from pentacade.games.mastermind.solver import best, heuristics

    return best.best_code(view.size, view.telling_rows, heuristics.fewest_groups)


def optimal(view: View, rng: Random) -> Code:
    """Need the fewest guesses on average."""
    from pentacade.games.mastermind.solver import best

    return best.best_code(view.size, view.telling_rows, None)


@dataclass(frozen=True)
class Computer:
    """A way of guessing, as a strategy."""

    pick: Callable[[View, Random], Code]
    deterministic: bool = True

    def __call__(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        if not isinstance(moves[0], Guess):
            # It has taken over from a keeper whose secret was on paper. The first answer fits.
            return moves[0]
        if view.last_guess and self.deterministic:
            return Guess(view.possible[0])  # What a guess would tell no longer matters.
        return Guess(self.pick(view, rng))


COMPUTERS = {
    "easy": Computer(partial(forgetful, EASY_MEMORY), deterministic=False),
    "steady": Computer(partial(forgetful, STEADY_MEMORY), deterministic=False),
    "medium": Computer(any_possible, deterministic=False),
    "hard": Computer(knuth),
    "expert": Computer(optimal),
    "optimal": Computer(optimal),
    "knuth": Computer(knuth),
    "most-parts": Computer(most_parts),
    "random": Computer(any_possible, deterministic=False),
}


class MastermindComputers(Computers[View, Move]):
    """The built-in players."""

    strategies = STRATEGIES
    levels = ("easy", "steady", "hard", "expert")  # Medium ties with hard in the default game.
    level_losses = (0.2, 0.12, 0.029, 0.0)

    def strategy(self, name: str) -> Strategy[View, Move]:
        if name not in COMPUTERS:
            raise BadOption(
                f"Mastermind has no computer player {quoted(name)}. Try {listed(COMPUTERS, 'or')}."
            )
        return COMPUTERS[name]
