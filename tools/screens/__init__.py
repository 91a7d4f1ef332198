"""Every screen of the arcade, and its notable states, each with the steps that lead there.

`python -m tools.screens FOLDER` saves a picture of each. A test can walk the same list:

    for screen in SCREENS.values():
        with screen.visit((390, 844)) as driver:
            ...
"""

from tools.screens import (
    arcade,
    campaign,
    cup,
    gallery,
    guides,
    mastermind,
    ninja,
    parties,
    rooms,
    set_up,
    tables,
    voices,
    workshop,
    yahtzee,
)
from tools.screens.screen import Screen

SCREENS: dict[str, Screen] = {
    screen.name: screen
    for screen in (
        *arcade.SCREENS,
        *cup.SCREENS,
        *set_up.SCREENS,
        *tables.SCREENS,
        *parties.SCREENS,
        *yahtzee.SCREENS,
        *mastermind.SCREENS,
        *campaign.SCREENS,
        *ninja.SCREENS,
        *workshop.SCREENS,
        *gallery.SCREENS,
        *guides.SCREENS,
        *voices.SCREENS,
        *rooms.SCREENS,
    )
}
