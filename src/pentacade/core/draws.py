"""Chance, drawn from a seed and a key rather than from a running stream.

Undo then repeats the same die, thinking uses up no dice, and two strategies can meet the same
dice. Game codes and daily challenges depend on these exact numbers, so they must never change.
"""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from random import Random, SystemRandom

from pentacade.core.rules import Chance, Move

# The constants of the SplitMix64 generator.
GAMMA = 0x9E3779B97F4A7C15
MIX_A = 0xBF58476D1CE4E5B9
MIX_B = 0x94D049BB133111EB
WORD = 2**64 - 1

FRACTION_BITS = 40  # Leaves 24 bits for the total weight, so that NumPy's products fit 64.
NEW_SEED_BITS = 30  # Few enough to make a game code short.
SECRET_SEED_BITS = 59  # Too many to find a seed from its dice by trying them all, as 30 are not.


def new_seed() -> int:
    """Pick a seed for a game that was not given one."""
    return SystemRandom().getrandbits(NEW_SEED_BITS)


def scramble(seed: int, key: Iterable[int]) -> int:
    """Mix a seed and a key into 64 bits that look random."""
    bits = 0
    for part in (seed, *key):
        bits = ((bits ^ part) + GAMMA) & WORD
        bits = ((bits ^ bits >> 30) * MIX_A) & WORD
        bits = ((bits ^ bits >> 27) * MIX_B) & WORD
        bits ^= bits >> 31
    return bits


def ticket(seed: int, key: Iterable[int], total: int) -> int:
    """Pick one of `total` tickets. One key lands at the same fraction of any total."""
    return (scramble(seed, key) >> (64 - FRACTION_BITS)) * total >> FRACTION_BITS


def outcome_of(chance: Chance[Move], number: int) -> Move:
    """Return the outcome that holds a ticket. Each holds as many as it weighs."""
    if chance.weights is None:
        return chance.outcomes[number]
    return chance.outcomes[bisect_right(list(accumulate(chance.weights)), number)]


def draw(seed: int, chance: Chance[Move]) -> Move:
    """Resolve a chance."""
    total = len(chance.outcomes) if chance.weights is None else sum(chance.weights)
    return outcome_of(chance, ticket(seed, chance.key, total))


def thinking_rng(seed: int, *key: int) -> Random:
    """Give a bot a generator of its own, unrelated to the dice."""
    return Random(f"thinking {seed} {key}")
