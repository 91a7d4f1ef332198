"""The same bounds as machine code, for the `fast` extra. Importing this imports Numba."""

import numpy as np
from numpy.typing import NDArray

from pentacade.core.fast import compiled
from pentacade.games.mastermind.solver.bounds import FEW, HOPELESS, LowerBounds
from pentacade.games.mastermind.solver.space import CRACKED, Counts, Numbers, Replies


@compiled
def _of_guesses(
    table: Replies, perfect: Counts, secrets: Numbers, guesses: Numbers
) -> tuple[Counts, int]:
    kinds = len(perfect)
    sizes = np.zeros((len(guesses), kinds), np.uint16)
    for secret in secrets:
        replies = table[secret]
        for line in range(len(guesses)):
            sizes[line, replies[guesses[line]]] += 1
    branches = 0
    for line in range(len(guesses)):
        groups = 0
        for reply in range(CRACKED + 1, kinds):
            groups += sizes[line, reply] > 0
        branches = max(branches, groups)
    bounds = np.empty(len(guesses), np.intp)
    for line in range(len(guesses)):
        bound, largest = len(secrets), 0
        for reply in range(CRACKED + 1, kinds):
            bound += perfect[branches, sizes[line, reply]]
            largest = max(largest, sizes[line, reply])
        bounds[line] = HOPELESS if largest == len(secrets) else bound
    return bounds, branches


@compiled
def _of_few_secrets(reply_bits: NDArray[np.uint16], secrets: Numbers) -> int:
    given = np.zeros(len(reply_bits), np.uint16)
    for secret in secrets:
        bits = reply_bits[secret]
        for guess in range(len(given)):
            given[guess] |= bits[guess]
    saved = 0
    for guess in range(len(given)):
        count = given[guess] >> CRACKED & 1
        for reply in range(16):
            count += given[guess] >> reply & 1
        saved = max(saved, count)
    return 3 * len(secrets) - saved


class CompiledBounds(LowerBounds):
    """Lower bounds for sets of secrets, worked out in compiled loops."""

    def of_guesses(self, secrets: Numbers, guesses: Numbers) -> tuple[Counts, int]:
        return _of_guesses(self.space.table, self.perfect, secrets, guesses)

    def of_secrets(self, secrets: Numbers) -> int:
        if len(secrets) > FEW:
            return super().of_secrets(secrets)
        return _of_few_secrets(self.reply_bits, secrets)
