"""Higher or Lower's ribbons, and its ladder."""

from pentacade.core.outing import Outing
from pentacade.core.ribbons import Book, Ribbon, computer_rung
from pentacade.games.highlow.game import GAME
from pentacade.games.highlow.options import DECK
from pentacade.games.highlow.results import STREAK


def _is_staked(outing: Outing) -> bool:
    return outing.ruleset.endswith(", stakes")


BOOK = Book(
    lambda outing: outing.ruleset.removesuffix(", stakes") in DECK.choices,
    "The classic and fair decks count.",
    (
        Ribbon(
            "On a roll",
            "Make 10 right calls in a row.",
            "flame",
            lambda o: o.marks.get(STREAK, 0) >= 10,
        ),
        Ribbon(
            "Fortune teller",
            "Get 23 of the 26 calls right, without stakes.",
            "star",
            lambda o: not _is_staked(o) and o.score >= 23,
        ),
        Ribbon(
            "High roller",
            "Score 45 points with stakes.",
            "coins",
            lambda o: _is_staked(o) and o.score >= 45,
        ),
        Ribbon(
            "Card counter",
            "Make the best call in all 26 rounds.",
            "sparkle",
            lambda o: o.is_perfect(26),
        ),
    ),
    [computer_rung(level) for level in GAME.computers.levels],
    "Win with the classic or the fair deck, without help.",
)
