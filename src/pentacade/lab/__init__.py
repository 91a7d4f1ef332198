"""The strategy lab: measure bots against each other and against perfect play.

    from pentacade import lab

    def careful(view, moves, rng):
        return "hold" if view.turn_total >= 20 else "roll"

    print(lab.run("pig", careful, "optimal", exact=True)["careful"].mean)

Bots run in processes of their own, but this is no sandbox: run only code that you trust.
"""

from pentacade.core.errors import PentacadeError
from pentacade.core.trials import NotExact
from pentacade.lab.api import new, run, tune
from pentacade.lab.display import Results, Tuning
from pentacade.lab.results import Interrupted

__all__ = ["Interrupted", "NotExact", "PentacadeError", "Results", "Tuning", "new", "run", "tune"]
