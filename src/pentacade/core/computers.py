"""A turn-based game's built-in players."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic

from pentacade.core.rules import Move, Strategy, View

LEVELS = ("easy", "medium", "hard", "expert")


class Computers(ABC, Generic[View, Move]):
    """The strategies that can take a seat. `random` and `optimal` must be among them."""

    strategies: Mapping[str, str]
    """Each one's name, such as `hard` or `hold-at:N`, with a line about it."""
    levels: tuple[str, ...] = LEVELS
    """Those that a person can choose as an opponent, weakest first."""
    level_losses: tuple[float, ...] = ()
    """What each level gives away on an average decision. It places a person among them."""

    @abstractmethod
    def strategy(self, name: str) -> Strategy[View, Move]:
        """Return a computer player, or raise `BadOption`. It solves nothing until it must move."""
