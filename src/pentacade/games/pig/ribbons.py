"""Pig's ribbons, and its ladder."""

import re
from functools import lru_cache

from pentacade.core.match import Match
from pentacade.core.outing import Outing
from pentacade.core.ribbons import Book, Ribbon, computer_rung
from pentacade.games.pig.game import GAME

SHORTEST_GOAL, FULL_GOAL = 50, 100


@lru_cache(maxsize=256)
def _race(ruleset: str) -> tuple[int, int]:
    """Read the goal and the largest head start out of a rule set's name."""
    goal, *starts = [int(number) for number in re.findall(r"\d{1,3}", ruleset)] or [0]
    return goal, max(starts, default=0)


def _counts(outing: Outing) -> bool:
    goal, start = _race(outing.ruleset)
    return goal - start >= SHORTEST_GOAL


def _is_full(outing: Outing) -> bool:
    goal, start = _race(outing.ruleset)
    return goal >= FULL_GOAL and not start


def _won(outing: Outing) -> bool:
    """A bot of one's own, or `hold-at:2`, could be made to lose."""
    return outing.won and set(outing.rivals) <= {None, *GAME.computers.levels}


def _came_back(outing: Outing) -> bool:
    if not (_won(outing) and _is_full(outing)):
        return False
    states = (step.after for step in Match.from_record(GAME, outing.record()).steps)
    return any(max(state.scores) - state.scores[outing.seat] >= 40 for state in states)


BOOK = Book(
    _counts,
    f"Races of {SHORTEST_GOAL} points or more count.",
    (
        Ribbon("Past the flag", "Win a race.", "cup", _won),
        Ribbon(
            "Piggy bank",
            "Bank 40 points in one turn, and go on to win.",
            "coins",
            lambda o: _won(o) and o.marks.get("biggest turn", 0) >= 40,
        ),
        Ribbon("Comeback", "Win a level race to 100 from 40 points behind.", "up", _came_back),
        Ribbon(
            "Quick trotters",
            "Win a level race to 100 in five turns or fewer.",
            "clock",
            lambda o: _is_full(o) and 0 < o.marks.get("turns to win", 0) <= 5,
        ),
        Ribbon(
            "Leader of the herd",
            "Win a race of four or more players.",
            "person",
            lambda o: _won(o) and len(o.rivals) >= 3,
        ),
        Ribbon(
            "Perfect pig",
            "Get all of 15 or more decisions right.",
            "sparkle",
            lambda o: o.is_perfect(15),
        ),
    ),
    [computer_rung(level, _is_full) for level in GAME.computers.levels],
    "Win a level race to 100, without help.",
)
