"""Asking a bot once about each position, so that its games need not ask again."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from time import perf_counter

from pentacade.botfile import Bot, BotFault, BotProcess
from pentacade.botfile.process import has_stall
from pentacade.core.lockstep import Survey
from pentacade.core.positions import Positions
from pentacade.lab.bot_cache import BotCache
from pentacade.lab.conditions import Conditions
from pentacade.lab.entrants import Entrant

ASKED_AGAIN = 10  # One position in this many is.
SECONDS_A_GAME = 0.002
"""A survey shows no results, so it may take only this long for each game that it would serve."""


class GivenUp(Exception):
    """The bot stalled, or is too slow."""


def surveyed(conditions: Conditions, entrant: Entrant, games: int, bot_cache: BotCache) -> Entrant:
    """Survey a bot, if that is quicker than asking it move by move in so many games."""
    lockstep = conditions.trials.lockstep
    if entrant.survey or lockstep is None or games < lockstep.survey_games:
        return entrant
    survey = survey_of(conditions, entrant, bot_cache, games * SECONDS_A_GAME)
    return replace(entrant, survey=survey)


def survey_of(
    conditions: Conditions, entrant: Entrant, bot_cache: BotCache, seconds: float = float("inf")
) -> Survey | None:
    """Return what a bot always does, or None if its answers depend on more than the position."""
    bot, lockstep = entrant.player, conditions.trials.lockstep
    if not isinstance(bot, Bot) or lockstep is None or entrant.retired or entrant.remembers:
        return None
    try:
        process = bot_cache.load(bot, 0, conditions.move_seconds, seed=0)
        interview = Interview(process, seconds)
        survey = lockstep.survey(interview.ask)
        return survey if interview.holds_up() else None
    except (BotFault, GivenUp):
        return None


class Interview:
    """Asks a bot, and keeps some of its answers to check."""

    PART = 1000  # positions between looks at the clock

    def __init__(self, process: BotProcess, seconds: float) -> None:
        self.process, self.deadline = process, perf_counter() + seconds
        self.rng = Random(0)
        self.kept: list[tuple[Positions, list[str]]] = []

    def ask(self, positions: Positions) -> Sequence[str]:
        """Give each answer, which is no move where the bot failed or drew a random number."""
        answers = self._answers(positions)
        backwards = slice(-1 - self.rng.randrange(ASKED_AGAIN) % len(answers), None, -ASKED_AGAIN)
        self.kept.append((positions[backwards], answers[backwards]))
        return answers

    def holds_up(self) -> bool:
        """Load the bot afresh, and see if it answers the same when it is asked in another order."""
        self.process.load(seed=1)
        self.rng.shuffle(self.kept)
        return all(self._answers(positions) == answers for positions, answers in self.kept)

    def _answers(self, positions: Positions) -> list[str]:
        found: list[str] = []
        for start in range(0, len(positions), self.PART):
            answers = self.process.ask(part := positions[start : start + self.PART], steady=True)
            if len(answers) < len(part) or has_stall(answers) or perf_counter() > self.deadline:
                raise GivenUp
            found += [answer if isinstance(answer, str) else "" for answer in answers]
        return found
