"""What the report draws of each strategy: the spread of its scores, and where it stops."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pentacade.core.trials import Boundary
from pentacade.lab.bot_cache import BotCache
from pentacade.lab.conditions import Conditions
from pentacade.lab.entrants import PERFECT, Entrant
from pentacade.lab.lockstep_referee import finished_games
from pentacade.lab.policy import Unreliable, policy_of

CHARTED_GAMES = 500


@dataclass(frozen=True)
class ChartData:
    """What the report draws of one strategy."""

    scores: Counter[float]
    """How many of its games ended with each score."""
    boundaries: Sequence[Boundary] = ()
    no_boundary: str = ""
    """Why a game that has boundaries has none for this strategy."""


def chart_data_of(
    conditions: Conditions, entrant: Entrant, scores: Counter[float], bot_cache: BotCache
) -> ChartData:
    """Find a strategy's boundaries, and the spread of its scores unless that is known already."""
    trials = conditions.trials
    scores = scores or Counter(
        trials.rules.scores(game.state)[game.sides.index(0)]
        for game in finished_games(conditions, entrant, CHARTED_GAMES, bot_cache)
    )
    if entrant.retired or not perfect_boundaries(conditions):
        return ChartData(scores)
    try:
        return ChartData(scores, trials.boundaries(policy_of(conditions, entrant, bot_cache)))
    except Unreliable as error:
        return ChartData(scores, no_boundary=str(error))


def perfect_boundaries(conditions: Conditions) -> Sequence[Boundary]:
    """Chart perfect play, in a game that has such charts."""
    policy = conditions.trials.known_policy(PERFECT)
    return () if policy is None else conditions.trials.boundaries(policy)
