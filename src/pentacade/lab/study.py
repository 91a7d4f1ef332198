"""A closer look at one strategy, in games of its own: what it gives away, and how it scores."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pentacade.core.trials import Boundary
from pentacade.lab.bench import Bench
from pentacade.lab.contest import Contest
from pentacade.lab.entrants import PERFECT, Entrant
from pentacade.lab.referee import Bout, Referee, fixtures_for
from pentacade.lab.results import Coaching, Mistake
from pentacade.lab.survey import Unreliable, policy_of

COACHED_GAMES = 100
CHARTED_GAMES = 500
MISTAKES_SHOWN = 6
TIE = 1e-6  # A smaller loss is the rounding of two equally good moves.


@dataclass(frozen=True)
class Portrait:
    """What the report draws of one strategy."""

    scores: Counter[float]
    """How many of its games ended with each score."""
    boundaries: Sequence[Boundary] = ()
    no_boundary: str = ""
    """Why a game that has boundaries has none for this strategy."""


def coaching(contest: Contest, entrant: Entrant, games: int, bench: Bench) -> Coaching | None:
    """Have the coach go through some of a strategy's games, if it finishes any."""
    bouts = _finished(contest, entrant, min(games, COACHED_GAMES), bench)
    made = Counter(choice for bout in bouts for choice in bout.choices)
    if not made:
        return None
    coach = contest.game.coaching.coach(contest.options)
    losses, exact = {}, True
    for view, move in made:
        bench.check()
        advice = coach.advise(view)
        exact = exact and advice.exact
        if (loss := advice.loss(move)) > TIE:
            losses[view, move] = loss * made[view, move]
    costliest = sorted(losses, key=losses.__getitem__, reverse=True)[:MISTAKES_SHOWN]
    return Coaching(
        games=len(bouts),
        decisions=made.total(),
        best_moves=made.total() - sum(made[choice] for choice in losses),
        loss_per_game=sum(losses.values()) / len(bouts),
        exact=exact,
        mistakes=tuple(_mistake(contest, view, move, made[view, move]) for view, move in costliest),
    )


def _mistake(contest: Contest, view: Any, move: object, times: int) -> Mistake:
    coach = contest.game.coaching.coach(contest.options)
    advice = coach.advise(view)
    return Mistake(
        position=contest.game.coaching.describe(view),
        move=str(move),
        best=str(advice.best),
        loss=advice.loss(move),
        times=times,
        reason=coach.explain(view, move),
        advise=contest.advise_command(view),
    )


def portrait(contest: Contest, entrant: Entrant, scores: Counter[float], bench: Bench) -> Portrait:
    """Find a strategy's boundaries, and the spread of its scores unless that is known already."""
    trials = contest.trials
    scores = scores or Counter(
        trials.rules.scores(bout.state)[bout.sides.index(0)]
        for bout in _finished(contest, entrant, CHARTED_GAMES, bench)
    )
    if entrant.retired or not perfect_boundaries(contest):
        return Portrait(scores)
    try:
        return Portrait(scores, trials.boundaries(policy_of(contest, entrant, bench)))
    except Unreliable as error:
        return Portrait(scores, no_boundary=str(error))


def perfect_boundaries(contest: Contest) -> Sequence[Boundary]:
    """Chart perfect play, in a game that has such charts."""
    policy = contest.trials.known_policy(PERFECT)
    return () if policy is None else contest.trials.boundaries(policy)


def _finished(contest: Contest, entrant: Entrant, games: int, bench: Bench) -> list[Bout]:
    """Play against perfect play, or alone, and keep the games that were not forfeited."""
    opponents = [Entrant(PERFECT, PERFECT)] * (contest.trials.seats - 1)
    referee = Referee(contest, [entrant, *opponents], bench, noting=True)
    return [bout for bout in referee.play(fixtures_for(contest, range(games))) if not bout.faults]
