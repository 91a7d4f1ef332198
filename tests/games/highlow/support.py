from pentacade.core.match import Match
from pentacade.core.record import parse_record
from pentacade.games.highlow.game import GAME


def replayed(events, deck="classic", players="", stakes=False):
    """Play a game from a record's lines, with semicolons between them."""
    seats = "".join(f"Player: {player}\n" for player in players)
    text = f"Game: highlow\nDeck: {deck}\n{seats}" + "Stakes: yes\n" * stakes
    text += events.replace("; ", "\n")
    return Match.from_record(GAME, parse_record(text))


def in_any_style(card, rng):
    """Write a card as a person might."""
    names = "ace two three four five six seven eight nine ten jack queen king"
    rank = rng.choice([card.letter, names.split()[card.rank - 1]])
    word, *symbols = {
        "C": ["clubs", "♣", "♧", "♣\ufe0f"],
        "D": ["diamonds", "♦", "♢", "♦\ufe0e"],
        "H": ["hearts", "♥", "♡", "❤", "❤\ufe0f"],
        "S": ["spades", "♠", "♤", "♠\ufe0f"],
    }[card.suit]
    suit = rng.choice([card.suit, word, rng.choice(symbols)])
    style = rng.choice(
        ["{r}{s}", "{s}{r}", "{r} {s}", "{s} {r}", "{r}-{s}", "{r} of {s}", "[{r}{s}]"]
    )
    return rng.choice([str.lower, str.upper, str.title])(style.format(r=rank, s=suit))
