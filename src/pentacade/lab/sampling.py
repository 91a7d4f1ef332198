"""Estimating results by playing games.

The games are cut into rounds by a rule that knows nothing of the workers, and are counted in
order. That is why one seed gives one result on any number of cores, or on a cluster.
"""

import logging
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from pentacade.botfile import Fault
from pentacade.core.progress import Progress
from pentacade.core.trials import Batch
from pentacade.core.words import plural
from pentacade.lab.bot_cache import BotCache
from pentacade.lab.conditions import Conditions
from pentacade.lab.entrants import Entrant
from pentacade.lab.intervals import Floats
from pentacade.lab.lockstep_referee import LockstepReferee
from pentacade.lab.referee import RefereedGame, deals_of, game_setups, nobodys_win, seatings
from pentacade.lab.scoreboard import Forfeits, Line, Pairing, Played, Scoreboard
from pentacade.lab.workers import Workers

# Rounds start small, so that even a slow bot soon has results to show, and then double.
ORDINARY_ROUNDS = (10, 500)  # the first and the largest, in deals
BATCHED_ROUNDS = (5_000, 20_000)
TOURNAMENT_ROUNDS = (2_500, 2_500)  # for a class whose bots have all been surveyed
MANY_PAIRINGS = 100
LONG_RUN = 200_000  # games played by bots, which take minutes

log = logging.getLogger(__name__)


def sample(
    conditions: Conditions,
    entrants: Sequence[Entrant],
    board: Scoreboard,
    games: int,
    workers: Workers,
    progress: Progress,
    known: Mapping[Pairing, Played],
) -> Iterator[Scoreboard]:
    """Play `games` games of each pairing, and yield the scoreboard after each round.

    A pairing whose true result is `known` counts as if every deal had given it.
    """
    lineups = [[entrants[place] for place in pairing] for pairing in board.pairings]
    rounds = partial(_rounds, games, conditions.trials.seats, *_round_sizes(conditions, lineups))
    unknown = [lineup for p, lineup in zip(board.pairings, lineups, strict=True) if p not in known]
    if (slow := games * sum(any(e.is_asked for e in lineup) for lineup in unknown)) > LONG_RUN:
        log.warning(
            "Bots have %s to play, which will take a while. Ctrl-C shows the results so far, "
            "and --games sets how many each pairing plays.",
            plural(slow, "game"),
        )
    task, done = f"Playing {plural(games * len(unknown), 'game')}", 0
    progress(task, 0)
    results = workers.map(
        partial(play, conditions, tuple(lineup), round_)
        for round_ in rounds()
        for lineup in unknown
    )
    for round_ in rounds():
        counted = []
        for pairing, lineup in zip(board.pairings, lineups, strict=True):
            if pairing in known:
                counted.append(known[pairing].repeated(len(round_)))
                continue
            played = next(results)
            # A worker may have begun these games before the round that retired a bot was in.
            if retired := {side: e.retired for side, e in enumerate(lineup) if e.retired}:
                played = _all_forfeited(conditions, lineup, retired, len(round_))
            for side, fault in played.retired.items():
                lineup[side] = replace(lineup[side], retired=fault)
            counted.append(played)
            done += len(round_)
            progress(task, done / (games * len(unknown)))
        board = board.plus(counted)
        yield board


def _round_sizes(conditions: Conditions, lineups: Sequence[Sequence[Entrant]]) -> tuple[int, int]:
    if all(_batch(conditions, lineup, range(1)) is not None for lineup in lineups):
        return BATCHED_ROUNDS
    unsurveyed = any(e.is_asked and not e.survey for lineup in lineups for e in lineup)
    if len(lineups) >= MANY_PAIRINGS and not unsurveyed:
        return TOURNAMENT_ROUNDS
    first, largest = ORDINARY_ROUNDS
    # With many pairings, most jobs start a bot's process, which must be worth its cost.
    return min(first * len(lineups), largest), largest


def _rounds(games: int, seats: int, deals: int, largest: int) -> Iterator[range]:
    start = 0
    while start < games:
        yield range(start, min(start + deals * seats, games))
        start, deals = start + deals * seats, min(2 * deals, largest)


