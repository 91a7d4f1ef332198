"""Measuring one strategy by itself: exactly where that can be done, and otherwise by playing."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace

from pentacade.core.progress import unwatched
from pentacade.core.trials import Boundary, NotExact, Policy
from pentacade.lab import saved_games
from pentacade.lab.bot_cache import BotCache
from pentacade.lab.conditions import Conditions
from pentacade.lab.entrants import Entrant, named_apart
from pentacade.lab.grading.time_limit import TimeLimit
from pentacade.lab.policy import Unreliable, policy_of
from pentacade.lab.results import Standing
from pentacade.lab.survey import survey_of
from pentacade.lab.tournament import Tournament, round_robin


@dataclass(frozen=True)
class Exam:
    """What every student's bot goes through. It holds nothing of any classmate."""

    conditions: Conditions
    opponent: Entrant | None
    games: int
    exact: bool
    """Whether to try for the true figure."""
    coach: bool
    seconds: float
    """The limit for each step."""
    save_games: bool = False


@dataclass(frozen=True)
class Measurement:
    """How one strategy did."""

    standing: Standing
    exact: bool = False
    why_estimated: str = ""
    """What it did that rules out the true figure, in a game that has one."""
    cut_short: bool = False
    """True if its time ran out before it had played every game."""
    opponent_forfeits: int = 0
    hopeless: bool = False
    """True if it failed in its trial games, and then did no better than by forfeiting them all."""
    boundaries: Sequence[Boundary] = ()
    spread: Mapping[float, float] = field(default_factory=Counter)
    """How common each result was, where it plays alone."""
    saved: tuple[Tournament, list[list[saved_games.SavedGame]]] | None = None


@dataclass(frozen=True)
class TrueFigure:
    """A strategy's exact mean, and the policies that give it, its own first."""

    mean: float
    policies: Sequence[Policy]


def measure(exam: Exam, entrant: Entrant, run: BotCache) -> Measurement:
    """Do the whole of one student's exam as one job."""
    lineup = named_apart([entrant, *filter(None, [exam.opponent])])
    with closing(TimeLimit(exam.seconds, run)) as limit:
        tournament = Tournament(exam.conditions, lineup, round_robin, limit.check)
        with limit.step() as workers:
            tournament.prepare(workers)
        if limit.ran_out:
            return Measurement(tournament.results(interrupted=True)[0], cut_short=True)
        found = _true_figure(exam, tournament.entrants, limit)
        if isinstance(found, str):
            with limit.step() as workers:
                tournament.play(exam.games, workers)
        costliest = _study(exam, tournament, limit)
    tournament.progress = unwatched
    saved = (tournament, costliest) if exam.save_games else None
    own, *others = tournament.results(interrupted=False).strategies
    trials = exam.conditions.trials
    if isinstance(found, str):
        spread = {} if others else tournament.board.lines[0].spread
        cut_short, forfeits = own.games < exam.games, sum(other.forfeits for other in others)
        hopeless = bool(tournament.entrants[0].hopeless) and own.mean == trials.forfeit
        return Measurement(
            own, False, found, cut_short, forfeits, hopeless, spread=spread, saved=saved
        )
    shares = () if others else trials.exact_turns(found.policies)
    return Measurement(
        replace(own, mean=found.mean, low=found.mean, high=found.mean),
        exact=True,
        boundaries=trials.boundaries(found.policies[0]),
        spread={float(turns): share for turns, share in enumerate(shares) if share},
        saved=saved,
    )


def _true_figure(exam: Exam, lineup: list[Entrant], limit: TimeLimit) -> TrueFigure | str:
    """Work out the first entrant's true mean, or else say what in its play rules that out."""
    if not exam.exact or any(entrant.retired for entrant in lineup):
        return ""
    conditions = exam.conditions
    with limit.step():
        # A survey stays with its entrant, and speeds up the games if they must be played after all.
        lineup[:] = [replace(e, survey=survey_of(conditions, e, limit.bots)) for e in lineup]
        try:
            policies = [policy_of(conditions, entrant, limit.bots) for entrant in lineup]
        except NotExact as refusal:
            limit.check()
            own, text = f"{lineup[0].name} ", str(refusal)
            is_own = isinstance(refusal, Unreliable) and text.startswith(own)
            return f"The bot {text.removeprefix(own)}" if is_own else ""
        return TrueFigure(conditions.trials.exact_mean(policies), policies)
    return f"The bot is too slow to be asked about every position in {exam.seconds:g} s."


def _study(
    exam: Exam, tournament: Tournament, limit: TimeLimit
) -> list[list[saved_games.SavedGame]]:
    """Have the coach go through the student's games, and return the costliest if they are saved."""
    everyone, costliest = tournament.entrants, []
    tournament.entrants = everyone[:1]
    with limit.step() as workers:
        if exam.coach:
            tournament.coach(everyone=False, games=exam.games, workers=workers)
        if exam.save_games:
            costliest = saved_games.find_costliest(tournament, exam.games, workers)
    tournament.entrants = everyone
    return costliest
