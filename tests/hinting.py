"""Positions from every game and mode with their hints, and a way to check what those claim."""

import re
from functools import cache
from typing import Any, NamedTuple

from pentacade import catalog
from pentacade.core.coaching import NOT_SURE
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.rules import Decision
from tests.conformance import play_out

ALONE, PAIR, THREE = ("Mia",), ("Mia", "Theo"), ("Mia", "Theo", "Ada")
# Each has its options, its players, who plays for them, and how many games to play.
MODES = {
    "pig": [({}, PAIR, "hard", 2), ({"goal": "30"}, THREE, "hard", 3)],
    "highlow": [
        ({}, ALONE, "random", 3),
        ({"deck": "fair"}, PAIR, "random", 1),
        ({"stakes": "yes"}, ALONE, "random", 3),
    ],
    "yahtzee": [({}, PAIR, "medium", 1), ({"rules": "official"}, THREE, "medium", 1)],
    "mastermind": [
        ({}, ALONE, "easy", 8),
        ({}, ALONE, "random", 2),
        ({"pegs": "3", "repeats": "yes"}, ALONE, "random", 6),
        ({"junior": "yes", "pegs": "3", "repeats": "yes"}, ALONE, "easy", 4),
        ({"mode": "duel", "equal-turns": "yes"}, PAIR, "easy", 2),
    ],
}


class Hinted(NamedTuple):
    """A position, and all that the owl can say of it."""

    view: Any
    advice: Any
    hints: dict
    caution: Any
    """What the simple voice says against the worst move."""


@cache
def hinted(game_id, more=1):
    game, found = catalog.table_game(game_id), []
    for options, names, strategy, games in MODES[game_id]:
        for seed in range(games * more):
            match = Match.new(game, options, [Player(name) for name in names], seed)
            for step in play_out(match, strategy).steps:
                if isinstance(step.pending, Decision) and step.pending.coached:
                    found.append(_hinted(match, match.rules.view(step.before, step.seat)))
    return found


def _hinted(match, view):
    coaching = match.game.coaching
    advice = coaching.coach(match.options).advise(view)
    caution = coaching.simple_verdict(view, advice, advice.options[-1].move)
    return Hinted(view, advice, coaching.hints(view, advice), caution)


def sentences(said):
    return re.split(r"(?<=[.!?]) ", str(said))


def check_claims(position, claims):
    """Hold each sentence to the claim that its form makes. One of no known form fails.

    The full voice's last step opens with the coach's `reason`, which each game's own tests check.
    """
    full, simple = position.hints["full"], position.hints["simple"]
    advice, steps = position.advice, (full.nudge, full.reason, *simple, position.caution)
    assert all(steps)
    assert str(full.move).startswith(advice.reason)
    claims = claims | {re.escape(NOT_SURE): lambda: not advice.exact}
    for said in (*steps, str(full.move).removeprefix(advice.reason)):
        rest = re.sub(r"(?<=\d),(?=\d)", "", str(said)).lstrip()
        while rest:
            matches = ((re.match(form, rest), holds) for form, holds in claims.items())
            found, holds = next(((m, holds) for m, holds in matches if m), (None, None))
            assert found, f"Nothing checks {rest!r}"
            facts = [int(group) if group.isdigit() else group for group in found.groups("")]
            assert holds(*facts), f"{said} is false of {position.view}"
            rest = rest[found.end() :].lstrip()
