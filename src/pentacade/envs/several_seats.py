"""The PettingZoo environment of a turn-based game: an agent in every seat."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.utils.seeding import np_random
from pettingzoo import AECEnv

from pentacade import catalog
from pentacade.core.errors import BadOption
from pentacade.core.players import Player
from pentacade.envs.common import RENDER_MODES, Pixels, Showing, game_seed
from pentacade.envs.episode import Episode
from pentacade.envs.setup import Mask, Observation, Setup

FEWEST_SEATS = 2


class SeveralSeats(Showing[Episode], AECEnv):  # type: ignore[misc]
    """Its agents are `player_0`, `player_1` and so on, in the order that they play."""

    agent_selection: str

    def __init__(self, setup: Setup, regret: bool, render_mode: str | None) -> None:
        super().__init__()
        self._setup, self._regret, self._luck = setup, regret, np_random()[0]
        self._show_as(render_mode)
        self.metadata = {
            "name": f"pentacade_{setup.game.id}_v0",
            "render_modes": RENDER_MODES,
            "render_fps": 2,
            "is_parallelizable": False,
        }
        self.moves = setup.moves
        """The move that each action makes."""
        self.possible_agents = [f"player_{seat}" for seat in range(setup.seats)]
        self.action_spaces = {a: spaces.Discrete(len(self.moves)) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, np.array(setup.encoding.highs), dtype=np.int32),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def observe(self, agent: str) -> dict[str, Observation | Mask]:
        seat = self.possible_agents.index(agent)
        return {"observation": self._episode.observe(seat), "action_mask": self._episode.mask(seat)}

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._luck, _ = np_random(seed)
        self.agents = list(self.possible_agents)
        players = [Player(agent) for agent in self.agents]
        self._latest = Episode(self._setup, players, game_seed(seed, self._luck))
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._take_stock()

    def step(self, action: SupportsIndex | None) -> None:
        episode, agent = self._episode, self.agent_selection
        if episode.terminated or episode.truncated:
            self._was_dead_step(action)
            return
        self.infos[agent] = episode.act(action, self._regret)  # type: ignore[arg-type]
        self._cumulative_rewards[agent] = 0.0
        self._take_stock()

    def _pixels(self) -> Pixels:
        return self._episode.pixels()

    def _take_stock(self) -> None:
        episode, seats = self._episode, list(enumerate(self.agents))
        self.agent_selection = self.agents[episode.match.seat]
        self.rewards = {agent: episode.pay(seat) for seat, agent in seats}
        self.terminations = dict.fromkeys(self.agents, episode.terminated)
        self.truncations = dict.fromkeys(self.agents, episode.truncated)
        self.infos = {a: {**self.infos[a], "action_mask": episode.mask(seat)} for seat, a in seats}
        self._accumulate_rewards()
        self._changed()


def aec(
    game: str,
    /,
    players: int | None = None,
    *,
    regret: bool = False,
    render_mode: str | None = None,
    **options: object,
) -> SeveralSeats:
    """Make a PettingZoo environment, for two agents unless `players` says more.

    Other keywords are the game's options. Mastermind is played as a duel.
    """
    table = catalog.table_game(str(game))
    options = {**table.together, **options}
    seats = max(Setup(game, None, options).seats, FEWEST_SEATS) if players is None else players
    setup = Setup(game, seats, options)
    if setup.seats < FEWEST_SEATS:
        raise BadOption("PettingZoo is for several seats. For one, use gymnasium.make.")
    return SeveralSeats(setup, regret, render_mode)
