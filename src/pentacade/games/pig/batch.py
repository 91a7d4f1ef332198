"""Many games at once, a roll at a time, on the dice that a `Match` draws from the same seeds."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pentacade.core.batch_draws import Bits, mix, scramble, tickets
from pentacade.games.pig.policies import Policy
from pentacade.games.pig.solver import SIDES, Scores

WHIM_BITS = 24  # A die uses the top of a draw's 64 bits, and a random choice these at the bottom.
WHIMS = 2**WHIM_BITS


class Stopper:
    """A policy laid out for speed: one flat table that says where a turn stops, won or held."""

    def __init__(self, policy: Policy) -> None:
        self.goal = goal = len(policy)
        self.totals = goal + SIDES
        score, _, total = np.ogrid[:goal, :goal, : self.totals]
        padded = np.pad(policy, ((0, 0), (0, 0), (0, SIDES)))
        chances = np.where(score + total >= goal, np.float32(1), padded).ravel()
        self.sure = bool(np.isin(chances, (0, 1)).all())
        # The smaller the table, the more of it stays in the processor's cache.
        self._table = chances == 1 if self.sure else np.ceil(chances * WHIMS).astype(np.uint32)

    def place(self, scores: Scores, opponents: Scores) -> Scores:
        """Find the start of each turn in the table. A turn total is an offset from there."""
        return (scores * self.goal + opponents) * self.totals

    def stops(self, places: Scores, bits: Bits) -> NDArray[np.bool_]:
        entries = self._table.take(places)
        stopping: NDArray[np.bool_] = (
            entries if self.sure else (bits.astype(np.uint32) & (WHIMS - 1)) < entries
        )
        return stopping


def turns_taken(
    seats: Sequence[Stopper], seeds: Bits, head_starts: Sequence[int] = (0, 0)
) -> NDArray[np.intp]:
    """Play one game for each seed, and count its turns. The first seat wins on an odd one."""
    goal = seats[0].goal
    turns = np.zeros(len(seeds), np.intp)
    games = np.arange(len(seeds))  # Those still being played.
    by_seat = [scramble(seeds, [seat]) for seat in (0, 1)]
    mine, theirs = (np.full(len(seeds), points, np.int64) for points in head_starts)
    turn = 0
    while games.size:
        number, seat = divmod(turn, 2)
        starts = seats[seat].place(mine, theirs)
        mine += _turn_ends(seats[seat], starts, mix(by_seat[seat].take(games), [number])) - starts
        if (won := mine >= goal).any():
            turns[games[won]] = turn + 1
            playing = (~won).nonzero()[0]
            games, mine, theirs = games.take(playing), mine.take(playing), theirs.take(playing)
        mine, theirs, turn = theirs, mine, turn + 1
    return turns


def _turn_ends(player: Stopper, starts: Scores, turn_bits: Bits) -> Scores:
    """Play one turn of each game, and return the place where it stops: its start, after a 1."""
    ends, places = starts.copy(), starts
    games = np.arange(len(starts))  # Those whose turn goes on.
    roll = 0
    while games.size:
        bits = mix(turn_bits, [roll])
        faces = tickets(bits, SIDES) + 1
        places = places + faces
        lucky, stops = faces > 1, player.stops(places, bits)
        banking, going = (lucky & stops).nonzero()[0], (lucky > stops).nonzero()[0]
        ends[games.take(banking)] = places.take(banking)
        games, places, turn_bits = games.take(going), places.take(going), turn_bits.take(going)
        roll += 1
    return ends
