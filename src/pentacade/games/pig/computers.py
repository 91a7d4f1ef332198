"""The computer players. Each is a policy, so that play, simulation and exact results all agree."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from pentacade.core.computers import Computers
from pentacade.core.errors import BadOption
from pentacade.core.options import whole_number
from pentacade.core.rules import Strategy
from pentacade.core.words import listed, quoted
from pentacade.games.pig.moves import HOLD, ROLL, Move
from pentacade.games.pig.rules import CrowdedView, View

if TYPE_CHECKING:
    from pentacade.games.pig.policies import Policy

STRATEGIES = {
    "easy": "Often misjudges the risk",
    "medium": "Sometimes misjudges the risk",
    "hard": "Slips only in close calls",
    "expert": "Plays perfectly",
    "optimal": "The same as expert",
    "hold-at:N": "Holds once the turn total is N or more",
    "sloppy:N": "An expert who misjudges the risk by about N per cent",
    "keep-pace": "Risks more when behind and less when ahead",
    "random": "Any legal move, with equal chance",
}
# `pentacade lab tune` chose the levels' numbers, as docs/pig.md shows.
ALIASES = {
    "easy": "sloppy:210",
    "medium": "sloppy:80",
    "hard": "sloppy:30",
    "expert": "sloppy:0",
    "optimal": "sloppy:0",
}
SMALLEST_PARAMETER = {"hold-at": 1, "sloppy": 0}
LARGEST_PARAMETER = 1000
POLICIES_KEPT = 8  # The largest takes 32 MB.


@dataclass(frozen=True)
class Computer:
    """One member of a family of policies."""

    family: str
    parameter: int = 0

    @classmethod
    def named(cls, name: str) -> "Computer":
        """Find a built-in computer player, or raise `BadOption`."""
        family, _, text = ALIASES.get(name, name).partition(":")
        if family in SMALLEST_PARAMETER:
            least, number = SMALLEST_PARAMETER[family], whole_number(text)
            if number is None or not least <= number <= LARGEST_PARAMETER:
                raise BadOption(
                    f"{quoted(name)} needs a whole number from {least} to {LARGEST_PARAMETER} "
                    f"after a colon, as in {family}:20."
                )
            return cls(family, number)
        if name not in STRATEGIES:
            raise BadOption(
                f"Pig has no computer player {quoted(name)}. Try {listed(STRATEGIES, 'or')}."
            )
        return cls(name)

    def __call__(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        if HOLD not in moves:
            return ROLL
        chance = self._chance_of_holding(view)
        # A sure choice leaves the generator alone, which is how the lab knows it is sure.
        return HOLD if chance == 1 or (chance > 0 and rng.random() < chance) else ROLL

    def _chance_of_holding(self, view: View) -> float:
        """Among several rivals, a fixed rule looks at the best of them, and a level at them all."""
        if self.family != "sloppy" or not isinstance(view, CrowdedView):
            return float(policy_of(self, view.goal)[view.score, view.opponent, view.turn_total])
        from pentacade.games.pig.estimate import turn_shares
        from pentacade.games.pig.policies import chance_of_holding

        shares = turn_shares(view.goal, view.score, view.rivals)
        roll, hold = shares[view.turn_total]
        return float(chance_of_holding(roll, hold, shares[0].hold, self.parameter)[0])


@lru_cache(POLICIES_KEPT)
def policy_of(computer: Computer, goal: int) -> "Policy":
    """Return the chance that a computer player holds, in every position."""
    from pentacade.games.pig import policies, solver

    match computer.family:
        case "hold-at":
            return policies.hold_at(goal, computer.parameter)
        case "sloppy":
            return policies.sloppy(solver.cache_for(goal).load()["starts"], computer.parameter)
        case "keep-pace":
            return policies.keep_pace(goal)
        case _:
            return policies.coin_toss(goal)


class PigComputers(Computers[View, Move]):
    """The built-in players."""

    strategies = STRATEGIES
    level_losses = (0.0151, 0.004, 0.00066, 0.0)

    def strategy(self, name: str) -> Strategy[View, Move]:
        return Computer.named(name)
