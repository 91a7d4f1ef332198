"""The button that plays a finished match again, on the results page and in the review."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pentacade.core.match import AnyMatch
from pentacade.kit.theme import Area
from pentacade.kit.widgets import PRIMARY, Button

if TYPE_CHECKING:
    from pentacade.pages.arcade import Arcade


def rematch_button(area: Area, arcade: Arcade, match: AnyMatch, size: int) -> Button:
    """Make the button, named after what it will do."""
    if len(match.ranking) > 1:
        label = "Rematch"
    else:
        label = "Play again" if match.rematch().players == match.players else "Swap roles"
    again = partial(arcade.rematch, match)
    return Button(area, label, again, style=PRIMARY, icon="play", shortcut="R", size=size)
