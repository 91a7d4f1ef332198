"""Yahtzee in numbers, for an agent that learns."""

from itertools import combinations_with_replacement

from pentacade.core.encoding import Encoding
from pentacade.core.options import Options
from pentacade.games.yahtzee.moves import Keep, Move, Score
from pentacade.games.yahtzee.rules import ROLLS_A_TURN, State, View
from pentacade.games.yahtzee.scoring import BOXES, DICE, FACES, UPPER_TARGET, Box

HIGHEST_SCORE = 1575
HANDFULS = [kept for count in range(DICE) for kept in combinations_with_replacement(FACES, count)]


class YahtzeeEncoding(Encoding[State, View, Move]):
    """An observation is the dice, all of the card that can still matter, and the totals."""

    actions = (*map(Score, BOXES), *map(Keep, HANDFULS))

    def __init__(self, seats: int) -> None:
        turn, card = [*[DICE] * len(FACES), ROLLS_A_TURN], [*[1] * len(BOXES), UPPER_TARGET, 1]
        self.highs = [*turn, *card, *[HIGHEST_SCORE] * seats]

    def observe(self, view: View) -> list[int]:
        boxes = view.sheet.boxes
        return [
            *(view.dice.count(face) for face in FACES),
            view.rolls_left,
            *(score is not None for score in boxes),
            min(view.upper_total, UPPER_TARGET),
            bool(boxes[Box.YAHTZEE]),
            view.total,
            *view.opponents,
        ]


def open_encoding(options: Options, seats: int) -> YahtzeeEncoding:
    """Give an environment its numbers for these options."""
    return YahtzeeEncoding(seats)
