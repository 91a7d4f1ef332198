"""The draws of `core.draws`, for many games at once."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pentacade.core.draws import FRACTION_BITS, GAMMA, MIX_A, MIX_B

Bits: TypeAlias = NDArray[np.uint64]
Wholes: TypeAlias = int | NDArray[np.integer[Any]]


def mix(bits: Bits, key: Iterable[Wholes]) -> Bits:
    """Mix more key parts in. Keep the result of a key's fixed start to save repeating it."""
    for part in key:
        bits = bits ^ np.asarray(part).astype(np.uint64, copy=False)
        bits += np.uint64(GAMMA)
        bits ^= bits >> np.uint64(30)
        bits *= np.uint64(MIX_A)
        bits ^= bits >> np.uint64(27)
        bits *= np.uint64(MIX_B)
        bits ^= bits >> np.uint64(31)
    return bits


def scramble(seeds: Bits, key: Iterable[Wholes] = ()) -> Bits:
    """Mix each seed with a key, whose parts are numbers or arrays with one for each seed."""
    return mix(np.zeros_like(seeds), (seeds, *key))


def tickets(bits: Bits, total: Wholes) -> NDArray[np.int64]:
    """Pick one of `total` tickets for each scrambled seed."""
    fractions = bits >> np.uint64(64 - FRACTION_BITS)
    fractions *= np.asarray(total).astype(np.uint64)
    fractions >>= np.uint64(FRACTION_BITS)
    return fractions.view(np.int64)
