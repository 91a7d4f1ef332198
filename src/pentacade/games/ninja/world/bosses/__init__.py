"""The six bosses. `fight` runs them, and each is a module of moves in `script`'s vocabulary."""

from pentacade.games.ninja.world.boss import PHASES
from pentacade.games.ninja.world.bosses.fight import as_seen, hits_left, move, place, rest, strike

__all__ = ["PHASES", "as_seen", "hits_left", "move", "place", "rest", "strike"]
