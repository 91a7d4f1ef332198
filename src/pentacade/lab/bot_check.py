"""A few games before the run, to learn how a student's bot must be handled."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from pentacade.lab.bot_cache import BotCache
from pentacade.lab.conditions import Conditions
from pentacade.lab.entrants import Entrant
from pentacade.lab.referee import Referee, RefereedGame, Stalled, game_setups

GAMES = 8
MOST_STALLS = 5  # stalls, after which a bot that has finished none of these games is retired
OPPONENT = "random"
KEEPS_NOTES = re.compile(r"^[ \t]*(global|nonlocal)\s", re.MULTILINE)
PRINTED_LINES = 5


def check_bot(conditions: Conditions, entrant: Entrant, bot_cache: BotCache) -> Entrant:
    """Find out whether a bot loads, whether it always fails, and whether it has a memory."""
    bot = entrant.player
    if isinstance(bot, str) or entrant.retired:
        return entrant
    opponents = [Entrant(OPPONENT, OPPONENT)] * (conditions.trials.seats - 1)
    referee = Referee(
        conditions, [entrant, *opponents], bot_cache, keep_choices=True, most_stalls=MOST_STALLS
    )
    setups = game_setups(conditions, range(GAMES))
    one_by_one = referee.play_in_waves(setups, 1)
    if referee.retired and all(game.faults for game in one_by_one):
        return replace(entrant, retired=referee.retired[0])
    entrant = replace(entrant, printed=tuple(referee.processes[0].printed()[:PRINTED_LINES]))
    if not any(game.choices for game in one_by_one if not game.faults):
        faults = (game.faults[0] for game in one_by_one if game.faults)
        entrant = replace(entrant, hopeless=next(faults, None))
    if not referee.retired and not KEEPS_NOTES.search(bot.text):
        with suppress(Stalled):
            side_by_side = referee.play_in_waves(setups, GAMES)
            return replace(entrant, remembers=_moves(side_by_side) != _moves(one_by_one))
    return entrant


def _moves(played: Sequence[RefereedGame]) -> list[list[object]]:
    return [[move for _, move in game.choices] for game in played]
