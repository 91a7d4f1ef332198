"""The CPU time from an edit to its frame on the largest stages, and a maker who acts at random."""

import gc
import os
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median, quantiles
from unittest.mock import patch

from benchmarks.figure import Figure
from pentacade.games.ninja.game import GAME
from pentacade.games.ninja.scene.editor import Editor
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
from pentacade.games.ninja.workshop.cells import Block
from pentacade.games.ninja.workshop.templates import template
from pentacade.kit.platform.events import (
    Event,
    KeyDown,
    KeyUp,
    PointerDown,
    PointerMoved,
    PointerUp,
)
from pentacade.pages.arcade import Arcade
from pentacade.pages.game_host import GameHost
from pentacade.storage import Store
from pentacade.window.desktop import Desktop
from tests.games.ninja.scene.builder import Builder, pixel_of
from tests.games.ninja.scene.editor.monkey import Monkey
from tests.kit.driver import Driver

FRAME = 1000 / 60  # milliseconds
EDITS, LARGE_EDITS, ACTIONS = 300, 10, 20_000
TOOLS, UNDO = (Tool.DRAW, Tool.DRAW, Tool.ERASE), (KeyDown("F2"), KeyUp("F2"))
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


def frame_times(driver: Driver, editor: Editor, change: Callable[[], object]) -> list[float]:
    """Time an edit with its frame, and then each frame until all has caught up with it."""
    times: list[float] = []
    commands = editor.commands
    while not times or commands.behind or (commands.pace.behind and driver.scene is editor):
        started = time.thread_time()
        if not times:
            change()
            driver.app.redraw()
        driver.app.step(1 / 60)
        driver.app.draw()
        times.append(1000 * (time.thread_time() - started))
    return times


class Timer:
    """Edits a stage in the real editor. Of each edit's frames, the slowest counts."""

    def __init__(self, arcade: Arcade, plan: Plan) -> None:
        self.driver, self.rng = Driver(arcade.app), random.Random(2)
        edit(begin_stage(GameHost(arcade, GAME), plan))
        self.editor = self.driver.scene
        self.bench = self.editor.bench
        self.rest(2)  # The editor renders its pictures in its first two seconds.

    def rest(self, seconds: float) -> None:
        for _ in range(round(seconds * 60)):
            self.driver.advance(1 / 60)
            self.driver.app.draw()

    def timed(self, *events: Event) -> float:
        return max(frame_times(self.driver, self.editor, partial(self.driver.send, *events)))

    def look_elsewhere(self) -> Block:
        """Return the cells in view, but for the top rows, which lie under buttons."""
        plan, lens = self.bench.plan, self.editor.lens
        lens.look_at((self.rng.randrange(plan.width), self.rng.randrange(plan.height)))
        self.bench.cancel()
        self.editor.bubble.say(None)
        self.driver.advance(0.3)
        self.timed()
        left, top, width, height = lens.seen
        return Block(left + 1, top + 4, width - 2, height - 5)

    def taps(self, count: int) -> list[float]:
        """Draw, erase and undo at random places."""
        bench, rng, times = self.bench, self.rng, []
        while len(times) < count:
            bench.tool, bench.brush = rng.choice(TOOLS), rng.choice(BRUSHES)
            room, before = self.look_elsewhere(), bench.plan
            at = pixel_of(self.driver, self.editor, rng.choice([*room.cells()]))
            took = self.timed(PointerDown(at), PointerUp(at))
            if bench.plan is not before:
                times += [took, self.timed(*UNDO)] if rng.random() < 0.1 else [took]
        return times

    def boxes(self, count: int) -> list[float]:
        """Fill most of the view with a tile, and undo that."""
        times = []
        for _ in range(count):
            self.bench.tool = Tool.BOX
            self.bench.brush = self.rng.choice([brush for brush in BRUSHES if brush.tile])
            cells = [*self.look_elsewhere().cells()]
            first, last = (pixel_of(self.driver, self.editor, cells[n]) for n in (0, -1))
            self.timed(PointerDown(first))
            times += [self.timed(PointerMoved(last), PointerUp(last)), self.timed(*UNDO)]
        return times

    def resizes(self, count: int) -> list[float]:
        """Take columns or rows out at the start, which moves all the rest, and undo that."""
        label = "Shorter" if self.bench.plan.width > self.bench.plan.height else "Lower"
        self.look_elsewhere()
        self.editor.commands.resize()
        self.driver.scene.where.value = "start"
        self.rest(0.5)
        press = next(widget for widget in self.driver.scene.widgets if widget.label == label)
        times = [max(frame_times(self.driver, self.editor, press.activate)) for _ in range(count)]
        self.driver.scene.close()
        self.rest(0.5)
        return times + [self.timed(*UNDO) for _ in range(count)]


def _edits() -> Iterator[Figure]:
    arcade, limit = Arcade(Store(), Desktop((1280, 720))), round(FRAME, 1)
    gc.freeze()  # As a launch does, before any stage is opened.
    try:
        for width in (MOST_COLUMNS, MOST_CELLS // MOST_ROWS):
            timer = Timer(arcade, largest(width))
            times, name = timer.taps(EDITS), f"{width:,} by {MOST_CELLS // width:,} cells"
            yield Figure(f"An edit, saved and drawn, {name}: median", median(times), "ms")
            slow = quantiles(times, n=100)[98]
            yield Figure("The same: 99th percentile", slow, "ms", at_most=limit)
            for words, times in (
                ("Filling the view with a tile", timer.boxes(LARGE_EDITS)),
                ("Taking out its first 10 columns or rows", timer.resizes(LARGE_EDITS)),
            ):
                yield Figure(f"{words}, or undoing it: median", median(times), "ms", at_most=limit)
            arcade.app.close(timer.editor)
    finally:
        gc.unfreeze()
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
