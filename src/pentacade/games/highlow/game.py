"""Higher or Lower, as the arcade sees it."""

from pentacade.core.coach import Scale
from pentacade.core.game import Answer
from pentacade.core.options import Options
from pentacade.core.progress import Progress
from pentacade.core.table_game import TableGame
from pentacade.games.highlow.coaching import HighLowCoaching
from pentacade.games.highlow.computers import HighLowComputers
from pentacade.games.highlow.moves import Move
from pentacade.games.highlow.notation import HighLowNotation
from pentacade.games.highlow.options import DECK, POSITION, deck_of
from pentacade.games.highlow.results import HighLowResults
from pentacade.games.highlow.rules import HighLowRules, View


class HighLow(TableGame[View, View, Move]):
    """One player calls the cards of a weighted deck."""

    id = "highlow"
    title = "Higher or Lower"
    tagline = "Read the cards"
    accent = "#C792FF"
    options = (DECK,)
    position = POSITION
    scale = Scale("score", "points", slip=0.01, mistake=0.1, decimals=2)
    notation = HighLowNotation()
    results = HighLowResults()
    computers = HighLowComputers()
    coaching = HighLowCoaching()

    def ruleset(self, options: Options) -> str:
        return deck_of(options).name

    def rules(self, options: Options, seats: int) -> HighLowRules:
        return HighLowRules(deck_of(options))

    def show_option(self, value: float) -> str:
        return f"{value:.1%}"

    def solve(self, options: Options, seed: int, fresh: bool, progress: Progress) -> Answer:
        from pentacade.games.highlow.simulation import estimate

        deck = deck_of(options)
        mean, margin, games = estimate(deck, seed, progress)
        interval = {"low": mean - margin, "high": mean + margin}
        return Answer(
            {"value": mean, "exact": False, **interval, "games": games, "seed": seed},
            [
                f"Perfect play scores about {mean:.2f} out of {deck.rounds} ({deck.name}).",
                f"This is an estimate from {games:,} games with seed {seed}, "
                f"good to {margin:.3f} either way with 95% confidence.",
            ],
        )


GAME = HighLow()
