"""The guided first games, and the ways into them."""

from collections.abc import Iterator

from pentacade import catalog
from tests.pages.driver import ArcadeDriver
from tools.screens.screen import Screen, Step
from tools.screens.steps import click, prefer, press, set_up, wait_for

MIDWAY = {"pig": 7, "yahtzee": 8, "mastermind": 12, "highlow": 6}  # A beat with a long line.


def follow(beats: int = 100) -> Step:
    """Press what the guide points at, for so many beats or to its end."""

    def step(driver: ArcadeDriver) -> None:
        guided = driver.scene
        while guided.done < min(beats, len(guided.guide.beats)):
            driver.until(lambda: guided.pointing)
            driver.click(guided.pointed)

    return step


def _of(game: str) -> Iterator[Screen]:
    begin = set_up(game), click("Show me")
    midway = *begin, follow(MIDWAY[game])
    yield Screen(f"guide-{game}-start", "Press: ", *begin)
    yield Screen(f"guide-{game}-midway", "Press: ", *midway, settle=3)


SCREENS = (
    *(screen for game in catalog.TABLE_GAMES for screen in _of(game.id)),
    Screen(
        "how-to-mastermind-rows", "Three rows", set_up("mastermind"), press("F1", "Right", "Right")
    ),
    Screen("guide-offer", "New here?", set_up("pig")),
    Screen(
        "guide-larger-text", "Press: ", prefer(larger_text=True), set_up("pig"), click("Show me")
    ),
    Screen(
        "guide-end",
        "You did it!",
        set_up("highlow"),
        click("Show me"),
        follow(),
        wait_for("Prompt"),
    ),
)