def play(
    conditions: Conditions, lineup: Sequence[Entrant], games: range, bot_cache: BotCache
) -> Played:
    """Play some numbered games of one pairing."""
    if (batch := _batch(conditions, lineup, games)) is not None:
        line = Line(turns=_counts(() if batch.turns is None else batch.turns))
        return _summed(batch.results, [line] * len(lineup), finished=True)
    referee = LockstepReferee(conditions, lineup, bot_cache)
    played = referee.play(game_setups(conditions, games))
    trials = conditions.trials
    turns = _counts([n for game in played if not game.faults and (n := trials.turns(game.state))])
    lines = [
        Line(
            turns=turns,
            forfeits=Forfeits.among(played, lineup, side),
            unplayed=sum(not game.over for game in played) if side in referee.retired else 0,
        )
        for side in range(len(lineup))
    ]
    finished = [not game.faults for game in played]
    return replace(_summed(_results(conditions, played), lines, finished), retired=referee.retired)


def _counts(turns: ArrayLike) -> tuple[float, ...]:
    return tuple(np.bincount(np.asarray(turns, np.intp)).tolist())


def _batch(conditions: Conditions, lineup: Sequence[Entrant], games: range) -> Batch | None:
    """Use the game's fast path, if it has one for these strategies."""
    names = [entrant.player for entrant in lineup if isinstance(entrant.player, str)]
    if len(names) < len(lineup):
        return None
    trials, seats = conditions.trials, len(lineup)
    seeds = conditions.deals(deals_of(games, seats))
    results = np.empty((len(seeds), seats, seats))
    turns = []
    for first, sides in enumerate(seatings(seats)):
        batch = trials.counted_batch([names[side] for side in sides], seeds)
        if batch is None:
            return None
        results[:, first, sides] = batch.results
        turns += [] if batch.turns is None else [batch.turns]
    by_game = np.column_stack(turns).ravel()[: len(games)] if turns else None
    return Batch(results.reshape(-1, seats)[: len(games)], by_game)


def _results(conditions: Conditions, played: Sequence[RefereedGame]) -> Floats:
    trials = conditions.trials
    sides = range(trials.seats)
    return np.array(
        [
            forfeited(conditions, game.faults)
            if game.faults
            else [trials.result(game.state, game.sides.index(side)) for side in sides]
            for game in played
        ],
        np.float64,
    )


def forfeited(conditions: Conditions, faults: Mapping[int, Fault]) -> list[float]:
    """Return each side's result in a game that some forfeited. An opponent who did not, wins."""
    trials = conditions.trials
    return [trials.forfeit if side in faults else 1.0 for side in range(trials.seats)]


def _all_forfeited(
    conditions: Conditions, lineup: Sequence[Entrant], retired: Mapping[int, Fault], games: int
) -> Played:
    faults = nobodys_win(lineup, retired)
    lines = [
        Line(forfeits=Forfeits.of([faults[side]] * games), unplayed=games * (side in retired))
        if side in faults
        else Line()
        for side in range(len(lineup))
    ]
    return _summed(np.tile(forfeited(conditions, faults), (games, 1)), lines, finished=False)


def _summed(results: Floats, lines: Sequence[Line], finished: ArrayLike) -> Played:
    """Add results, with a row for each game, to lines that hold the forfeits and the turns."""
    games, seats = results.shape
    starts = np.arange(0, games, seats)
    by_deal = np.add.reduceat(results, starts) / np.minimum(games - starts, seats)[:, None]
    summed = []
    for line, column in zip(lines, results.T, strict=True):
        values, counts = np.unique(column, return_counts=True)
        spread = Counter(dict(zip(values.tolist(), counts.tolist(), strict=True)))
        summed.append(replace(line, games=games, total=float(column.sum()), spread=spread))
    openers = results[np.arange(games), np.arange(games) % seats]  # The sides start in turn.
    openings = np.column_stack([openers, np.ones(games)]) * np.reshape(finished, (-1, 1))
    return Played(
        by_deal, summed, openings=np.add.reduceat(openings, starts) if seats > 1 else None
    )
