"""The conditions that every game of a run shares."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from pentacade import catalog
from pentacade.core import batch_draws
from pentacade.core.draws import WORD
from pentacade.core.options import ChoiceOrFile, Flag, Option, Options
from pentacade.core.rules import Strategy
from pentacade.core.table_game import AnyTableGame
from pentacade.core.trials import Trials, trials_for


@dataclass(frozen=True)
class Conditions:
    """A game with its options, a seed and a time limit. It is small, so every job carries it."""

    game_id: str
    options: Options
    seed: int
    move_seconds: float

    @property
    def game(self) -> AnyTableGame:
        return catalog.table_game(self.game_id)

    @property
    def trials(self) -> Trials[Any, Any, Any]:
        return trials_for(self.game, self.options)

    def strategy(self, name: str) -> Strategy[Any, Any]:
        return self.game.computers.strategy(name)

    def deals(self, numbers: range) -> batch_draws.Bits:
        """Return the seeds of some deals. A deal is one game's luck, which everyone meets."""
        seeds = np.full(len(numbers), self.seed & WORD, np.uint64)
        return batch_draws.scramble(seeds, [np.arange(numbers.start, numbers.stop)])

    def position(self, view: object) -> str:
        """Describe a position in words, and then in full."""
        words, spelled = self.game.coaching.describe(view), self.trials.spell(view)
        return f"{words} ({spelled})" if spelled else words

    @property
    def flags(self) -> list[str]:
        """The game's options, as a command would be given them."""
        changed = [o for o in self.game.options if o.value_in(self.options) != o.default]
        return [_flag(option, self.options[option.name]) for option in changed]

    def advise_command(self, view: object) -> str:
        """Write the command that asks the coach about a position."""
        words = "pentacade advise", self.game_id, *self.flags, self.trials.spell(view)
        return " ".join(words).strip()


def _flag(option: Option, value: str) -> str:
    if isinstance(option, Flag):
        return f"--{option.name}"
    from_file = isinstance(option, ChoiceOrFile) and value not in option.choices
    return f"--{option.name} {'FILE' if from_file else value}"
