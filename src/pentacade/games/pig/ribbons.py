"""Pig's ribbons, and its ladder."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from pentacade.core.match import Match
from pentacade.core.outing import Outing
from pentacade.core.playthrough import Step
from pentacade.core.ribbons import Book, Ribbon, computer_rung
from pentacade.games.pig.game import GAME
from pentacade.games.pig.moves import HOLD, ROLL, Move
from pentacade.games.pig.rules import State

SHORTEST_GOAL, FULL_GOAL = 50, 100
TOO_LITTLE, TOO_MUCH = 6, 30  # In hand: for a hold, and for another roll.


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


def _steps(outing: Outing) -> Sequence[Step[State, Move]]:
    return Match.from_record(GAME, outing.record()).steps


def _threw_the_race(steps: Iterable[Step[State, Move]], goal: int) -> bool:
    """Say whether a seat threw away more turns than it banked well, as one's own second seat does.

    Rolling on with a great deal is no sign of that once someone is near the goal.
    """
    thrown, banked = set(), 0
    for step in steps:
        state = step.before
        in_hand, has_won = state.turn_total, state.reach(state.seat) >= goal
        is_late = max(state.rivals(state.seat)) >= goal - TOO_MUCH
        if step.move == HOLD and in_hand > TOO_LITTLE:
            banked += 1
        elif step.move == HOLD or (
            step.move == ROLL and (has_won or (in_hand >= TOO_MUCH and not is_late))
        ):
            thrown.add(state.turn)
    return len(thrown) > banked


def _racers(outing: Outing) -> list[int]:
    """List the rivals' seats that tried. One's own bot, or `hold-at:2`, can be made to lose."""
    seats = [seat for seat in range(len(outing.rivals) + 1) if seat != outing.seat]
    steps, (goal, _) = _steps(outing) if None in outing.rivals else (), _race(outing.ruleset)

    def tried(seat: int, strategy: str | None) -> bool:
        if strategy is not None:
            return strategy in GAME.computers.levels
        return not _threw_the_race((step for step in steps if step.seat == seat), goal)

    return [seat for seat, rival in zip(seats, outing.rivals, strict=True) if tried(seat, rival)]


def _won(outing: Outing) -> bool:
    """Half of the rivals must have tried, so that one toddler does not spoil a family's race."""
    return outing.won and 2 * len(_racers(outing)) >= len(outing.rivals)


def _came_back(outing: Outing) -> bool:
    if not (outing.won and _is_full(outing)):
        return False
    scores = [step.after.scores for step in _steps(outing)]
    seats = range(len(outing.rivals) + 1)
    leaders = {seat for seat in seats if any(s[seat] - s[outing.seat] >= 40 for s in scores)}
    return bool(leaders) and not leaders.isdisjoint(_racers(outing))


BOOK = Book(
    _counts,
    f"Races of {SHORTEST_GOAL} points or more, with rivals who try.",
    (
        Ribbon("Past the flag", "Win a race.", "cup", _won),
        Ribbon(
            "Piggy bank",
            "Bank 40 points in one turn, and go on to win.",
            "coins",
            lambda o: o.marks.get("biggest turn", 0) >= 40 and _won(o),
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
            lambda o: len(o.rivals) >= 3 and _won(o),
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
