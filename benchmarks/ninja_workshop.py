"""The CPU time from an edit to its frame on the largest stages, and a maker who acts at random."""

import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from unittest.mock import patch

from benchmarks.figure import Figure
from pentacade.games.ninja.game import GAME
from pentacade.games.ninja.scene.gallery.editing import edit
from pentacade.games.ninja.scene.gallery.keeper import begin_stage
from pentacade.games.ninja.stagefile.plan import (
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_OBJECTS,
    MOST_ROWS,
    Piece,
    Plan,
)
from pentacade.games.ninja.stagefile.reader import read_plan
from pentacade.games.ninja.workshop.bench import Tool
from pentacade.games.ninja.workshop.brushes import BRUSHES
from pentacade.games.ninja.workshop.templates import template
from pentacade.kit.platform.events import KeyDown, KeyUp, PointerDown, PointerUp
from pentacade.pages.arcade import Arcade
from pentacade.pages.game_host import GameHost
from pentacade.storage import Store
from pentacade.window.desktop import Desktop
from tests.games.ninja.scene.builder import Builder, pixel_of
from tests.games.ninja.scene.editor.monkey import Monkey
from tests.kit.driver import Driver

FRAME = 1000 / 60  # milliseconds
EDITS, RESIZES, ACTIONS = 300, 10, 20_000
KINDS = ("coin", "coin", "coin", "ninja", "guard", "spring", "sign")


def largest(width: int) -> Plan:
    """Make a stage of the most cells, with floors all over it and almost the most pieces."""
    rng, height = random.Random(1), MOST_CELLS // width

    def floor() -> str:
        return "".join(rng.choice("####==^~.") * 5 for _ in range(width // 5))

    rows = [floor() if (height - row) % 6 == 5 else "." * width for row in range(height - 4)]
    rows += ["#" * width] * 4
    spots = [
        (column, row - 1)
        for row in range(6, height - 4)
        for column in range(width)
        if rows[row][column] in "#="
    ]
    kinds = ["start", "boss", *rng.choices(KINDS, k=MOST_OBJECTS - EDITS // 2)]
    pieces = (
        Piece(kind, *spot, {"text": "Mind the gap"} if kind == "sign" else {})
        for kind, spot in zip(kinds, rng.sample(spots, len(kinds)), strict=True)
    )
    return Plan("Largest", "rooftops", 0, tuple(rows), tuple(pieces))


def timed(driver: Driver, change: Callable[[], object]) -> float:
    """Time an edit, its check, its text, its saving and its frame.

    Neighbouring tiles, the arc and the overview catch up in the next few. The slowest one counts.
    """
    times: list[float] = []
    while not times or driver.scene.commands.pace.behind:
        started = time.thread_time()
        if not times:
            change()
        driver.app.step(1 / 60)
        driver.app.draw()
        times.append(1000 * (time.thread_time() - started))
    return max(times)


def edit_times(arcade: Arcade, plan: Plan) -> tuple[list[float], list[float]]:
    """Draw, erase and undo at random places, and then make the stage shorter at its start."""
    driver, rng, times = Driver(arcade.app), random.Random(2), []
    edit(begin_stage(GameHost(arcade, GAME), plan))
    editor = driver.scene
    bench, lens = editor.bench, editor.lens
    for _ in range(2 * 60):  # The editor renders its pictures in its first two seconds.
        driver.advance(1 / 60)
        driver.app.draw()
    while len(times) < EDITS:
        lens.look_at((rng.randrange(plan.width), rng.randrange(plan.height)))
        bench.tool, bench.brush = (
            rng.choice((Tool.DRAW, Tool.DRAW, Tool.ERASE)),
            rng.choice(BRUSHES),
        )
        bench.cancel()
        editor.bubble.say(None)
        driver.advance(0.3)
        timed(driver, driver.app.redraw)
        left, top, width, height = lens.seen  # The top rows lie under buttons.
        cell = left + rng.randrange(1, width - 1), top + rng.randrange(4, height - 1)
        at = pixel_of(driver, editor, cell)
        tap = partial(driver.send, PointerDown(at), PointerUp(at))
        before = bench.draft.text
        took = timed(driver, tap)
        if bench.draft.text != before:
            times.append(took)
            if rng.random() < 0.1:
                times.append(timed(driver, partial(driver.send, KeyDown("F2"), KeyUp("F2"))))
    shrink = partial(bench.widen if plan.width > plan.height else bench.heighten, 0, -1)
    resizes = [timed(driver, partial(editor.commands.do, shrink)) for _ in range(RESIZES)]
    arcade.app.close(editor)
    return times, resizes


def _edits() -> Iterator[Figure]:
    arcade = Arcade(Store(), Desktop((1280, 720)))
    try:
        for width in (MOST_COLUMNS, MOST_CELLS // MOST_ROWS):
            times, resizes = edit_times(arcade, largest(width))
            name = f"{width:,} by {MOST_CELLS // width:,} cells"
            yield Figure(
                f"An edit, saved and drawn, {name}: median", statistics.median(times), "ms"
            )
            slow = statistics.quantiles(times, n=100)[98]
            yield Figure("The same: 99th percentile", slow, "ms", at_most=round(FRAME, 1))
            yield Figure("Taking out its first column or row", statistics.median(resizes), "ms")
    finally:
        arcade.app.shut_down()
        arcade.store.close()


def _random_maker() -> Iterator[Figure]:
    with Builder(first := template("river")) as builder:
        monkey = Monkey(builder, seed=2)
        for _ in range(ACTIONS):
            monkey.act()
        undone = monkey.undo_all()
        yield Figure(
            f"Edits left by {ACTIONS:,} random actions, and undone", undone, "edits", at_least=1
        )
        differ = builder.saved[-1] != first or builder.plan != read_plan(first)
        yield Figure("Differences from the first stage after that", differ, "", at_most=0)


def measure() -> list[Figure]:
    """Use the real screen and store, in a data folder of its own."""
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, drivers, PENTACADE_HOME=home),
    ):
        return [*_edits(), *_random_maker()]
