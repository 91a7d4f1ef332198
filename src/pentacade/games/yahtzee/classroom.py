"""Yahtzee's classic rules under the names that a well-known course exercise uses.

Slots 0 to 12 are the boxes, 13 the upper bonus, 14 the Yahtzee bonus and 15 the total. Dice are
a list of five numbers. Rolls come from the `random` module, so `random.seed` repeats them.
"""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from pentacade.core.errors import BadMove
from pentacade.games.yahtzee import scoring
from pentacade.games.yahtzee.handfuls import spaced
from pentacade.games.yahtzee.reading import read_entry, read_five, read_positions
from pentacade.games.yahtzee.rules import check_box
from pentacade.games.yahtzee.scoring import BOXES, DICE, FACES, Box, Card, Dice
from pentacade.games.yahtzee.text import CHEAT

__all__ = ["ScoreCard", "chooseCat", "reroll", "scoreList", "upperBonus", "yahtzeeBonus"]

_UPPER_BONUS, _YAHTZEE_BONUS, _TOTAL = range(len(BOXES), len(BOXES) + 3)
_EXTRAS = {_UPPER_BONUS: "Upper bonus", _YAHTZEE_BONUS: "Yahtzee bonus", _TOTAL: "Total"}
_Answer = TypeVar("_Answer")


class ScoreCard:
    """One player's sixteen slots."""

    def __init__(self) -> None:
        self._scores: dict[int, int] = {}

    def setScore(self, slot: int, points: int) -> None:
        """Write points in a slot. The total follows, unless it is the slot written."""
        self._scores[_checked_slot(slot)] = points
        if slot != _TOTAL:
            self._scores[_TOTAL] = sum(map(self.getScore, range(_TOTAL)))

    def getScore(self, slot: int) -> int:
        """Return the points in a slot, or 0 if it is free."""
        return self._scores.get(_checked_slot(slot), 0)

    def isFree(self, slot: int) -> bool:
        """Say whether nothing has been written in a slot, not even 0."""
        return _checked_slot(slot) not in self._scores

    def displayPossibles(self, dice: Sequence[int]) -> None:
        """Print the card, with what the dice would score in each free box."""
        for box, points in zip(BOXES, scoreList(dice), strict=True):
            cell = f"(+{points})" if self.isFree(box) else self.getScore(box)
            print(f"{box.letter} {box.label:<16}{cell:>6}")
        for slot, label in _EXTRAS.items():
            print(f"  {label:<16}{self.getScore(slot):>6}")


def scoreList(dice: Sequence[int]) -> list[int]:
    """Return the 13 possible scores, in slot order."""
    return list(scoring.points(_checked_dice(dice)))


def upperBonus(card: ScoreCard) -> int:
    """Award the upper bonus if it is due, and return the points added."""
    added = max(_as_card(card).upper_bonus - card.getScore(_UPPER_BONUS), 0)
    return _award(card, _UPPER_BONUS, added)


def yahtzeeBonus(card: ScoreCard, dice: Sequence[int]) -> int:
    """Award a Yahtzee bonus if it is due, and return the points added. Call it before scoring."""
    return _award(card, _YAHTZEE_BONUS, _as_card(card).bonus_for(_checked_dice(dice)))


@dataclass
class _Mode:
    cheating: bool = False


_mode = _Mode()


def reroll(dice: Sequence[int]) -> list[int]:
    """Ask which positions to reroll, and return the new dice. `cheat` toggles choosing them."""
    _checked_dice(dice)
    print(f"Dice: {spaced(dice)}")
    while True:
        if _mode.cheating:
            new = _ask("Choose all five dice (Enter keeps these): ", _read_chosen, dice)
        else:
            new = _ask("Reroll which positions, 1 to 5 (Enter keeps all)? ", _read_reroll, dice)
        if new is not None:
            return new
        _mode.cheating = not _mode.cheating
        print(f"Cheat mode is {'on' if _mode.cheating else 'off'}.")


def chooseCat(card: ScoreCard, dice: Sequence[int]) -> int:
    """Ask for a free box, then update it, both bonuses and the total. Return its slot."""
    if not _as_card(card).free:
        raise ValueError("Every box is used, so the game is over.")

    def read(typed: str, dice: Sequence[int]) -> Box:
        box, claimed = read_entry(typed)
        check_box(_as_card(card), _checked_dice(dice), box, jokers=False, claimed=claimed)
        return box

    scores = scoreList(dice)
    box = _ask("Score which box (N to Z)? ", read, dice)
    yahtzeeBonus(card, dice)
    card.setScore(box, scores[box])
    upperBonus(card)
    return int(box)


def _ask(
    prompt: str, read: Callable[[str, Sequence[int]], _Answer], dice: Sequence[int]
) -> _Answer:
    while True:
        try:
            return read(input(prompt).strip().lower(), dice)
        except BadMove as error:
            print(error)


def _read_reroll(typed: str, dice: Sequence[int]) -> list[int] | None:
    if typed == CHEAT:
        return None
    places = read_positions(typed)
    return [random.choice(FACES) if place in places else face for place, face in enumerate(dice)]


def _read_chosen(typed: str, dice: Sequence[int]) -> list[int] | None:
    return None if typed == CHEAT else list(read_five(typed) if typed else dice)


def _award(card: ScoreCard, slot: int, points: int) -> int:
    if points:
        card.setScore(slot, card.getScore(slot) + points)
    return points


def _as_card(card: ScoreCard) -> Card:
    return Card(tuple(None if card.isFree(box) else card.getScore(box) for box in BOXES))


def _checked_slot(slot: int) -> int:
    if slot not in range(_TOTAL + 1):
        raise IndexError(f"Slots are numbered 0 to {_TOTAL}, not {slot!r}.")
    return slot


def _checked_dice(dice: Sequence[int]) -> Dice:
    if len(dice) != DICE or any(face not in FACES for face in dice):
        raise ValueError(f"Dice are five numbers from 1 to 6, not {dice!r}.")
    return tuple(sorted(map(int, dice)))
