"""Cheat mode: the word that toggles it, and the dice that are being chosen."""

from pentacade.games.yahtzee.scoring import DICE, FACES
from pentacade.games.yahtzee.text import CHEAT
from pentacade.games.yahtzee.tray import Tray


class Cheat:
    """The mode belongs to the screen. All that the match keeps of it is that it was assisted."""

    def __init__(self) -> None:
        self.on = False
        self._typed = ""
        self._entered = 0

    def hear(self, key: str) -> bool:
        """Note a key, and say whether it finished the word."""
        if len(key) == 1:
            self._typed = (self._typed + key.lower())[-len(CHEAT) :]
        return len(key) == 1 and self._typed == CHEAT

    def begin(self, tray: Tray) -> Tray:
        """Lay out dice to choose from: those that lie there, or five of the lowest face."""
        self._entered = 0
        return Tray(tray.dice or (FACES[0],) * DICE, tray.held)

    def next_place(self, tray: Tray) -> int:
        """Give the die that the next typed face is for."""
        return tray.loose[self._entered % len(tray.loose)]

    def enter(self, tray: Tray, face: int) -> Tray:
        """Turn the next loose die to a face."""
        place = self.next_place(tray)
        self._entered += 1
        return _turned(tray, place, face)

    def turn(self, tray: Tray, place: int) -> Tray:
        """Turn one die to its next face."""
        return _turned(tray, place, FACES[tray.dice[place] % len(FACES)])


def _turned(tray: Tray, place: int, face: int) -> Tray:
    return Tray((*tray.dice[:place], face, *tray.dice[place + 1 :]), tray.held)
