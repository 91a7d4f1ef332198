"""Pig: roll one die as often as you dare, and bank the points before a 1 takes them."""

from pentacade.core.listing import Listing

LISTING = Listing(__name__, "Pig", "Roll or hold?", "#FF9EBB")
