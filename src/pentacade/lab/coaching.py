"""The coach goes through some of a strategy's games, and finds its costliest mistakes."""

from collections import Counter
from typing import Any

from pentacade.lab.bot_cache import BotCache
from pentacade.lab.conditions import Conditions
from pentacade.lab.entrants import Entrant
from pentacade.lab.lockstep_referee import finished_games
from pentacade.lab.results import Coaching, Mistake

COACHED_GAMES = 100
MISTAKES_SHOWN = 6
TIE = 1e-6  # A smaller loss is the rounding of two equally good moves.


def coaching(
    conditions: Conditions, entrant: Entrant, games: int, bot_cache: BotCache
) -> Coaching | None:
    """Have the coach go through some of a strategy's games, if it finishes any."""
    played = finished_games(conditions, entrant, min(games, COACHED_GAMES), bot_cache)
    made = Counter(choice for game in played for choice in game.choices)
    if not made:
        return None
    coach = conditions.game.coaching.coach(conditions.options)
    losses, exact = {}, True
    for view, move in made:
        bot_cache.raise_if_closed()
        advice = coach.advise(view)
        exact = exact and advice.exact
        if (loss := advice.loss(move)) > TIE:
            losses[view, move] = loss * made[view, move]
    costliest = sorted(losses, key=losses.__getitem__, reverse=True)[:MISTAKES_SHOWN]
    return Coaching(
        games=len(played),
        decisions=made.total(),
        best_moves=made.total() - sum(made[choice] for choice in losses),
        loss_per_game=sum(losses.values()) / len(played),
        exact=exact,
        mistakes=tuple(
            _mistake(conditions, view, move, made[view, move]) for view, move in costliest
        ),
    )


def _mistake(conditions: Conditions, view: Any, move: object, times: int) -> Mistake:
    coach = conditions.game.coaching.coach(conditions.options)
    advice = coach.advise(view)
    return Mistake(
        position=conditions.game.coaching.describe(view),
        move=str(move),
        best=str(advice.best),
        loss=advice.loss(move),
        times=times,
        reason=coach.explain(view, move),
        advise=conditions.advise_command(view),
    )
