"""The Gymnasium environment of a turn-based game: one agent, alone or against computers."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces

from pentacade.core.errors import BadOption
from pentacade.core.players import Player, named_apart
from pentacade.envs.common import RENDER_MODES, Pixels, Showing, game_seed
from pentacade.envs.episode import Episode
from pentacade.envs.setup import Mask, Observation, Setup

AGENT = "Agent"


class TableEnv(Showing[Episode], gymnasium.Env[Observation, SupportsIndex]):
    """Make one with `gymnasium.make`. Other keywords are the game's options."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        *,
        players: int | None = None,
        opponent: str | None = None,
        seat: int | None = None,
        regret: bool = False,
        render_mode: str | None = None,
        **options: object,
    ) -> None:
        self._setup = setup = Setup(game, players, options)
        if opponent is not None and setup.seats == 1:
            raise BadOption("With one seat there is no opponent. Give more players, or a duel.")
        if seat is not None and seat not in range(setup.seats):
            raise BadOption(f"The seat is a number from 0 to {setup.seats - 1}, not {seat!r}.")
        self._opponent, self._seat, self._regret = opponent or "optimal", seat, regret
        setup.game.computers.strategy(self._opponent)
        self._show_as(render_mode)
        self.moves = setup.moves
        """The move that each action makes."""
        self.seat = seat or 0
        """Where the agent sits in this episode."""
        self.action_space = spaces.Discrete(len(self.moves))
        self.observation_space = spaces.Box(0, np.array(setup.encoding.highs), dtype=np.int32)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._start(seed)
        while self._episode.terminated:  # A computer has won before the agent's first move.
            self._start(None)
        return self._observed({})

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode = self._episode
        observation, info = self._observed(episode.act(action, self._regret))
        return observation, episode.pay(self.seat), episode.terminated, episode.truncated, info

    def action_masks(self) -> Mask:
        """Mark the legal actions, under the name that maskable learners ask for."""
        return self._episode.mask(self.seat)

    def _pixels(self) -> Pixels:
        return self._episode.pixels()

    def _start(self, seed: int | None) -> None:
        seats = self._setup.seats
        self.seat = int(self.np_random.integers(seats)) if self._seat is None else self._seat
        players = [Player(self._opponent, self._opponent)] * seats
        players[self.seat] = Player(AGENT)
        self._latest = Episode(self._setup, named_apart(players), game_seed(seed, self.np_random))

    def _observed(self, info: dict[str, Any]) -> tuple[Observation, dict[str, Any]]:
        self._changed()
        return self._episode.observe(self.seat), {"action_mask": self.action_masks(), **info}
