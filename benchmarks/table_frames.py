"""The slowest frame of each table game, and of a first visit to each screen in a 4K window."""

import os
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import count, takewhile
from multiprocessing import get_context
from typing import TypeVar

from benchmarks.figure import Figure
from pentacade import catalog
from pentacade.core.players import Player
from pentacade.core.rules import Decision
from pentacade.kit.actions import HINT
from pentacade.kit.app import App
from pentacade.pages.arcade import Arcade
from pentacade.storage import Store
from pentacade.window.desktop import Desktop
from pentacade.window.launch import show_first_frame
from pentacade.window.sprites import SPRITES
from tests.kit.driver import Driver

Result = TypeVar("Result")

FRAME = 0.1  # Seconds: the longest step, which keeps a whole game short.
FRAMES_A_TURN = 4
RESULTS_FRAMES = 60
PATIENCE = 120  # Seconds for a game. Frames go by unpaced while its solver is being built.
USUAL, LARGE = (1280, 720), (3840, 2160)
PARTS = "after the first", "of its results"
MIA = Player("Mia")
RIVALS = {"pig": [Player.read("bot:medium")], "yahtzee": [Player.read("bot:medium")]}


@contextmanager
def _first_launch(size: tuple[int, int]) -> Iterator[Arcade]:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        os.environ.update(PENTACADE_HOME=home, PENTACADE_CACHE=f"{home}/cache")
        with Store() as store:
            arcade = Arcade(store, Desktop(size))
            try:
                yield arcade
            finally:
                arcade.app.shut_down()


def _frame(app: App, act: Callable[[], object] = lambda: None) -> float:
    """Return the milliseconds of CPU time that input, a step and drawing take."""
    started = time.thread_time()
    act()
    app.step(FRAME)
    app.draw()
    return 1000 * (time.thread_time() - started)


def slowest_frames(name: str) -> tuple[float, float]:
    """Play to the end with the tutor on, by random moves and random clicks on the controls.

    Return the slowest frame of the game after its first, and the slowest of its results.
    """
    rng, times = random.Random(1), []
    with _first_launch(USUAL) as arcade:
        app, driver = arcade.app, Driver(arcade.app)
        app.preferences.owl = "tutor"
        arcade.store.keep_person(arcade.store.person(MIA.name).told_cost_of_help())
        show_first_frame(app)
        arcade.play(catalog.find(name), {}, [MIA, *RIVALS.get(name, [])], seed=1)
        table = driver.scene
        _frame(app)

        def act() -> None:
            widgets = [w for w in driver.scene.stops if w.click_focuses or w.shortcut == HINT]
            pending = table.match.pending
            may_move = driver.scene is table and table.awaits_person
            if may_move and isinstance(pending, Decision) and rng.random() < 0.5:
                table.submit(rng.choice(pending.moves))
            elif widgets:
                driver.click(rng.choice(widgets))

        deadline = time.monotonic() + PATIENCE
        for frame in takewhile(lambda _: time.monotonic() < deadline, count()):
            took = _frame(app) if frame % FRAMES_A_TURN else _frame(app, act)
            if table not in app.scenes:
                return max(times), max(took, *(_paced_frame(app) for _ in range(RESULTS_FRAMES)))
            times.append(took)
    raise RuntimeError(f"{name} did not end: {app.scene.describe()}")


def _paced_frame(app: App) -> float:
    """Leave other processes the time to hand in their work, which a frame then takes in."""
    time.sleep(FRAME)
    return _frame(app)


def first_visits() -> tuple[float, float]:
    """Open the lobby, and then each game's set-up page and the game.

    Return the slowest frame, and the most time that any screen took until nothing was left out.
    """
    with _first_launch(LARGE) as arcade:
        times, wholes = [], []
        visits: list[Callable[[], object]] = [arcade.lobby]
        for game in catalog.GAMES:
            visits += [partial(arcade.set_up, game), partial(arcade.play, game, {}, [MIA], seed=1)]
        for visit in visits:
            frames = [_frame(arcade.app, visit)]
            while SPRITES.behind:
                frames.append(_frame(arcade.app))
            wholes.append(sum(frames))
            times += [*frames, *(_frame(arcade.app) for _ in range(20))]
    return max(times), max(wholes)


def _afresh(work: Callable[..., Result], *arguments: object) -> Result:
    """Run in a new process, so that no picture or module is in memory already."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def measure() -> list[Figure]:
    """Measure with empty caches, which is the worst case."""
    slowest, whole = _afresh(first_visits)
    return [
        *(
            Figure(f"{game.title}: slowest frame {part}", took, "ms", at_most=50)
            for game in catalog.TABLE_GAMES
            for part, took in zip(PARTS, _afresh(slowest_frames, game.id), strict=True)
        ),
        Figure("First visits at 3840×2160: slowest frame", slowest, "ms", at_most=200),
        Figure("First visits at 3840×2160: longest until all is shown", whole, "ms"),
    ]
