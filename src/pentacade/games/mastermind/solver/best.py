"""The best guess and the value of every guess, by whichever method suits the position."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np

from pentacade.core.progress import Progress, unwatched
from pentacade.core.solver_cache import Arrays, SolverCache
from pentacade.games.mastermind.codes import Code, Rows, Size
from pentacade.games.mastermind.solver import heuristics
from pentacade.games.mastermind.solver.search import Played, search_of, searchable
from pentacade.games.mastermind.solver.space import CRACKED, Numbers, Space, space_of
from pentacade.games.mastermind.solver.symmetry import distinct_guesses, first_twins

Chooser = Callable[[Numbers, Played], int]

QUICK_SEARCH = 625  # codes; a larger game takes a second, so its opening is kept in a table.
SMALL_GAME = 360  # codes; up to here every guess can be searched in any position.
FEW_SECRETS = 16  # In a larger game, every guess can be searched once this few are left.


@dataclass(frozen=True)
class Valuation:
    """How many more guesses each guess leads to on average, itself included."""

    secrets: Numbers
    means: heuristics.Scores
    exact: bool


def position(size: Size, rows: Rows) -> tuple[Numbers, Played]:
    """Return the secrets that are still possible, and the guesses that were played."""
    space = space_of(size)
    return space.possible(rows), tuple(space.number[row.guess] for row in rows)


def best_guess(size: Size, secrets: Numbers, played: Played) -> int:
    """Return the guess that needs fewest on average, by rule of thumb if the game is large."""
    if not searchable(size):
        return heuristics.best_guess(space_of(size), heuristics.estimated_total, secrets, played)
    if not played and slow_to_open(size):
        return int(solution(size).load()["opening"])
    return search_of(size).best_guess(secrets, played)


@lru_cache(maxsize=8192)
def best_code(size: Size, rows: Rows, rule: heuristics.Rule | None) -> Code:
    """Return the guess that a rule of thumb likes best, or with None the best that is known."""
    secrets, played = position(size, rows)
    if rule is None:
        return size.codes[best_guess(size, secrets, played)]
    return size.codes[heuristics.best_guess(space_of(size), rule, secrets, played)]


@lru_cache(maxsize=128)
def valuation(size: Size, rows: Rows) -> Valuation:
    """Value every guess. Some secret must fit the rows."""
    space = space_of(size)
    secrets, played = position(size, rows)
    if searchable(size) and (len(space.codes) <= SMALL_GAME or len(secrets) <= FEW_SECRETS):
        return Valuation(secrets, search_of(size).totals(secrets, played) / len(secrets), True)
    guesses = distinct_guesses(space, played)
    totals = np.zeros(len(space.codes))
    totals[guesses] = heuristics.estimated_total(space, space.group_sizes(secrets, guesses))
    if searchable(size):
        # The best guess can still be found exactly, so the estimates are measured from it.
        best = best_guess(size, secrets, played)
        totals = _least_total(size, secrets, played) + np.maximum(1, totals - totals[best])
        totals[best] -= 1
    means = totals[first_twins(space, played)] / len(secrets)
    return Valuation(secrets, means, exact=len(secrets) <= 2)


def _least_total(size: Size, secrets: Numbers, played: Played) -> int:
    if not played and slow_to_open(size):
        return total_of(solution(size).load())
    return search_of(size).total(secrets, played)


def slow_to_open(size: Size) -> bool:
    """Say whether the first guess should come from a table."""
    return searchable(size) and len(size.codes) > QUICK_SEARCH


def solution(size: Size) -> SolverCache:
    """Return the best strategy's opening, and how many secrets it cracks with each guess."""
    extras = "-repeats" * size.repeats + "-junior" * size.junior
    name = f"mastermind-{size.pegs}x{size.colours}{extras}"
    return SolverCache(name, 1, partial(_solve, size))


def total_of(solved: Arrays) -> int:
    """Add up a solution's guesses over all secrets."""
    return int(solved["cracked"] @ np.arange(1, len(solved["cracked"]) + 1))


def _solve(size: Size, progress: Progress) -> Arrays:
    space = space_of(size)
    progress("Solving Mastermind", 0)
    choose = search_of(size).best_guess if searchable(size) else partial(best_guess, size)
    opening = choose(space.everything, ())
    return {"opening": np.array(opening), "cracked": np.array(play_all(space, choose, progress))}


def play_all(space: Space, choose: Chooser, progress: Progress = unwatched) -> list[int]:
    """Play against every secret. Count those cracked by the first guess, the second, and so on."""
    cracked: Counter[int] = Counter()
    waiting: list[tuple[Numbers, Played]] = [(space.everything, ())]
    while waiting:
        secrets, played = waiting.pop()
        guess = choose(secrets, played)
        cracked[len(played) + 1] += CRACKED in space.replies_to(guess, secrets)
        waiting += [(group, (*played, guess)) for group in space.groups(guess, secrets).values()]
        if len(played) <= 2 or not waiting:
            progress("Solving Mastermind", cracked.total() / len(space.codes))
    return [cracked[turn] for turn in range(1, max(cracked) + 1)]
