"""The lobby's buttons. To lead to another page, add a line to `DOORS`."""

from typing import NamedTuple

from pentacade.kit.widgets import PRIMARY, QUIET, SECONDARY, Style
from pentacade.pages.navigator import Place


class Door(NamedTuple):
    """A button that opens a page. One that has a detail gets a row to itself, if there is room."""

    place: Place
    label: str  # Where room is short, only its first word is shown.
    icon: str
    key: str
    style: Style = QUIET
    detail: str = ""


DOORS = (
    Door(Place.ROOMS, "Together", "people", "T", PRIMARY, "Make or join a room"),
    Door(Place.CHALLENGES, "Daily challenge", "star", "D", SECONDARY),
    Door(Place.CUP, "Cup", "cup", "C"),
    Door(Place.PRACTICE, "Practice", "target", "P"),
    Door(Place.RECORDS, "Records", "chart", "R"),
    Door(Place.SETTINGS, "Settings", "gear", "S"),
)
