"""My stages, and the pages that send and receive a stage."""

from pentacade.games.ninja.stages import built_in
from pentacade.games.ninja.workshop.ghosts import Ghost
from pentacade.games.ninja.workshop.templates import template
from tests.games.ninja.scene.sender import MOON_RUN, keep, link, my_stages, proved, win
from tests.pages.driver import ArcadeDriver
from tools.screens.screen import Screen, Step
from tools.screens.steps import click, drop


def _own(driver: ArcadeDriver) -> None:
    keep(driver, ghost=str(Ghost.of(win())))
    my_stages(driver)


def _many(driver: ArcadeDriver) -> None:
    keep(driver, MOON_RUN.replace("S", "."))
    for name in ("tower", "river", "rooftops"):
        keep(driver, template(name))
    keep(driver, built_in(6).source, maker="Theo")
    my_stages(driver)


def _first(driver: ArcadeDriver) -> None:
    driver.scene.focus.activate()
    proved(driver)


def _tower(driver: ArcadeDriver) -> None:
    keep(driver, template("tower"))
    my_stages(driver)


def _follow(keeping: slice) -> Step:
    def step(driver: ArcadeDriver) -> None:
        driver.arcade.open_stage(link()[keeping])
        proved(driver)

    return step


SCREENS = (
    Screen("gallery-empty", "Build a stage of your own", my_stages),
    Screen("gallery", "From Theo", _many),
    Screen("gallery-stage", "Ready to share", _own, _first),
    Screen("gallery-share", "Time to beat", _own, _first, click("Share"), proved),
    Screen("gallery-tower", "Can you win it", _tower, _first),
    Screen("gallery-share-unwon", "No ghost yet", _tower, _first, click("Share")),
    Screen("gallery-delete", "will be gone", _own, _first, click("Delete")),
    Screen("gallery-open", "Were you sent", my_stages, click("Open a link or file")),
    Screen("gallery-link", "Theo won it", _follow(slice(None))),
    Screen("gallery-cut-link", "cut off", _follow(slice(-40))),
    Screen("gallery-file", "Keep it", my_stages, drop("moon.toml", MOON_RUN)),
)
