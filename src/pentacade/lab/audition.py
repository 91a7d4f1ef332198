"""A few games before the run, to learn how a student's bot must be handled."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from pentacade.lab.bench import Bench
from pentacade.lab.contest import Contest
from pentacade.lab.entrants import Entrant
from pentacade.lab.referee import Bout, Referee, Stalled, fixtures_for

GAMES = 8
HOPELESS = 5  # stalls, after which a bot that has finished none of these games is retired
SPARRING_PARTNER = "random"
KEEPS_NOTES = re.compile(r"^\s*(global|nonlocal)\s", re.MULTILINE)
PRINTED_LINES = 5


def audition(contest: Contest, entrant: Entrant, bench: Bench) -> Entrant:
    """Find out whether a bot loads, whether it always stalls, and whether it has a memory."""
    bot = entrant.player
    if isinstance(bot, str) or entrant.retired:
        return entrant
    partners = [Entrant(SPARRING_PARTNER, SPARRING_PARTNER)] * (contest.trials.seats - 1)
    referee = Referee(contest, [entrant, *partners], bench, noting=True, most_stalls=HOPELESS)
    fixtures = fixtures_for(contest, range(GAMES))
    one_by_one = referee.play_in_waves(fixtures, 1)
    if referee.retired and all(bout.faults for bout in one_by_one):
        return replace(entrant, retired=referee.retired[0])
    entrant = replace(entrant, printed=tuple(referee.bots[0].printed()[:PRINTED_LINES]))
    if not referee.retired and not KEEPS_NOTES.search(bot.text):
        with suppress(Stalled):
            side_by_side = referee.play_in_waves(fixtures, GAMES)
            return replace(entrant, remembers=_moves(side_by_side) != _moves(one_by_one))
    return entrant


def _moves(bouts: Sequence[Bout]) -> list[list[object]]:
    return [[move for _, move in bout.choices] for bout in bouts]
