"""Guesses that are the same guess in disguise.

Shuffling the places and renaming the colours changes nothing about the game. A shuffle that leaves
every earlier guess as it was turns any new guess into a twin, which is exactly as good.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise, permutations

import numpy as np

from pentacade.games.mastermind.solver.space import Numbers, Space

Places = tuple[int, ...]
Renaming = tuple[int, ...]  # The new colour for each old one.
Shuffle = tuple[Places, Renaming]


def first_twins(space: Space, played: Sequence[int]) -> Numbers:
    """Return, for every code, the first code that is its twin after these guesses."""
    guesses = [space.pegs[guess].tolist() for guess in played]
    unused = tuple(c for c in range(space.size.colours) if all(c not in g for g in guesses))
    return _first_twins(space, tuple(_shuffles_that_keep(space, guesses)), unused)


@lru_cache(maxsize=64)
def distinct_guesses(space: Space, played: tuple[int, ...]) -> Numbers:
    """Return one guess from each set of twins."""
    distinct = np.flatnonzero(first_twins(space, played) == space.everything)
    return space.everything if len(distinct) == len(space.codes) else distinct


def _shuffled(space: Space, places: Places, renaming: Renaming) -> Numbers:
    """Return what each code becomes."""
    weights, numbers = _numbering(space)
    images: Numbers = numbers[np.array(renaming)[space.pegs[:, places]] @ weights]
    return images


def _shuffles_that_keep(space: Space, guesses: list[list[int]]) -> Iterator[Shuffle]:
    for places in permutations(range(space.size.pegs)):
        needs = {(guess[old], guess[new]) for guess in guesses for new, old in enumerate(places)}
        names = dict(needs)
        if len(names) == len(needs):  # No colour needs two new names.
            yield places, tuple(names.get(colour, colour) for colour in range(space.size.colours))


@lru_cache(maxsize=128)
def _first_twins(space: Space, shuffles: tuple[Shuffle, ...], unused: tuple[int, ...]) -> Numbers:
    tidy = _tidied(space, unused)
    first = tidy
    for shuffle in shuffles:
        first = np.minimum(first, tidy[_shuffled(space, *shuffle)])
    return first


def _tidied(space: Space, unused: tuple[int, ...]) -> Numbers:
    """Rename the colours that no guess has tried, so that each code brings them in in order."""
    first = space.everything
    places = tuple(range(space.size.pegs))
    swaps = []
    for one, other in pairwise(unused):
        names = {one: other, other: one}
        renaming = tuple(names.get(colour, colour) for colour in range(space.size.colours))
        swaps.append(_shuffled(space, places, renaming))
    while True:
        earlier = np.min([first, *(first[swap] for swap in swaps)], axis=0)
        if np.array_equal(earlier, first):
            return first
        first = earlier


@cache
def _numbering(space: Space) -> tuple[Numbers, Numbers]:
    """Read pegs as the digits of a number, and list the code that each such number stands for."""
    weights = space.size.colours ** np.arange(space.size.pegs)
    numbers = np.zeros(space.size.colours**space.size.pegs, np.intp)
    numbers[space.pegs @ weights] = space.everything
    return weights, numbers
