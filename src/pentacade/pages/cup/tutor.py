"""A tutor that was left on would cost its person every event, without a word."""

from pentacade.career.cup import words
from pentacade.kit.canvas import OWL
from pentacade.kit.table.prompt import Prompt, Way
from pentacade.kit.widgets import Callback
from pentacade.pages.navigator import Navigator


def has_tutor(navigator: Navigator, name: str) -> bool:
    """Say whether a person's games begin with the tutor on."""
    return (navigator.store.person(name).owl or navigator.app.preferences.owl) == "tutor"


def ask_about_tutor(navigator: Navigator, name: str, then: Callback = tuple) -> None:
    """Say what it costs, and offer to switch it off."""
    app, store = navigator.app, navigator.store

    def switch_off() -> None:
        store.keep_person(store.person(name).choosing(owl="hints"))
        then()

    ways = [Way("Tutor off", "ok", switch_off), Way("Keep it on", "hint", then)]
    app.push(Prompt(app, f"{name} has the tutor on", words.HELP, ways, owl=OWL))
