"""Yahtzee's ribbons, and its ladder."""

from collections.abc import Callable

from pentacade.core.match import Match
from pentacade.core.outing import Outing
from pentacade.core.ribbons import Book, Ribbon, computer_rung
from pentacade.games.yahtzee.game import GAME
from pentacade.games.yahtzee.scoring import Box, Card


def _card_has(least_total: int, test: Callable[[Card], object]) -> Callable[[Outing], bool]:
    """Look at the finished card, unless its total is lower than any such card's could be."""

    def has(outing: Outing) -> bool:
        if outing.score < least_total:
            return False
        return bool(test(Match.from_record(GAME, outing.record()).state.cards[outing.seat]))

    return has


BOOK = Book(
    lambda outing: True,
    "Any full card counts.",
    (
        Ribbon(
            "Yahtzee!",
            "Score five alike in the Yahtzee box.",
            "die",
            _card_has(55, lambda card: card.boxes[Box.YAHTZEE]),
        ),
        Ribbon(
            "Top shelf",
            "Win the upper bonus, with 63 points in the top six boxes.",
            "up",
            _card_has(103, lambda card: card.upper_bonus),
        ),
        Ribbon(
            "Clean sheet",
            "Fill a card without a single 0.",
            "ok",
            _card_has(181, lambda card: all(card.boxes)),
        ),
        Ribbon("The 300 club", "Score 300 points or more.", "cup", lambda o: o.score >= 300),
        Ribbon(
            "Sharp eyes",
            "Get 9 in 10 of a game's decisions right.",
            "sparkle",
            lambda o: o.correct >= 0.9 * o.decisions > 0,
        ),
    ),
    [computer_rung(level) for level in GAME.computers.levels],
    "Win a game, without help.",
)
