"""What every environment does alike: seeding, rendering and writing its record."""

from abc import ABC, abstractmethod
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from pentacade.core.draws import NEW_SEED_BITS
from pentacade.core.errors import BadOption, PentacadeError
from pentacade.core.keywords import seed_of
from pentacade.core.words import listed, quoted

Pixels: TypeAlias = NDArray[np.uint8]

OVER = "The game is over. Call reset() to start another."
RENDER_MODES = ["ansi", "human", "rgb_array"]


class Shown(Protocol):
    """An episode, as far as it can be looked at."""

    def text(self) -> str: ...

    def record(self) -> str: ...


AnEpisode = TypeVar("AnEpisode", bound=Shown)


class Showing(ABC, Generic[AnEpisode]):
    """The part of an environment that shows its latest episode."""

    render_mode: str | None
    _latest: AnEpisode | None = None

    def record(self) -> str:
        """Write the episode so far as a record, for `pentacade review` and `replay --watch`."""
        return self._episode.record()

    def render(self) -> Any:
        """Return the position as text or as pixels, or print it, as `render_mode` says."""
        match self.render_mode:
            case "ansi":
                return self._episode.text()
            case "rgb_array":
                return self._pixels()
            case "human":
                print(self._episode.text(), end="\n\n")
        return None

    def close(self) -> None:
        """Do nothing: an environment holds no window, file or process."""

    @property
    def _episode(self) -> AnEpisode:
        if self._latest is None:
            raise PentacadeError("No game has started. Call reset() first.")
        return self._latest

    @abstractmethod
    def _pixels(self) -> Pixels:
        """Draw the latest episode, always at one size."""

    def _show_as(self, mode: str | None) -> None:
        if mode is not None and mode not in RENDER_MODES:
            modes = listed(RENDER_MODES, "or")
            raise BadOption(f"The render mode is {modes}, not {quoted(str(mode))}.")
        self.render_mode = mode

    def _changed(self) -> None:
        if self.render_mode == "human":
            self.render()


def game_seed(given: int | None, generator: np.random.Generator) -> int:
    """Use a seed that was given as it is, so that it means the same luck as everywhere else."""
    checked = seed_of(given)
    return int(generator.integers(2**NEW_SEED_BITS)) if checked is None else checked
