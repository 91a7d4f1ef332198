from contextlib import contextmanager
from unittest import mock

from pentacade import lab

PATIENT = 120  # seconds for a move or a load, so that a busy machine costs no bot a game
STEADY = {"seed": 1, "jobs": 1, "move_time": PATIENT}
SHORT = {"goal": 30}
HOLD_AT_10 = "return 'hold' if view.turn_total >= 10 else 'roll'"


def run(game, *strategies, **settings):
    """Run the lab on fixed luck, in this process unless `jobs` says otherwise."""
    return lab.run(game, *strategies, **STEADY | settings)


def pig(*strategies, **settings):
    """Run short games of Pig."""
    return run("pig", *strategies, **{"options": SHORT, "games": 60, "coach": False} | settings)


@contextmanager
def patient_lab():
    """Give the same time to the bots of an example, which sets none."""
    with (
        mock.patch.dict(lab.run.__kwdefaults__, move_time=PATIENT, jobs=1),
        mock.patch.dict(lab.tune.__kwdefaults__, move_time=PATIENT, jobs=1),
    ):
        yield


def figures(results):
    return [(s.games, s.mean, s.low, s.high, s.forfeits) for s in results.strategies]
