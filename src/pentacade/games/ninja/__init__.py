"""Ninja Fight: cross the stage, and defeat the boss at its far end."""

from pentacade.core.listing import Listing

LISTING = Listing(__name__, "Ninja Fight", "Storm the roofs", "#8AB8FF")
