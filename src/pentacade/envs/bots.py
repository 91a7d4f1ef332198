"""A policy that was trained in an environment, as a bot for the lab."""

from collections.abc import Callable, Sequence
from random import Random
from typing import SupportsIndex, TypeAlias

from pentacade.envs.setup import Mask, Observation, Setup, checked_action

Policy: TypeAlias = Callable[[Observation, Mask], SupportsIndex]


class PolicyBot:
    """Shows a policy each position as its environment would, and plays the action it picks."""

    def __init__(self, setup: Setup, policy: Policy) -> None:
        self.setup = setup
        # The lab names a bot, sends its code and traces its faults by these, as for a `partial`.
        self.func, self.__module__ = policy, policy.__module__
        self.__name__ = getattr(policy, "__name__", type(policy).__name__)

    def __call__(self, view: object, moves: Sequence[str], rng: Random) -> str:
        setup = self.setup
        action = self.func(setup.observe(view), setup.mask(moves))
        return setup.moves[checked_action(action, setup.moves)]


def as_bot(
    game: str, policy: Policy, /, players: int | None = None, **options: object
) -> Callable[[object, Sequence[str], Random], str]:
    """Make a bot of a function from `(observation, action_mask)` to an action.

    Give the options that it was trained with. Pass the bot to `lab.run`, or name it `choose` in a
    bot's file.
    """
    return PolicyBot(Setup(game, players, options), policy)
