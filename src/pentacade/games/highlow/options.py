"""The deck, the stakes, and the position that `advise` is given."""

from pentacade.core.options import YES, ChoiceOrFile, Flag, Option, Options
from pentacade.games.highlow import text
from pentacade.games.highlow.deckfile import load_deck
from pentacade.games.highlow.decks import CLASSIC, FAIR, Deck, read_deck

MOST_PLAYERS = 6

DECK = ChoiceOrFile(
    "deck",
    "The cards and their weights: classic, fair or a CSV file.",
    default="classic",
    choices={"classic": text.weights(CLASSIC), "fair": text.weights(FAIR)},
    suffix=".csv",
    load=lambda path: str(load_deck(path)),
    check=lambda line: str(read_deck(line)),
)
WITH_STAKES = Flag("stakes", "Say how sure you are: x2 and x3 win more, and can lose.", quiet=True)
POSITION = (
    Option("card", "The face-up card, such as 8C."),
    Option("seen", "The cards of earlier rounds, such as AS,10H.", default=""),
)


def deck_of(options: Options) -> Deck:
    """Return the deck that settled options name or carry."""
    return read_deck(options[DECK.name])


def has_stakes(options: Options) -> bool:
    """Say whether calls carry a stake."""
    return WITH_STAKES.value_in(options) == YES
