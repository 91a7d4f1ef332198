"""How long a review takes once the tables are loaded."""

from benchmarks.figure import Figure, cpu_seconds
from pentacade import catalog
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.progress import unwatched
from pentacade.core.review import review
from pentacade.core.table_game import AnyTableGame
from tests.conformance import play_out

GAMES = 10


def slowest_review(game: AnyTableGame) -> float:
    """Review games of random moves, which are the longest and stray furthest from the tables."""
    options = game.settle({})
    game.coaching.prepare(options, unwatched)
    players = [Player()] * len(game.seats(options))
    matches = (play_out(Match.new(game, options, players, seed)) for seed in range(GAMES))
    return max(cpu_seconds(review, match) for match in matches)


def measure() -> list[Figure]:
    """Review each game with every seat taken."""
    return [
        Figure(game.title, slowest_review(game), "CPU-s", 5 if game.id == "mastermind" else 1)
        for game in catalog.TABLE_GAMES
    ]
