"""Ninja Fight's screens."""

from dataclasses import replace
from functools import partial

from pentacade import catalog
from pentacade.core.players import Player
from pentacade.core.record import Record
from pentacade.games.ninja.game import GAME
from pentacade.games.ninja.records import from_record, to_record
from pentacade.games.ninja.stages import STAGE_NUMBERS
from pentacade.games.ninja.world import PHYSICS
from pentacade.games.ninja.world.buttons import RIGHT
from pentacade.games.ninja.world.state import Assists
from pentacade.kit.platform import events
from tests.games.ninja.regenerate_runs import run_file
from tests.pages.driver import ArcadeDriver
from tools.screens.screen import PROFILE, Screen, Step
from tools.screens.steps import keep, prefer, press, set_up, wait, wait_for

MOST_JUMPS = 300
BOSS_HEALTH = 12  # How far into a boss fight its picture is taken.


def _run(stage: int, share: float = 1.0) -> Record:
    """Return the first part of a winning run."""
    record = catalog.load_record(run_file(stage, 5, PHYSICS))
    events = record.events[: round(len(record.events) * share)]
    return replace(record, players=(Player(PROFILE),), events=events)


def _load(driver: ArcadeDriver) -> None:
    """Render the stage's pictures now, since the time that they take varies."""
    while not driver.scene.view.prepare(driver.platform.screen):
        pass


def _start(driver: ArcadeDriver, stage: int = 1) -> None:
    options = {"stage": str(stage), "difficulty": "10"}
    driver.arcade.play(catalog.find("ninja"), options, [Player(PROFILE)], seed=1)


def _resume(stage: int, share: float = 1.0) -> tuple[Step, ...]:
    return lambda driver: driver.arcade.resume(keep(driver, _run(stage, share))), _load


def _watch(stage: int, share: float = 1.0) -> tuple[Step, ...]:
    return lambda driver: driver.arcade.watch(_run(stage, share)), _load


def _until_the_boss_is_hurt(driver: ArcadeDriver) -> None:
    driver.until(lambda: driver.scene.world.boss.health <= BOSS_HEALTH, seconds=300)


def _run_right(driver: ArcadeDriver) -> None:
    if driver.app.layout.compact:
        driver.send(events.PointerDown(driver.hover("Run right")))
    else:
        driver.key_down("Right")


def _most_hearts(driver: ArcadeDriver) -> None:
    driver.scene.run.assist(Assists(god=True, hearts=7))


def _jump_until_the_end(driver: ArcadeDriver) -> None:
    for _ in range(MOST_JUMPS):
        if driver.scene.world.outcome:
            return
        driver.key_down("Up")
        driver.advance(0.5)
        driver.key_up("Up")
        driver.advance()


def _die_past_a_checkpoint(driver: ArcadeDriver) -> None:
    run = from_record(GAME.complete(_run(2, 0.2)))
    while not run.world.outcome:
        run.step(RIGHT)
    driver.arcade.resume(keep(driver, to_record(run, PROFILE)))


def _race_theo(driver: ArcadeDriver) -> None:
    keep(driver, replace(_run(3), players=(Player("Theodora"),)))
    set_up("ninja", stage="3")(driver)
    driver.click("Time trial")
    driver.click("Theodora")


START = _start, _load
WIN, LOSS = _resume(1), (partial(_start, stage=3), _load, _run_right, _jump_until_the_end)

TRIAL = _race_theo, _load, _run_right, _jump_until_the_end

SCREENS = (
    Screen("setup-ninja-played", "Continue", *WIN, *_resume(2, 0.5), set_up("ninja")),
    Screen("ninja-start", "Move to start!", *START),
    Screen("ninja-resumed", "Move to carry on", *_resume(1, 0.3)),
    Screen("ninja-larger-text", "Move to start!", prefer(larger_text=True), *START),
    Screen("ninja-assisted", "God mode", *START, _most_hearts, _run_right, settle=0.3),
    Screen("ninja-pause", "Paused", *START, press("F4")),
    Screen("ninja-ghost", "of the way", *WIN, *_resume(1, 0), press("Down"), settle=0.5),
    *(
        Screen(f"ninja-stage-{stage}", "of the way", *_resume(stage, 0.4), _run_right, settle=0.3)
        for stage in STAGE_NUMBERS
    ),
    *(
        Screen(
            f"ninja-boss-{stage}", "Restart", *_watch(stage), _until_the_boss_is_hurt, settle=0.3
        )
        for stage in STAGE_NUMBERS
    ),
    Screen("ninja-victory", "Victory!", *WIN),
    Screen("ninja-defeat", "Out of hearts", *LOSS),
    Screen("ninja-results-won", "Next stage", *WIN, wait_for("Results")),
    Screen("ninja-results-trial", "ghost", *TRIAL, wait_for("Results")),
    Screen("ninja-results-lost", "Try again", *LOSS, wait_for("Results")),
    Screen("ninja-results-go-on", "Go on", _die_past_a_checkpoint, _load, wait_for("Results")),
    Screen("ninja-watch-cut-short", "The record stops here", *_watch(1, 0.02), wait(5)),
)
