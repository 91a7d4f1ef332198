"""Yahtzee: five dice, three rolls a turn and thirteen boxes to fill."""

from pentacade.core.listing import Listing

LISTING = Listing(__name__, "Yahtzee", "Chase five alike", "#5FD38D")
