"""The referee of a game that can be played in lockstep. Its games are those of the ordinary one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pentacade.botfile import Fault
from pentacade.botfile.process import SEED_BITS, has_stall
from pentacade.core.draws import thinking_rng
from pentacade.core.lockstep import Lockstep, Numbers
from pentacade.core.positions import Positions
from pentacade.lab.bot_cache import BotCache
from pentacade.lab.conditions import Conditions
from pentacade.lab.entrants import PERFECT, Entrant
from pentacade.lab.referee import GameSetup, Referee, RefereedGame, Stalled, game_setups

STALLS_COUNTED_IN = 1000  # games, however long a round is
SEEDS_AHEAD = 128  # drawn at once for each game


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
        if len(setups) <= STALLS_COUNTED_IN:
            return self.play_in_waves(setups, 1)
        self.retired, played = {}, list[RefereedGame]()
        for start in range(0, len(setups), STALLS_COUNTED_IN):
            part = setups[start : start + STALLS_COUNTED_IN]
            played += self.settled(_unplayed(part)) if self.retired else self.play(part)
        return played

    def _play_in_lockstep(self, setups: Sequence[GameSetup]) -> list[RefereedGame]:
        self.load_bots(setups[0][0], all_of_them=False)
        self.games = _unplayed(setups)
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
        for number, (game, state) in enumerate(zip(self.games, endings.states, strict=True)):
            game.state, game.over = state, True
            for made in endings.decisions(number) if game.faults or self.keep_choices else ():
                self.note(game, made)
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
        found = list(map(offered.get, answers))
        for n in [n for n, move in enumerate(found) if move is None]:
            view = positions.at(n)
            question, parse = (view, positions.moves, seeds[n]), partial(self.lockstep.read, view)
            found[n] = self.read(self.games[games[n]], side, question, answers[n], parse)
        return found

    def _seeds_for(self, side: int, games: Numbers, made: Numbers) -> list[int]:
        """Give the seeds that the ordinary referee would draw, one for each decision."""
        drawn = self._seeds.get(side)
        if drawn is None or drawn.shape[1] <= made.max():
            seats = tuple((game.seed, game.sides.index(side)) for game in self.games)
            count = SEEDS_AHEAD * (int(made.max()) // SEEDS_AHEAD + 1)
            drawn = self._seeds[side] = _thinking_seeds(seats, count)
        seeds: list[int] = drawn[games, made].tolist()
        return seeds


@lru_cache(4)  # Every pairing of a round has the same deals.
def _thinking_seeds(seats: tuple[tuple[int, int], ...], count: int) -> NDArray[np.uint64]:
    """Draw a row of seeds for each deal and seat."""
    rows = (thinking_rng(*seat).randbytes(count * SEED_BITS // 8) for seat in seats)
    return np.frombuffer(b"".join(rows), "<u8").reshape(-1, count)


def _unplayed(setups: Sequence[GameSetup]) -> list[RefereedGame]:
    return [RefereedGame(seed, sides, None) for seed, sides in setups]


def finished_games(
    conditions: Conditions, entrant: Entrant, games: int, bot_cache: BotCache
) -> list[RefereedGame]:
    """Play against perfect play, or alone, and keep the games that were not forfeited."""
    opponents = [Entrant(PERFECT, PERFECT)] * (conditions.trials.seats - 1)
    referee = LockstepReferee(conditions, [entrant, *opponents], bot_cache, keep_choices=True)
    return [game for game in referee.play(game_setups(conditions, range(games))) if not game.faults]
