"""The CPU time of a Ninja Fight frame, with 150 live objects at 1280×720."""

import os
import random
import statistics
import tempfile
import time
from unittest.mock import patch

import pygame

from benchmarks.figure import Figure
from pentacade.games.ninja.game import GAME
from pentacade.games.ninja.scene.keys import GOD_MODE, MOVES
from pentacade.games.ninja.scene.play import Play
from pentacade.games.ninja.world.figures import Shuriken
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import SECOND, UNIT, VIEW_WIDTH
from pentacade.kit.platform.events import KeyDown, KeyUp
from pentacade.pages.arcade import Arcade
from pentacade.storage import Store
from pentacade.window.desktop import Desktop

OBJECTS = 150
FRAMES = 40 * SECOND


def top_up(world: World, rng: random.Random) -> None:
    """Add shurikens in view until they and the ninjas make the count."""
    while len(world.shurikens) + len(world.ninjas) < OBJECTS:
        x, y = world.camera + rng.randrange(VIEW_WIDTH), rng.randrange(70, 200) * UNIT
        world.shurikens.append(Shuriken(x, y, rng.choice((-2, 2)) * UNIT, rng.randrange(UNIT)))


def frame_times(arcade: Arcade, stage: str) -> list[float]:
    """Run and jump through a stage. A frame is input, a step, saving, sound and drawing."""
    app, rng, times = arcade.app, random.Random(1), []
    pygame.event.clear()  # An earlier window losing the focus would pause the game.
    arcade.play(GAME, {"stage": stage, "difficulty": "10"}, [], seed=1)
    play = app.scene
    assert isinstance(play, Play)
    while app.scene is play and play.view.readiness < 1:
        app.step(1 / SECOND)
    app.step(1)
    app.draw()
    play.on_action(GOD_MODE)
    app.handle(KeyDown("Right"))
    for frame in range(FRAMES):
        if frame % 20 == 0:
            app.handle(KeyUp("Up") if frame % 40 else KeyDown("Up"))
            play.on_action(MOVES["throw"])
        top_up(play.world, rng)
        started = time.thread_time()
        app.step(1 / SECOND)
        app.draw()
        times.append(1000 * (time.thread_time() - started))
    if play.world.steps < FRAMES - 1:
        raise RuntimeError("The game stood still, so its frames say nothing.")
    return times


def measure() -> list[Figure]:
    """Time every frame of forty seconds in each stage."""
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, drivers, PENTACADE_HOME=home),
    ):
        arcade = Arcade(Store(), Desktop((1280, 720)))
        try:
            stages = [frame_times(arcade, stage) for stage in "123"]
        finally:
            arcade.app.shut_down()
            arcade.store.close()
    median = max(statistics.median(times) for times in stages)
    slow = max(statistics.quantiles(times, n=100)[98] for times in stages)
    name = f"CPU time of a frame with {OBJECTS} objects, slowest stage"
    return [
        Figure(f"{name}: median", median, "ms"),
        Figure(f"{name}: 99th percentile", slow, "ms", at_most=8),
    ]
