"""Perfect play: throw again if the throws left are worth more than the die."""

from statistics import fmean

from pentacade.core.coach import Advice, Rated
from pentacade.core.coaching import Coaching
from pentacade.core.dice import FACES

from .rules import Choice, State


def worth(throws):
    return fmean(max(face, worth(throws - 1)) for face in FACES) if throws else 0


class LastDieCoach:
    def advise(self, view):
        again = worth(view.throws_left)
        rated = Rated(Choice.STOP, view.pips), Rated(Choice.AGAIN, again)
        best_first = tuple(sorted(rated, key=lambda option: -option.value))
        why = f"Throwing again is worth {again:.2f}, and the die shows {view.pips}."
        return Advice(best_first, "the highest score", exact=True, why=why)

    def value(self, view):
        return max(view.pips, worth(view.throws_left))

    def explain(self, view, move):
        return self.advise(view).reason


class LastDieCoaching(Coaching):
    def coach(self, options):
        return LastDieCoach()

    def describe(self, view):
        return f"A {view.pips}, with {view.throws_left} to throw"

    def phrase(self, view, move):
        return "stop" if move is Choice.STOP else "throw again"

    def view_of(self, options, position):
        return State(int(position["pips"]), int(position["throws-left"]))
