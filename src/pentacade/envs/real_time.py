"""The Gymnasium environment of a real-time game."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces

from pentacade import catalog
from pentacade.core.encoding import Attempt, Course
from pentacade.core.errors import BadOption, IllegalMove
from pentacade.core.keywords import from_keywords
from pentacade.envs.common import OVER, RENDER_MODES, Pixels, Showing, game_seed
from pentacade.envs.setup import Mask, Observation, checked_action

ACTIONS_A_SECOND = 15
FRAME = (640, 360)  # pixels


class RealTimeEnv(Showing[Attempt], gymnasium.Env[Observation, SupportsIndex]):
    """Make one with `gymnasium.make`. Other keywords are the game's options."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": ACTIONS_A_SECOND}  # noqa: RUF012

    def __init__(
        self, game: str, *, regret: bool = False, render_mode: str | None = None, **options: object
    ) -> None:
        found = catalog.find(game)
        if regret:
            raise BadOption(
                f"{found.title} has no regret: nobody knows its perfect play. Leave regret out."
            )
        settled = found.settle(from_keywords(found.options, options))
        self._course: Course = found.module("encoding").open_course(settled)
        self._show_as(render_mode)
        self.moves = tuple(self._course.moves)
        """The buttons that each action holds."""
        self.action_space = spaces.Discrete(len(self.moves))
        self.observation_space = spaces.Box(0, np.array(self._course.highs), dtype=np.int32)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._latest = self._course.start(game_seed(seed, self.np_random))
        return self._observed()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        attempt = self._episode
        if attempt.over:
            raise IllegalMove(OVER)
        reward = attempt.act(checked_action(action, self.moves), 1 / ACTIONS_A_SECOND)
        observation, info = self._observed()
        return observation, reward, attempt.over, False, info

    def action_masks(self) -> Mask:
        """Mark the legal actions: all of them, until the end."""
        return np.full(len(self.moves), not self._episode.over, np.int8)

    def _observed(self) -> tuple[Observation, dict[str, Any]]:
        self._changed()
        info = {"action_mask": self.action_masks(), **self._episode.facts()}
        return np.array(self._episode.observe(), np.int32), info

    def _pixels(self) -> Pixels:
        from pentacade.window.pixels import painted

        return painted(self._episode.paint, FRAME)
