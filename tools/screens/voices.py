"""The three steps of a hint, and the tutor, in each game and each voice."""

from collections.abc import Iterator

from pentacade.core.voices import VOICES
from tools.screens.screen import PROFILE, Screen, Step
from tools.screens.steps import prefer, press
from tools.screens.tables import MODES

GAMES = "pig", "yahtzee", "mastermind", "highlow"


def in_voice(voice: str) -> Step:
    """Choose a voice, as if on an earlier day."""
    return lambda driver: driver.arcade.store.keep_person(
        driver.arcade.store.person(PROFILE).choosing(voice=voice)
    )


def _screens() -> Iterator[Screen]:
    for game in GAMES:
        for voice in VOICES:
            start = in_voice(voice), MODES[game].resume
            for presses, step in enumerate(("nudge", "reason", "move"), 1):
                yield Screen(
                    f"voice-{game}-{voice}-{step}", "Undo", *start, press(*["F1"] * presses)
                )
        tutor = in_voice("simple"), prefer(owl="tutor"), MODES[game].resume
        yield Screen(f"voice-{game}-simple-tutor", "Undo", *tutor)


SCREENS = list(_screens())
