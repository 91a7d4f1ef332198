"""The referee of a game that can be played in lockstep. Its games are those of the ordinary one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pentacade.botfile import Fault
from pentacade.botfile.process import SEED_BITS, has_stall, illegal
from pentacade.core.errors import BadMove
from pentacade.core.lockstep import Lockstep, Numbers
from pentacade.core.positions import Positions
from pentacade.lab.referee import GameSetup, Referee, RefereedGame, Stalled

SEEDS_AHEAD = 64  # drawn at once for each game


class LockstepReferee(Referee):
    """Asks the sides only about the positions that their surveys lack."""

    lockstep: Lockstep
    games: list[RefereedGame]
    _spelled: dict[str, Any]
    _seeds: dict[int, NDArray[np.uint64]]
    """For a side's generator: a row for each game, and a column for each of its decisions."""

    def play(self, setups: Sequence[GameSetup]) -> list[RefereedGame]:
        lockstep = self.conditions.trials.lockstep
        if lockstep is None or any(e.is_bot and e.remembers for e in self.entrants):
            return super().play(setups)
        self.lockstep = lockstep
        with suppress(Stalled):
            return self._play_in_lockstep(setups)
        return self.play_in_waves(setups, 1)

    def _play_in_lockstep(self, setups: Sequence[GameSetup]) -> list[RefereedGame]:
        self.load_bots(setups[0][0], all_of_them=False)
        self.games = [RefereedGame(*setup, state=None) for setup in setups]
        self._seeds, self._spelled = {}, {}
        if self.retired:
            return self.settled(self.games)
        surveys = [
            self.lockstep.built_in(e.player) if isinstance(e.player, str) else e.survey
            for e in self.entrants
        ]
        seeds = np.array([seed for seed, _ in setups], np.uint64)
        first = np.array([sides[0] for _, sides in setups])
        self.bot_cache.raise_if_closed()
        endings = self.lockstep.play(surveys, seeds, first, self._ask)
        for game, state in zip(self.games, endings.states, strict=True):
            game.state, game.over = state, True
        for number, moves in endings.moves.items():
            self.games[number].moves = moves
        return self.settled(self.games)

    def _ask(self, side: int, games: Numbers, made: Numbers, positions: Positions) -> list[Any]:
        self.bot_cache.raise_if_closed()
        for spelling in set(positions.moves) - self._spelled.keys():
            self._spelled[spelling] = self.lockstep.read(positions.at(0), spelling)
        offered: dict[str | Fault, Any] = {word: self._spelled[word] for word in positions.moves}
        if strategy := self.built_ins.get(side):
            moves = tuple(offered.values())
            asked = zip(map(self.games.__getitem__, games.tolist()), positions, strict=True)
            return [strategy(view, moves, game.rng_of(side)) for game, (view, _, _) in asked]
        seeds = self._seeds_for(side, games, made)
        answers = self.processes[side].ask(replace(positions, seeds=seeds))
        if len(answers) < len(positions) or has_stall(answers):
            raise Stalled
        return [
            offered.get(answer)
            or self._read(self.games[games[n]], side, positions, n, seeds[n], answer)
            for n, answer in enumerate(answers)
        ]

    def _read(
        self,
        game: RefereedGame,
        side: int,
        positions: Positions,
        index: int,
        seed: int,
        answer: str | Fault,
    ) -> Any:
        """Read an answer that is not spelled as it was offered, or forfeit the game."""
        view = positions.at(index)
        if isinstance(answer, str):
            try:
                return self.lockstep.read(view, answer)
            except BadMove as refusal:
                answer = illegal(self.processes[side].bot, answer, refusal)
        self.forfeit(game, side, (view, positions.moves, seed), answer)
        return None

    def _seeds_for(self, side: int, games: Numbers, made: Numbers) -> list[int]:
        """Give the seeds that the ordinary referee would draw, one for each decision."""
        drawn = self._seeds.get(side, np.empty((len(self.games), 0), np.uint64))
        while drawn.shape[1] <= made.max():
            bits = (game.rng_of(side).getrandbits(SEEDS_AHEAD * SEED_BITS) for game in self.games)
            more = b"".join(each.to_bytes(SEEDS_AHEAD * SEED_BITS // 8, "little") for each in bits)
            drawn = np.hstack([drawn, np.frombuffer(more, "<u8").reshape(-1, SEEDS_AHEAD)])
        self._seeds[side] = drawn
        seeds: list[int] = drawn[games, made].tolist()
        return seeds
