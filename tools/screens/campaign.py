"""The screens of Ninja Fight's campaign."""

from pentacade.games.ninja.game import ROAD
from tests.games.ninja.feats import keep_feat
from tests.pages.driver import ArcadeDriver
from tools.screens.screen import PROFILE, Screen, Step
from tools.screens.steps import click, pick, press, set_up, wait


def _some_way(driver: ArcadeDriver) -> None:
    store = driver.arcade.store
    keep_feat(store, PROFILE, 1, 3, 128.4, coins=41, scrolls=(0, 1, 2), damage=0)
    keep_feat(store, PROFILE, 1, 5, 151.2, coins=30)
    keep_feat(store, PROFILE, 1, 3, 118.3, revision=1)
    keep_feat(store, PROFILE, 1, 10, 731.9, revision=1)
    keep_feat(store, PROFILE, 4, 3, 161.0, coins=52, scrolls=(0, 1))
    keep_feat(store, PROFILE, 2, 3, 217.5, coins=18, scrolls=(2,), damage=0)
    keep_feat(store, "Theo", 1, 3, 122.1)
    keep_feat(store, "Grandma Jo", 1, 1, 204.8)


def _all_the_way(driver: ArcadeDriver) -> None:
    for stage in ROAD:
        keep_feat(
            driver.arcade.store, PROFILE, stage, 3, 130, coins=60, scrolls=(0, 1, 2), damage=0
        )


def _open_sheet(driver: ArcadeDriver) -> None:
    driver.click("Difficulty 3" if driver.app.layout.compact else "Medals and times")


def _story(page: int) -> tuple[Step, ...]:
    return _all_the_way, MAP, click("Story"), wait(1), *[press("Right")] * page


def _records(tab: str) -> tuple[Step, ...]:
    return lambda driver: driver.arcade.lobby(), press("R", tab), pick("Ninja Fight")


MAP = set_up("ninja")
STORY = (
    "The six lanterns",
    "Thieves!",
    "After them!",
    *(f"The {colour} lantern" for colour in ("red", "gold", "green", "teal", "blue", "violet")),
    "The way home",
    "The brightest night",
    "The end",
)

SCREENS = (
    Screen("setup-ninja", "Not played yet", MAP),
    Screen("setup-ninja-some-way", "2:08", _some_way, set_up("ninja", stage="5")),
    Screen("setup-ninja-all-the-way", "2:10", _all_the_way, set_up("ninja", stage="6")),
    Screen("setup-ninja-assists", "God mode", MAP, click("Assists")),
    Screen("setup-ninja-medals", "1.0.0", _some_way, MAP, _open_sheet),
    Screen("ninja-trials", "Theo", _some_way, MAP, click("Time trial")),
    Screen("ninja-trials-none", "Nobody", MAP, click("Time trial")),
    Screen("records-scores-ninja", "Moonlit Rooftops", _some_way, *_records("2")),
    Screen("records-ribbons-ninja", "Lantern keeper", _all_the_way, *_records("5")),
    *(Screen(f"ninja-story-{n + 1:02}", title, *_story(n)) for n, title in enumerate(STORY)),
)
