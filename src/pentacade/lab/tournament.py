"""One run from start to finish: the bots' check, the games or exact figures, and the coach."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import combinations, permutations
from typing import TypeAlias

from pentacade.core.progress import Progress
from pentacade.lab import course_of_play, exact, sampling
from pentacade.lab.bot_check import check_bot
from pentacade.lab.chart_data import ChartData, chart_data_of
from pentacade.lab.coaching import coaching
from pentacade.lab.conditions import Conditions
from pentacade.lab.entrants import Entrant
from pentacade.lab.results import Coaching, Comparison, Meeting, Problem, Results, Standing
from pentacade.lab.scoreboard import Line, Pairing, Played, Scoreboard
from pentacade.lab.survey import surveyed
from pentacade.lab.workers import Workers
from pentacade.lab.workers.jobs import Job

GAMES = 10_000  # of each pairing

Schedule: TypeAlias = Callable[[int, int], list[Pairing]]
"""Pairs a number of entrants, for a game with a number of seats."""


def round_robin(entrants: int, seats: int) -> list[Pairing]:
    """Have everyone play everyone else, or each play alone."""
    return list(combinations(range(entrants), seats))


def against_the_last(entrants: int, seats: int) -> list[Pairing]:
    """Have everyone else play the last entrant."""
    return [(place, entrants - 1) for place in range(entrants - 1)]


class Tournament:
    """Keeps what has been found so far, so that `results` can be asked for at any moment."""

    def __init__(
        self,
        conditions: Conditions,
        entrants: Sequence[Entrant],
        schedule: Schedule,
        progress: Progress,
    ) -> None:
        self.conditions, self.progress = conditions, progress
        self.coaching: dict[str, Coaching | None] = {}
        self.chart_data: dict[str, ChartData] = {}
        self.entrants = list(entrants)
        self.pairings = schedule(len(entrants), conditions.trials.seats)
        self.board = Scoreboard.blank(len(entrants), self.pairings)
        self._games = GAMES

    def prepare(self, workers: Workers) -> None:
        """Build any table once, before the workers all need it, and try out the bots."""
        self.conditions.game.coaching.prepare(self.conditions.options, self.progress)
        if workers.are_elsewhere:
            self.entrants = [entrant.for_another_machine() for entrant in self.entrants]
        jobs = {place: partial(check_bot, self.conditions, bot) for place, bot in self._bots()}
        self._update_entrants("Loading bots", jobs, workers)

    def play(self, games: int, workers: Workers) -> None:
        """Estimate the results by playing so many games of each pairing."""
        self._play_the_rest(games, workers, {})

    def solve(self, workers: Workers, games: int = GAMES) -> None:
        """Work out the true results. The bots of a folder that have none play `games` instead."""
        conditions, progress, self._games = self.conditions, self.progress, games
        policies = exact.policies_of(conditions, self.entrants, workers, progress)
        known = exact.solve(conditions, self.entrants, policies, self.pairings, workers, progress)
        self.board = Scoreboard.blank(len(self.entrants), self.pairings, known)
        if self.board.exact:
            self.board = self.board.plus(list(known.values()))
        else:
            self._play_the_rest(games, workers, known)

    def _play_the_rest(self, games: int, workers: Workers, known: dict[Pairing, Played]) -> None:
        conditions = self.conditions
        if conditions.trials.lockstep:
            met = Counter(place for p in self.pairings if p not in known for place in p)
            jobs = {
                p: partial(surveyed, conditions, bot, games * met[p]) for p, bot in self._bots()
            }
            self._update_entrants("Asking about every position", jobs, workers)
        for board in sampling.sample(
            conditions, self.entrants, self.board, games, workers, self.progress, known
        ):
            self.board = board

    def _bots(self) -> list[tuple[int, Entrant]]:
        return [(place, entrant) for place, entrant in enumerate(self.entrants) if entrant.is_bot]

    def _update_entrants(
        self, task: str, jobs: Mapping[int, Job[Entrant]], workers: Workers
    ) -> None:
        updated = workers.gather(task, list(jobs.values()), self.progress)
        for place, entrant in zip(jobs, updated, strict=True):
            self.entrants[place] = entrant

    def coach(self, everyone: bool, games: int, workers: Workers) -> None:
        """Find the costliest positions of the students' bots, or of every strategy."""
        coached = [e for e in self.entrants if (everyone or e.is_bot) and not e.retired]
        jobs = [partial(coaching, self.conditions, entrant, games) for entrant in coached]
        found = workers.gather("Asking the coach", jobs, self.progress)
        self.coaching = {entrant.name: notes for entrant, notes in zip(coached, found, strict=True)}

    def gather_chart_data(self, workers: Workers) -> None:
        """Gather what the report draws."""
        results_are_scores = self.conditions.trials.seats == 1
        jobs = [
            partial(
                chart_data_of,
                self.conditions,
                entrant,
                line.spread if results_are_scores else Counter(),
            )
            for entrant, line in zip(self.entrants, self.board.lines, strict=True)
        ]
        found = workers.gather("Drawing the report", jobs, self.progress)
        self.chart_data = {e.name: drawn for e, drawn in zip(self.entrants, found, strict=True)}

    # Results

    def results(self, interrupted: bool, candidates: int | None = None) -> Results:
        """Sum up the run. `tune` lists only its first entrants, and does not compare them all."""
        places = range(candidates or len(self.entrants))
        gain = self.conditions.game.scale.gain
        order = sorted(places, key=lambda place: -gain(self.board.lines[place].mean))
        started = self.board.moments.deals > 0
        pairs = combinations(order, 2) if started and not candidates else ()
        return Results(
            game=self.conditions.game_id,
            options=dict(self.conditions.options),
            seed=self.conditions.seed,
            exact=self.board.exact,
            interrupted=interrupted,
            strategies=tuple(map(self._standing, places)),
            ranking=tuple(self.entrants[place].name for place in order),
            meetings=self._meetings() if started else (),
            comparisons=tuple(self._comparison(*pair) for pair in pairs),
            first_player=course_of_play.first_player(self.board),
            turns=course_of_play.turns(sum(self.board.lines, Line()).turns),
        )

    def _standing(self, place: int) -> Standing:
        entrant, line = self.entrants[place], self.board.lines[place]
        is_exact = self.board.is_exact(place)
        games = self._games if self.board.exact else 1  # A true result stands for them all.
        return Standing(
            entrant.name,
            0 if is_exact and not entrant.retired else games * line.games,
            *self.board.standing(place),
            forfeits=games * line.forfeits.counts.total(),
            unplayed=line.unplayed,
            problems=tuple(
                Problem(line.forfeits.examples[key], games * count)
                for key, count in line.forfeits.counts.most_common()
            ),
            printed=entrant.printed,
            coaching=self.coaching.get(entrant.name),
            turns=course_of_play.turns(line.turns),
            exact=is_exact,
        )

    def _meetings(self) -> tuple[Meeting, ...]:
        # Both sides are listed, since two bots that both forfeit do not share the wins.
        return tuple(
            Meeting(
                self.entrants[pairing[side]].name,
                self.entrants[pairing[other]].name,
                *board.standing(side),
                board.differ(side, other),
            )
            for pairing, board in self.board.pairings.items()
            for side, other in permutations(range(len(pairing)), 2)
        )

    def _comparison(self, better: int, worse: int) -> Comparison:
        lower_is_better = self.conditions.game.scale.lower_is_better
        gap = self.board.gap(worse, better) if lower_is_better else self.board.gap(better, worse)
        names = self.entrants[better].name, self.entrants[worse].name
        return Comparison(*names, *gap, self.board.differ(better, worse))
