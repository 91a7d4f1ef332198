"""How long a review takes once the tables are loaded."""

import time

from benchmarks.figure import Figure
from pentacade import catalog
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.progress import unwatched
from pentacade.core.review import review
from tests.conformance import play_out

GAMES = 10


def slowest_review(game, players: int) -> float:
    """Review games of random moves, which are the longest and stray furthest from the tables."""
    game.prepare(game.settle({}), unwatched)
    times = []
    for seed in range(GAMES):
        match = play_out(Match.new(game, {}, [Player()] * players, seed))
        start = time.process_time()
        review(match)
        times.append(time.process_time() - start)
    return max(times)


def measure() -> list[Figure]:
    """Review each game with every seat taken."""
    return [
        Figure(
            f"{game.title} review, slowest of {GAMES}",
            slowest_review(game, len(game.seats(game.settle({})))),
            "CPU s",
            at_most=5 if game.id == "mastermind" else 1,
        )
        for game in catalog.TABLE_GAMES
    ]
