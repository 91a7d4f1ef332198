"""True results, with no sampling."""

import logging
import pickle
import zlib
from collections.abc import Sequence
from functools import partial

import numpy as np

from pentacade.core.progress import Progress
from pentacade.core.trials import NotExact
from pentacade.lab.bot_cache import BotCache
from pentacade.lab.conditions import Conditions
from pentacade.lab.entrants import Entrant
from pentacade.lab.policy import Unreliable, policy_of
from pentacade.lab.referee import seatings
from pentacade.lab.sampling import forfeited
from pentacade.lab.scoreboard import Forfeits, Line, Pairing, Played
from pentacade.lab.workers import Workers

ADVICE = "Leave out --exact to estimate the result by playing games."
TURNS_FOR = 15  # pairings at most, since the turns take longer to work out than the results

log = logging.getLogger(__name__)


def policies_of(
    conditions: Conditions, entrants: Sequence[Entrant], workers: Workers, progress: Progress
) -> dict[str, bytes]:
    """Return each entrant's packed policy by name, or raise `NotExact`.

    One bot of a class must not stop the rest, so it only gets a notice, and no policy.
    """
    jobs = [partial(_packed_policy, conditions, entrant) for entrant in entrants]
    policies = {}
    try:
        found = workers.gather("Asking about every position", jobs, progress)
    except NotExact as error:
        raise NotExact(f"There is no exact figure. {error} {ADVICE}") from None
    for entrant, policy in zip(entrants, found, strict=True):
        if isinstance(policy, bytes):
            policies[entrant.name] = policy
        elif entrant.from_folder:
            log.warning("Its games are played instead, because %s", policy)
        else:
            raise NotExact(f"There is no exact figure, because {policy}\n{ADVICE}")
    return policies


def _packed_policy(
    conditions: Conditions, entrant: Entrant, bot_cache: BotCache
) -> bytes | Unreliable:
    if entrant.retired and entrant.retired.kind == "load":
        return b""  # It forfeits every game, which is exact enough.
    try:
        return zlib.compress(pickle.dumps(policy_of(conditions, entrant, bot_cache)), level=1)
    except Unreliable as error:
        return error


def solve(
    conditions: Conditions,
    entrants: Sequence[Entrant],
    policies: dict[str, bytes],
    pairings: Sequence[Pairing],
    workers: Workers,
    progress: Progress,
) -> dict[Pairing, Played]:
    """Work out the true result, with the seats averaged, of each pairing that has its policies."""
    known = [p for p in pairings if all(entrants[place].name in policies for place in p)]
    lineups = [[entrants[place] for place in pairing] for pairing in known]
    with_turns = conditions.trials.seats == 1 or len(lineups) <= TURNS_FOR
    jobs = [
        partial(_true_result, conditions, lineup, [policies[e.name] for e in lineup], with_turns)
        for lineup in lineups
    ]
    results = workers.gather("Working out the true results", jobs, progress)
    return dict(zip(known, results, strict=True))


def _true_result(
    conditions: Conditions,
    lineup: Sequence[Entrant],
    packed: Sequence[bytes],
    with_turns: bool,
    bot_cache: BotCache,
) -> Played:
    faults = {side: entrant.retired for side, entrant in enumerate(lineup) if entrant.retired}
    trials, seats, turns = conditions.trials, len(lineup), Line()
    openings = np.zeros((1, 2))
    if faults:
        means = np.array(forfeited(conditions, faults))
    else:
        policies = [pickle.loads(zlib.decompress(policy)) for policy in packed]
        means = np.zeros(len(lineup))
        for sides in seatings(len(lineup)):
            seated = [policies[side] for side in sides]
            by_seat = trials.exact(seated)
            means[list(sides)] += by_seat
            openings += by_seat[0], 1
            turns += Line(turns=tuple(trials.exact_turns(seated)) if with_turns else ())
        means /= len(lineup)
    lines = [
        turns + Line(1, mean, forfeits=Forfeits.of([faults[side]] if side in faults else []))
        for side, mean in enumerate(means.tolist())
    ]
    return Played(means[None], lines, openings=openings if seats > 1 else None)
