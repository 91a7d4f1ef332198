"""Mastermind's ribbons, and its ladder."""

import re

from pentacade.core.match import Match
from pentacade.core.outing import Outing
from pentacade.core.ribbons import Book, Ribbon, computer_rung
from pentacade.games.mastermind.codes import broken_rows
from pentacade.games.mastermind.game import GAME

# In the other modes, whoever keeps the secret may simply tell it.
FULL_SIZE = re.compile(r"(solo|duel), [4-9] pegs, [6-9] colours")
DUEL = {"mode": "duel"}
RETIRED = {"steady": "medium"}  # A level that is no longer offered, by the rung it counts for.


def _guesses(outing: Outing) -> float:
    """Count the guesses that cracked a secret which no person had chosen, or return 0."""
    return 0 if None in outing.rivals else outing.marks.get("guesses", 0)


def _is_senior(outing: Outing) -> bool:
    return bool(_guesses(outing)) and "junior" not in outing.ruleset


def _deduced(outing: Outing) -> bool:
    if not (_is_senior(outing) and _guesses(outing) >= 4):
        return False
    boards = Match.from_record(GAME, outing.record()).state.boards
    rows = next(board.rows for board in boards if board.guesser == outing.seat)
    return not any(broken_rows(row.guess, rows[:number]) for number, row in enumerate(rows))


BOOK = Book(
    lambda outing: bool(FULL_SIZE.match(outing.ruleset)),
    "A computer's codes of 4 pegs, 6 colours or more.",
    (
        Ribbon(
            "Code cracker", "Crack a code. Junior counts too.", "lock", lambda o: _guesses(o) > 0
        ),
        Ribbon(
            "Quick fingers",
            "Crack three codes, each in four guesses or fewer.",
            "clock",
            lambda o: _is_senior(o) and _guesses(o) <= 4 and o.id,
            needs=3,
        ),
        Ribbon(
            "Detective",
            "Crack a code in four or more guesses that all fit the clues so far.",
            "hint",
            _deduced,
        ),
        Ribbon(
            "The big vault",
            "Crack a code of 5 pegs and 8 colours.",
            "coins",
            lambda o: _is_senior(o) and "5 pegs, 8 colours" in o.ruleset,
        ),
        Ribbon(
            "Master mind",
            "Crack a code in four or more guesses that the owl calls right.",
            "sparkle",
            lambda o: _is_senior(o) and o.is_perfect(4),
        ),
    ),
    [
        computer_rung(level, _is_senior, DUEL, also=RETIRED.get(level, ""))
        for level in GAME.computers.levels
    ],
    "Win a duel, without help.",
)
