"""Comparing two results in one game."""

from pentacade.core.game import Game
from pentacade.core.table_game import TableGame


def merit(game: Game, won: bool, score: float) -> tuple[bool, float]:
    """Return a key that is larger for the better result.

    Where less is better, as with guesses or seconds, a low score is no merit in a loser.
    """
    if isinstance(game, TableGame) and not game.scale.lower_is_better:
        return won, score
    return won, -score if won else 0
