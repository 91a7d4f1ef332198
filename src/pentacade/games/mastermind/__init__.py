"""Mastermind: crack a code of coloured pegs from two numbers a guess."""

from pentacade.core.listing import Listing

LISTING = Listing(__name__, "Mastermind", "Crack the code", "#F2A154")
