"""Who sits in a row of the `seats` table. Its `strategy` is null only for someone of the house."""

from pentacade.core.players import Player
from pentacade.storage.values import Row

REMOTE = "(remote)"  # No strategy has brackets in its name.


def strategy_column(player: Player) -> str | None:
    """Return what is stored beside a player's name."""
    return REMOTE if player.remote else player.strategy


def sitter(seat: Row) -> Player:
    """Read a row's `name` and `strategy`."""
    name, strategy = str(seat["name"]), seat["strategy"]
    return Player(name, remote=True) if strategy == REMOTE else Player(name, strategy)
