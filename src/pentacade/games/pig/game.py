"""Pig, as the arcade sees it."""

from collections.abc import Sequence

from pentacade.core.coach import Scale
from pentacade.core.game import Answer
from pentacade.core.options import Options
from pentacade.core.players import Player, Seat
from pentacade.core.progress import Progress
from pentacade.core.table_game import TableGame
from pentacade.games.pig.coaching import PigCoaching
from pentacade.games.pig.computers import PigComputers
from pentacade.games.pig.moves import Move
from pentacade.games.pig.notation import PigNotation
from pentacade.games.pig.options import GOAL, POSITION, goal_of
from pentacade.games.pig.results import PigResults
from pentacade.games.pig.rules import PigRules, State, View


class Pig(TableGame[State, View, Move]):
    """Two players race to the goal with one die."""

    id = "pig"
    title = "Pig"
    tagline = "Roll or hold?"
    accent = "#FF9EBB"
    options = (GOAL,)
    position = POSITION
    scale = Scale("chance to win", "%", slip=0.002, mistake=0.01)
    notation = PigNotation()
    results = PigResults()
    computers = PigComputers()
    coaching = PigCoaching()

    def seats(self, options: Options) -> tuple[Seat, ...]:
        return (Seat(), Seat(default="medium"))

    def avatars(self, players: Sequence[Player]) -> Sequence[int]:
        # A person who plays a computer keeps the pink pig, whoever starts.
        computer_starts = [player.is_person for player in players] == [False, True]
        return (1, 0) if computer_starts else (0, 1)

    def ruleset(self, options: Options) -> str:
        return f"goal {goal_of(options)}"

    def rules(self, options: Options, seats: int) -> PigRules:
        return PigRules(goal_of(options))

    def solve(self, options: Options, seed: int, fresh: bool, progress: Progress) -> Answer:
        (cache,) = self.coaching.caches(options)
        value = float(cache.load(progress, fresh)["starts"][0, 0])
        goal = goal_of(options)
        line = f"With perfect play to {goal}, the first player wins {value:.7%} of games."
        return Answer({"value": value, "exact": True}, [line])


GAME = Pig()
