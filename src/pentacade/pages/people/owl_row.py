"""The row on which a person chooses how much the owl helps them."""

from pentacade.core.people import Owl
from pentacade.kit.preferences import OWL_SETTINGS
from pentacade.kit.widgets import ROW, Chooser
from pentacade.pages.navigator import Navigator


def owl_row(navigator: Navigator, name: str) -> Chooser[Owl]:
    """Make the row. Its choice is kept at once, and only for that person."""
    store = navigator.store

    def keep(owl: Owl) -> None:
        store.keep_person(store.person(name).choosing(owl=owl))

    owl = store.person(name).owl or navigator.app.preferences.owl
    row = Chooser(ROW, "Owl", OWL_SETTINGS, owl, keep)
    row.description = f"Owl for {name}"
    return row
