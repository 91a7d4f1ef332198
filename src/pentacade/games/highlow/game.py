"""Higher or Lower, as the arcade sees it."""

from pentacade.core.coach import Scale
from pentacade.core.errors import BadOption
from pentacade.core.game import Answer
from pentacade.core.options import Options
from pentacade.core.players import Seat
from pentacade.core.progress import Progress
from pentacade.core.table_game import TableGame
from pentacade.core.words import plural
from pentacade.games.highlow.coaching import HighLowCoaching
from pentacade.games.highlow.computers import HighLowComputers
from pentacade.games.highlow.moves import Move
from pentacade.games.highlow.notation import HighLowNotation
from pentacade.games.highlow.options import (
    DECK,
    MOST_PLAYERS,
    POSITION,
    WITH_STAKES,
    deck_of,
    has_stakes,
)
from pentacade.games.highlow.results import STREAK, HighLowResults
from pentacade.games.highlow.rules import HighLowRules, State, View


class HighLow(TableGame[State, View, Move]):
    """One to six players call the cards of a weighted deck."""

    table_units = {STREAK: ("in a row", "in a row")}  # noqa: RUF012
    hides_luck = True
    options = (DECK, WITH_STAKES)
    position = POSITION
    scale = Scale("score", "points", slip=0.01, mistake=0.1, decimals=2)
    notation = HighLowNotation()
    results = HighLowResults()
    computers = HighLowComputers()
    coaching = HighLowCoaching()

    def seats(self, options: Options) -> tuple[Seat, ...]:
        return (Seat(), *[Seat(default="midpoint", optional=True)] * (MOST_PLAYERS - 1))

    def usual_seats(self, options: Options) -> tuple[Seat, ...]:
        return (Seat(),)

    def check_seating(self, options: Options, players: int) -> None:
        if (rounds := deck_of(options).rounds) < players:
            raise BadOption(
                f"This deck has only {plural(rounds, 'round')}, and each of the {players} players "
                "needs one. Use more cards, or fewer players."
            )

    def ruleset(self, options: Options) -> str:
        return deck_of(options).name + (", stakes" if has_stakes(options) else "")

    def rules(self, options: Options, seats: int) -> HighLowRules:
        return HighLowRules(deck_of(options), seats, has_stakes(options))

    def solve(self, options: Options, seed: int, fresh: bool, progress: Progress) -> Answer:
        from pentacade.games.highlow.simulation import estimate

        deck, stakes = deck_of(options), has_stakes(options)
        mean, margin, games = estimate(deck, seed, progress, stakes)
        out_of = f"in {plural(deck.rounds, 'round')}" if stakes else f"out of {deck.rounds}"
        interval = {"low": mean - margin, "high": mean + margin}
        return Answer(
            {"value": mean, "exact": False, **interval, "games": games, "seed": seed},
            [
                f"Perfect play scores about {mean:.2f} {out_of} ({self.ruleset(options)}).",
                f"This is an estimate from {games:,} games with seed {seed}, "
                f"good to {margin:.3f} either way with 95% confidence.",
            ],
        )


GAME = HighLow()
