"""Many games at once, a roll at a time, on the dice that a `Match` draws from the same seeds."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pentacade.core.batch_draws import Bits, mix, scramble, tickets
from pentacade.games.pig.policies import Policy
from pentacade.games.pig.solver import SIDES, Scores

WHIM_BITS = 24  # A die uses the top of a draw's 64 bits, and a random choice these at the bottom.


def first_seat_wins(policies: Sequence[Policy], seeds: Bits) -> NDArray[np.bool_]:
    """Play one game for each seed, and say in which of them the first seat won."""
    goal = len(policies[0])
    wins = np.zeros(len(seeds), np.bool_)
    games = np.arange(len(seeds))  # Those still being played.
    by_seat = [scramble(seeds, [seat]) for seat in (0, 1)]
    mine, theirs = np.zeros((2, len(seeds)), np.int64)
    turn = 0
    while games.size:
        number, seat = divmod(turn, 2)
        mine = mine + _banked(policies[seat], mine, theirs, mix(by_seat[seat][games], [number]))
        wins[games[mine >= goal]] = seat == 0
        playing = np.flatnonzero(mine < goal)
        games, mine, theirs = games[playing], theirs[playing], mine[playing]
        turn += 1
    return wins


def _banked(policy: Policy, scores: Scores, opponents: Scores, turn_bits: Bits) -> Scores:
    """Play one turn of each game, and return what it banks."""
    goal = len(policy)
    banked = np.zeros_like(scores)
    games = np.arange(len(scores))  # Those whose turn goes on.
    totals = np.zeros_like(scores)
    roll = 0
    while games.size:
        bits = mix(turn_bits[games], [roll])
        faces = tickets(bits, SIDES) + 1
        totals += faces
        own = scores[games]
        whims = (bits & np.uint64(2**WHIM_BITS - 1)).astype(np.float32) / 2**WHIM_BITS
        holds = whims < policy[own, opponents[games], totals.clip(max=goal - 1)]
        stops, lucky = holds | (own + totals >= goal), faces > 1
        banked[games] = totals * lucky
        going = np.flatnonzero(lucky & ~stops)
        games, totals = games[going], totals[going]
        roll += 1
    return banked
