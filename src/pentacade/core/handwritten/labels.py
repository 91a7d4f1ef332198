"""What stands before a line's colon: a header, a note, a seat, or something else."""

import re
from difflib import get_close_matches

from pentacade.core.game import Game
from pentacade.core.record import NAMING, SEPARATORS

COLON = re.compile(r"[:=\uff1a]")
LONGEST_LABEL = 120  # characters

PLAYER, PLAYERS = "player", "players"
ORDINALS = ("one", "two", "three", "four", "five", "six")
SEAT = re.compile(rf"(?:player|seat|p)#?([1-9]|{'|'.join(ORDINALS)})")

# Only these are ignored, so that a misspelt option is never taken for a note.
NOTES = frozenset(
    {"date", "day", "time", "when", "played", "playedon", "year", "started", "finished"}
    | {"place", "where", "location", "site", "venue", "event", "occasion", "tournament", "class"}
    | {"title", "note", "comment", "remark", "description", "author", "by", "recordedby"}
    | {"result", "winner", "finalscore"}
    | {"sep"}  # Excel's line for its separator
)


def labelled(text: str) -> tuple[str, str]:
    """Divide a line at its first colon or equals sign. With neither, the label is empty."""
    label, *value = COLON.split(text, maxsplit=1)
    label = label.strip().strip(SEPARATORS)
    if not value or len(label) > LONGEST_LABEL:
        return "", text
    return label, value[0].strip().strip(SEPARATORS)


def uncommented(text: str) -> str:
    """Leave out a comment at the end of a line."""
    return text.partition("#")[0].strip().strip(SEPARATORS)


def seat_in(label: str) -> int | None:
    """Read `Player 1`, `Player one` or `P1` as a seat, counted from 0."""
    found = SEAT.fullmatch(_squeezed(label))
    if found is None:
        return None
    return ORDINALS.index(found[1]) if found[1] in ORDINALS else int(found[1]) - 1


def is_note(label: str) -> bool:
    """Say whether a line only tells of the occasion."""
    return _loosely(label) in NOTES


class HeaderNames:
    """The headers of one game's records, under each of their spellings."""

    def __init__(self, game: Game) -> None:
        self.options = [option.name for option in game.options]
        names = ["game", "format", "seed", "assisted", "challenge", *NAMING, PLAYER]
        names += [*self.options, *game.other_headers]
        self._names = {_loosely(name): name for name in names}

    def find(self, label: str) -> str | None:
        """Return the header that a label stands for."""
        return PLAYERS if _squeezed(label) == PLAYERS else self._names.get(_loosely(label))

    def nearest(self, label: str) -> str | None:
        """Return the header that a label may be a misspelling of."""
        close = get_close_matches(_loosely(label), self._names, n=1, cutoff=0.7)
        return self._names[close[0]] if close else None


def _squeezed(label: str) -> str:
    return re.sub(r"[\s,;_-]", "", label.lower())


def _loosely(label: str) -> str:
    """Make `Colors`, `colour` and `Colours` the same."""
    return _squeezed(label).replace("our", "or").removesuffix("s")
