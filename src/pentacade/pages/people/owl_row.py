"""The rows on which a person chooses how much the owl helps them, and in which voice."""

from pentacade.core.people import Owl
from pentacade.core.voices import VOICES, Voice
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


def voice_row(navigator: Navigator, name: str) -> Chooser[Voice]:
    """Make the row on which they choose how it speaks."""
    store = navigator.store

    def keep(voice: Voice) -> None:
        store.keep_person(store.person(name).choosing(voice=voice))

    row = Chooser(ROW, "Voice", VOICES, store.person(name).voice, keep)
    row.description = f"Voice for {name}"
    return row
