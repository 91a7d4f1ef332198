"""Last Die, as the arcade sees it."""

from pentacade.core.coach import Scale
from pentacade.core.game import Answer
from pentacade.core.options import Whole
from pentacade.core.table_game import TableGame

from .coaching import LastDieCoaching, worth
from .computers import LastDieComputers
from .rules import LastDieRules


class LastDie(TableGame):
    position = (
        Whole("pips", "What the die shows.", least=1, most=6),
        Whole("throws-left", "The throws still allowed.", least=1, most=2),
    )
    scale = Scale("score", "points", slip=0.01, mistake=0.5, decimals=2)
    computers = LastDieComputers()
    coaching = LastDieCoaching()

    def ruleset(self, options):
        return "three throws"

    def rules(self, options, seats):
        return LastDieRules()

    def solve(self, options, seed, fresh, progress):
        return Answer({"value": worth(3), "exact": True}, [f"Perfect play scores {worth(3):.3f}."])


GAME = LastDie()
