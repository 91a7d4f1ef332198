"""A small stage, a real win of it, and an arcade that opens on My stages."""

from functools import cache

from benchmarks.ninja_duel import Duellist
from pentacade.core.own_stages import OwnStage
from pentacade.games.ninja.game import GAME
from pentacade.games.ninja.run import Run
from pentacade.games.ninja.scene.gallery import open_my_stages
from pentacade.games.ninja.stagefile.reader import parse_stage
from pentacade.games.ninja.workshop.ghosts import Ghost
from pentacade.games.ninja.workshop.links import Parcel, write_link
from pentacade.games.ninja.world.buttons import RIGHT
from pentacade.pages.game_host import GameHost

SITE = "https://games.example.org/arcade/"
MOON_RUN = """format = 2
name = "Moon Run"
grid = '''
.........$$..............................#
..S......==..................B...........#
##########################################
##########################################
##########################################
'''
"""


def fight(dealt):
    """Walk up to the boss and beat it, with the stage, difficulty and luck of another run."""
    for hands in range(10):
        run, duellist = Run(dealt.stage, dealt.difficulty, dealt.seed), Duellist(100, hands)
        while not run.world.outcome:
            run.step(duellist.buttons(run.world) if run.world.boss.awake else RIGHT)
        if run.world.outcome == "won":
            return run
    raise AssertionError(f"The boss always wins with seed {dealt.seed}")


@cache
def win(difficulty=1, seed=0):
    return fight(Run(parse_stage(MOON_RUN), difficulty, seed))


def link(text=MOON_RUN, maker="Theo", site=SITE):
    return write_link(Parcel(text, maker, Ghost.of(win())), site)


def keep(driver, text=MOON_RUN, **more):
    driver.arcade.store.stages.keep(OwnStage.new(driver.arcade.profile, text, **more))


def my_stages(driver):
    open_my_stages(GameHost(driver.arcade, GAME))
    driver.advance()


def proved(driver):
    """Wait until the page on top has replayed any win."""
    driver.until(lambda: "One moment" not in driver.scene.describe())
    driver.advance()


def play_out(driver, run):
    """Give the run on top the same inputs, without drawing each step, and wait for its end."""
    scene = driver.scene
    while not scene.view.prepare(driver.platform.screen):
        pass
    for buttons, steps in run.inputs:
        scene.buttons = lambda buttons=buttons: buttons
        for _ in range(steps):
            scene.step()
    driver.until(lambda: driver.scene is not scene)
