"""The CPU time of a Ninja Fight frame, with 150 live objects at 1280×720."""

import os
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from unittest.mock import patch

import pygame

from benchmarks.figure import Figure
from pentacade.catalog import load_record
from pentacade.games.ninja.game import GAME
from pentacade.games.ninja.records import from_record
from pentacade.games.ninja.run import Hold, Run
from pentacade.games.ninja.scene.keys import MOVES
from pentacade.games.ninja.scene.play import Play
from pentacade.games.ninja.stages import STAGE_NUMBERS
from pentacade.games.ninja.world.buttons import BUTTONS
from pentacade.games.ninja.world.difficulty import HARDEST
from pentacade.games.ninja.world.figures import SHURIKEN_LIFE, Shuriken
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import SECOND, TILE, UNIT, VIEW_HEIGHT, VIEW_WIDTH
from pentacade.kit.platform.events import Event, KeyDown, KeyUp
from pentacade.pages.arcade import Arcade
from pentacade.storage import Store
from pentacade.window.desktop import Desktop
from tests.games.ninja.regenerate_runs import run_file

OBJECTS = 150
HEROS_ROOM = 3 * TILE  # No added shuriken comes this near, so the run still wins.
PANELS = 5 * TILE  # at the top of the view, which would hide them
# Of every so many steps, the last few are timed. The period is prime, to keep out of step with
# saving. The frames before them catch up on the ground that came into view while none was drawn.
PERIOD, TIMED, CATCHING_UP = 1201, 180, 20


class Swarm:
    """Adds shurikens in view, until they and the enemies make the count."""

    def __init__(self, world: World) -> None:
        self._world, self._random = world, random.Random(1)
        self._added: dict[int, Shuriken] = {}

    def _too_near(self, shuriken: Shuriken) -> bool:
        hero = self._world.hero
        return max(abs(shuriken.x - hero.x), abs(shuriken.y - hero.y + TILE)) < HEROS_ROOM

    def make_room(self) -> None:
        world = self._world
        world.shurikens = [
            each
            for each in world.shurikens
            if not (id(each) in self._added and self._too_near(each))
        ]

    def top_up(self) -> None:
        world, pick = self._world, self._random.randrange
        while len(world.shurikens) + len(world.ninjas) + len(world.foes) < OBJECTS:
            x, y = world.camera + pick(VIEW_WIDTH), world.camera_y + pick(PANELS, VIEW_HEIGHT)
            vx, life = self._random.choice((-2, 2)) * UNIT, pick(SECOND, SHURIKEN_LIFE)
            shuriken = Shuriken(x, y, vx, pick(UNIT), life=life)
            if not (self._too_near(shuriken) or world.stage.blocked(x, y, x + 1, y + 1)):
                world.shurikens.append(shuriken)
                self._added[id(shuriken)] = shuriken


def winning_run(stage: int) -> Run:
    """Read the recorded win of a whole stage and its boss, with every enemy out."""
    return from_record(GAME.complete(load_record(run_file(stage, HARDEST))))


def presses(run: Run) -> Iterator[list[Event]]:
    """Yield the keys that go down and up before each step of a run."""
    down = 0
    for held in (entry for entry in run.inputs if isinstance(entry, Hold)):
        for _ in range(held.steps):
            changed, down = held.buttons ^ down, held.buttons
            yield [
                (KeyDown if down & button else KeyUp)(MOVES[name].keys[0])
                for name, button in BUTTONS.items()
                if changed & button
            ]


def frame_times(arcade: Arcade, run: Run) -> list[float]:
    """Play a run by its keys. A frame is input, a step, saving, sound and drawing."""
    app, times = arcade.app, []
    pygame.event.clear()  # An earlier window losing the focus would pause the game.
    options = {"stage": str(run.stage.number), "difficulty": str(run.difficulty)}
    arcade.play(GAME, options, [], seed=run.seed)
    play = app.scene
    assert isinstance(play, Play)
    app.draw()
    while play.view.readiness < 1:
        app.step(1 / SECOND)
    for _ in range(SECOND):  # The cross-fade ends.
        app.step(1 / SECOND)
    app.draw()
    play.waiting, swarm = False, Swarm(play.world)
    for step, keys in enumerate(presses(run)):
        left = PERIOD - step % PERIOD
        drawn = left <= TIMED + CATCHING_UP
        swarm.make_room()
        if drawn:
            swarm.top_up()
        started = time.thread_time()
        for key in keys:
            app.handle(key)
        app.step(1 / SECOND)
        if drawn:
            app.draw()
        if left <= TIMED:
            times.append(1000 * (time.thread_time() - started))
    for move in MOVES.values():
        app.handle(KeyUp(move.keys[0]))
    if play.world.outcome != "won":
        raise RuntimeError("The run did not reach its end, so its frames say too little.")
    return times


def measure() -> list[Figure]:
    """Time three seconds in every twenty of a win of each stage."""
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, drivers, PENTACADE_HOME=home),
    ):
        arcade = Arcade(Store(), Desktop((1280, 720)))
        try:
            stages = [frame_times(arcade, winning_run(stage)) for stage in STAGE_NUMBERS]
        finally:
            arcade.app.shut_down()
            arcade.store.close()
    median = max(statistics.median(times) for times in stages)
    slow = max(statistics.quantiles(times, n=100)[98] for times in stages)
    name = f"CPU time of a frame with {OBJECTS} objects, slowest stage"
    return [
        Figure(f"{name}: median", median, "ms"),
        Figure(f"{name}: 99th percentile", slow, "ms", at_most=6),
        Figure(f"{name}: longest", max(map(max, stages)), "ms"),
    ]
