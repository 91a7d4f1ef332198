"""Pig, as the arcade sees it."""

from collections.abc import Sequence

from pentacade.core.coach import Scale
from pentacade.core.errors import BadOption
from pentacade.core.game import Answer
from pentacade.core.options import Options
from pentacade.core.players import Seat
from pentacade.core.progress import Progress
from pentacade.core.table_game import TableGame
from pentacade.core.words import listed
from pentacade.games.pig.coaching import PigCoaching
from pentacade.games.pig.computers import PigComputers
from pentacade.games.pig.handicap import even_starts
from pentacade.games.pig.moves import Move
from pentacade.games.pig.notation import PigNotation
from pentacade.games.pig.options import (
    FEWEST_PLAYERS,
    GOAL,
    HEAD_START,
    MOST_PLAYERS,
    OTHERS,
    POSITION,
    goal_of,
)
from pentacade.games.pig.results import PigResults
from pentacade.games.pig.rules import PigRules, State, View


class Pig(TableGame[State, View, Move]):
    """Two to six players race to the goal with one die."""

    table_units = {"turns to win": ("turn", "turns")}  # noqa: RUF012
    options = (GOAL, HEAD_START)
    position = (*POSITION, OTHERS)
    scale = Scale("chance to win", "%", slip=0.002, mistake=0.01)
    notation = PigNotation()
    results = PigResults()
    computers = PigComputers()
    coaching = PigCoaching()

    def settle(self, given: Options) -> Options:
        options = super().settle(given)
        starts, goal = HEAD_START.listed_in(options), goal_of(options)
        if len(starts) == 1:
            raise BadOption(f"Give a head start for each seat, as in 0,{starts[0]}.")
        if starts and max(starts) >= goal:
            raise BadOption(f"A head start must be under the goal of {goal}, not {max(starts)}.")
        return options

    def seats(self, options: Options) -> tuple[Seat, ...]:
        spare = [Seat(default="medium", optional=True)] * (MOST_PLAYERS - FEWEST_PLAYERS)
        return (Seat(), Seat(default="medium"), *spare)

    def usual_seats(self, options: Options) -> tuple[Seat, ...]:
        players = len(HEAD_START.listed_in(options)) or FEWEST_PLAYERS
        return (Seat(), *[Seat(default="medium")] * (players - 1))

    def ruleset(self, options: Options) -> str:
        name = f"goal {goal_of(options)}"
        # Seats are left out, so that a rematch has the same high scores.
        starts = sorted({*HEAD_START.listed_in(options)} - {0})
        return f"{name}, head start {listed(starts)}" if starts else name

    def rules(self, options: Options, seats: int) -> PigRules:
        return PigRules(goal_of(options), HEAD_START.numbers(options, seats))

    def evened(self, options: Options, losses: Sequence[float]) -> Options:
        starts = HEAD_START.spell(even_starts(goal_of(options), losses))
        return {HEAD_START.name: starts} if starts else {}

    def solve(self, options: Options, seed: int, fresh: bool, progress: Progress) -> Answer:
        (cache,) = self.coaching.caches(options)
        cache.load(progress, fresh)
        rules = self.rules(options, len(self.usual_seats(options)))
        advice = self.coaching.coach(options).advise(rules.view(rules.start(), 0))
        value = advice.options[0].value
        race = f"to {rules.goal}" + (f" from {listed(rules.starts)}" if any(rules.starts) else "")
        share = f"{value:.7%}" if advice.exact else f"an estimated {value:.1%}"
        line = f"With perfect play {race}, the first player wins {share} of games."
        return Answer({"value": value, "exact": advice.exact}, [line])


GAME = Pig()
