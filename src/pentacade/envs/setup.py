"""A turn-based game with its options and seats, and its positions and moves as arrays."""

from collections.abc import Iterable, Mapping, Sized
from operator import index
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pentacade import catalog
from pentacade.core.encoding import Encoding
from pentacade.core.errors import UnreadableMove
from pentacade.core.keywords import from_keywords
from pentacade.core.words import quoted

Observation: TypeAlias = NDArray[np.int32]
Mask: TypeAlias = NDArray[np.int8]


class Setup:
    """What every episode of one environment shares."""

    def __init__(self, game: str, players: int | None, keywords: Mapping[str, object]) -> None:
        self.game = catalog.table_game(str(game))
        self.options = self.game.settle(from_keywords(self.game.options, keywords))
        self.seats = self.game.count_seats(self.options, players)
        self.game.check_seating(self.options, self.seats)
        self.encoding: Encoding[Any, Any, Any] = self.game.module("encoding").open_encoding(
            self.options, self.seats
        )
        self.moves = tuple(map(str, self.encoding.actions))

    def observe(self, view: object) -> Observation:
        return np.array(self.encoding.observe(view), np.int32)

    def mask(self, legal: Iterable[str]) -> Mask:
        return np.frombuffer(bytearray(map(set(legal).__contains__, self.moves)), np.int8)


def checked_action(action: SupportsIndex, moves: Sized) -> int:
    """Refuse what is outside the action space. That is a fault in a program, not a poor move."""
    try:
        if (number := index(action)) in range(len(moves)):
            return number
    except TypeError:
        pass
    raise UnreadableMove(
        f"An action is a whole number from 0 to {len(moves) - 1}, not {quoted(repr(action))}."
    )
