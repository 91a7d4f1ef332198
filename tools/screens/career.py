"""Ribbons, ladders and tallies, and the records of a house that has played a lot."""

from pentacade import catalog
from pentacade.career.codes import daily
from tools.screens.screen import NOW, PROFILE, Screen
from tools.screens.steps import Played, click, pick, press

HOUSE = PROFILE, "Theo", "Ada", "Grandpa Joe", "Zoë", "Sam"
DAILY = daily(catalog.find("highlow"), NOW.date())
SEASON = (
    Played("highlow", HOUSE, 2).store,
    Played("highlow", HOUSE[:3], 3, {"stakes": "yes"}).store,
    *(Played("pig", HOUSE[:2], seed).store for seed in (4, 5)),
    *(Played("pig", (PROFILE, "bot:easy"), seed).store for seed in (6, 7, 8)),
    *(Played("pig", (PROFILE, "bot:medium"), seed).store for seed in (9, 10)),
)
UNSPOILT = (
    lambda driver: driver.arcade.store.add_profile("Theo"),
    Played("highlow", seed=DAILY.seed).store,
)

SCREENS = (
    Screen("records-ribbons", "Full table", *SEASON, press("R", "5")),
    Screen("records-ribbons-earned", "Past the flag", *SEASON, press("R", "5"), pick("Pig")),
    *(
        Screen(f"records-ribbons-{game.id}", "0 of", press("R", "5"), pick(game.title))
        for game in catalog.GAMES
    ),
    Screen("records-rivals", "Against Theo", *SEASON, press("R", "6")),
    Screen("records-rivals-ninja", "Kitsune", *SEASON, press("R", "6"), pick("Ninja Fight")),
    *(
        Screen(f"records-rivals-{game.id}", "The ladder", press("R", "6"), pick(game.title))
        for game in catalog.GAMES
    ),
    Screen("records-spoiler", "Theo can still play", *UNSPOILT, press("R", "3"), click("Review")),
)
