"""Last Die in the lab."""

from pentacade.core.trials import Trials

from .rules import LastDieRules


class LastDieTrials(Trials):
    rules = LastDieRules()
    forfeit = 0
    example_bot = 'def choose(view, moves, rng):\n    return "stop" if view.pips > 3 else "again"\n'

    def result(self, state, seat):
        return state.pips


def open_trials(options):
    return LastDieTrials()
