"""Throw a die up to three times, and score the last throw."""

from dataclasses import dataclass
from enum import StrEnum

from pentacade.core.dice import FACES, read_die
from pentacade.core.errors import UnreadableMove
from pentacade.core.rules import Chance, Decision, Over
from pentacade.core.words import quoted


class Choice(StrEnum):
    STOP = "stop"
    AGAIN = "again"


@dataclass(frozen=True)
class Face:
    pips: int

    def __str__(self):
        return str(self.pips)


@dataclass(frozen=True)
class State:
    """Nothing is hidden, so this is the view as well."""

    pips: int = 0  # 0 while the die is in the air.
    throws_left: int = 3


class LastDieRules:
    def start(self):
        return State()

    def pending(self, state):
        if not state.pips:
            return Chance(0, (state.throws_left,), tuple(map(Face, FACES)))
        return Decision(0, tuple(Choice)) if state.throws_left else Over((0,))

    def parse(self, state, text):
        if not state.pips:
            return Face(read_die(text))
        if text not in list(Choice):
            raise UnreadableMove(f"{quoted(text)} is not a move. Say stop or again.")
        return Choice(text)

    def apply(self, state, move):
        match move:
            case Face(pips):
                return State(pips, state.throws_left - 1)
            case Choice.STOP:
                return State(state.pips, 0)
        return State(0, state.throws_left)

    def view(self, state, seat):
        return state

    def scores(self, state):
        return (state.pips,)
