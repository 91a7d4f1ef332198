"""One run from start to finish: the bots' check, the games or exact figures, and the coach."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, permutations
from typing import TypeAlias

from pentacade.core.progress import Progress
from pentacade.core.trials import NotExact
from pentacade.lab import course_of_play, exact, sampling
from pentacade.lab.bot_check import check_bot
from pentacade.lab.chart_data import ChartData, chart_data_of
from pentacade.lab.coaching import coaching
from pentacade.lab.conditions import Conditions
from pentacade.lab.entrants import Entrant
from pentacade.lab.results import Coaching, Comparison, Meeting, Problem, Results, Standing
from pentacade.lab.scoreboard import Line, Pairing, Scoreboard
from pentacade.lab.workers import Workers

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
        self.conditions, self.schedule, self.progress = conditions, schedule, progress
        self.coaching: dict[str, Coaching | None] = {}
        self.chart_data: dict[str, ChartData] = {}
        self._start_scoreboard(entrants)

    def _start_scoreboard(self, entrants: Sequence[Entrant], is_exact: bool = False) -> None:
        pairings = self.schedule(len(entrants), self.conditions.trials.seats)
        if not pairings:
            raise NotExact(f"Too few deterministic strategies are left. {exact.ADVICE}")
        self.entrants = list(entrants)
        self.board = Scoreboard.blank(len(entrants), pairings, is_exact)

    def prepare(self, workers: Workers) -> None:
        """Build any table once, before the workers all need it, and try out the bots."""
        self.conditions.game.coaching.prepare(self.conditions.options, self.progress)
        bots = [entrant for entrant in self.entrants if entrant.is_bot]
        jobs = [partial(check_bot, self.conditions, bot) for bot in bots]
        checked = {bot.name: bot for bot in workers.gather("Loading bots", jobs, self.progress)}
        self.entrants = [checked.get(entrant.name, entrant) for entrant in self.entrants]

    def play(self, games: int, workers: Workers) -> None:
        for board in sampling.sample(
            self.conditions, self.entrants, self.board, games, workers, self.progress
        ):
            self.board = board

    def solve(self, workers: Workers) -> None:
        policies = exact.policies_of(self.conditions, self.entrants, workers, self.progress)
        self._start_scoreboard(
            [entrant for entrant in self.entrants if entrant.name in policies], is_exact=True
        )
        self.board = exact.solve(
            self.conditions, self.entrants, policies, self.board, workers, self.progress
        )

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
        games = 0 if self.board.exact else 1  # An exact figure comes from no games at all.
        return Standing(
            entrant.name,
            games * line.games,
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
