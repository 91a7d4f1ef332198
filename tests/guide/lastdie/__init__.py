"""Last Die: the game that docs/adding-a-game.md builds."""

from pentacade.core.listing import Listing

LISTING = Listing(__name__, "Last Die", "Stop or throw?", "#4ECDC4")
