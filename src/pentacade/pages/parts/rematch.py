"""The button that plays a finished match again, on the results page and in the review."""

from functools import partial

from pentacade.core.match import AnyMatch
from pentacade.kit.theme import Area
from pentacade.kit.widgets import PRIMARY, Button
from pentacade.pages.navigator import Navigator


def rematch_button(area: Area, navigator: Navigator, match: AnyMatch, size: int) -> Button:
    """Make the button, named after what it will do."""
    rematch = match.rematch()
    players = rematch.players
    if len(match.ranking) > 1:
        label = "Rematch"
    else:
        label = "Play again" if players == match.players else "Swap roles"
    again = navigator.on_rematch or partial(navigator.play, match.game, rematch.options, players)
    return Button(area, label, again, style=PRIMARY, icon="play", shortcut="M", size=size)
