"""How a match stands, as plain text and as a picture, for scripts, notebooks and agents.

A game's `overview` module has `lines(match)` and `draw(sketch, match)`. Neither shows a secret
before the end, and a picture keeps one size throughout, so that frames can make a film.
"""

from collections.abc import Iterable
from importlib.util import find_spec

from pentacade.core.columns import columns
from pentacade.core.match import AnyMatch
from pentacade.core.sketch import LANTERN, MARGIN, TOP, WIDTH, Sketch

LINE = 24


def title(match: AnyMatch) -> str:
    """Name the game and its options."""
    return f"{match.game.title} ({match.game.ruleset(match.options)})"


def status(match: AnyMatch) -> str:
    """Say whose turn it is, or how the game ended."""
    return match.headline if match.finished else f"{match.players[match.seat].name} to move"


def text(match: AnyMatch) -> str:
    """Write the position as a table."""
    lines = match.game.module("overview").lines(match) if _has_own(match) else _scores(match)
    return "\n".join([f"{title(match)}: {status(match)}", *lines])


def picture(match: AnyMatch) -> str:
    """Draw the position as SVG."""
    sketch, half = Sketch(), WIDTH / 2 - MARGIN
    sketch.text(match.game.title, MARGIN, 30, match.game.accent, size=22)
    sketch.text(status(match), WIDTH - MARGIN, 30, LANTERN, size=17, anchor="end", room=1.4 * half)
    if _has_own(match):
        match.game.module("overview").draw(sketch, match)
    else:
        for row, line in enumerate(_scores(match)):
            sketch.text(line, MARGIN, TOP + LINE * (row + 0.5))
    return sketch.svg(f"{title(match)}: {status(match)}")


def _has_own(match: AnyMatch) -> bool:
    return find_spec(".overview", match.game.listing.package) is not None


def _scores(match: AnyMatch) -> Iterable[str]:
    return columns([(p.name, str(n)) for p, n in zip(match.players, match.scores, strict=True)])
