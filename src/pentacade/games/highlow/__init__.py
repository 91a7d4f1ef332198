"""Higher or Lower: call whether the hidden card beats the one on show."""

from pentacade.core.listing import Listing

LISTING = Listing(__name__, "Higher or Lower", "Read the cards", "#C792FF")
