"""Ninja Fight by touch in Chromium without a GPU, on a phone held sideways."""

import sys
import time
from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.figure import Figure
from benchmarks.ninja_frames import winning_run
from pentacade.core.players import Player
from pentacade.games.ninja.records import to_record
from pentacade.games.ninja.run import Hold, Run
from pentacade.games.ninja.stages import STAGE_NUMBERS
from pentacade.games.ninja.world.boss import PHASES
from tests.browser.driver import Tab, missing, visit

PLAYER = Player("Player 1")
SIZE = 844, 390
RATIO = 3  # The device's pixels to a point. A screen with fewer has less to paint.
JUMPS, HALF_A_JUMP = 3, 400  # milliseconds
SETTLING = 40  # frames in which the cross-fade ends, and the ground around the view is painted
START = """
from pentacade import catalog
from pentacade.core.handwritten.reader import read_record
from pentacade.games.ninja.scene.keys import GOD_MODE
arcade.lobby()
arcade.try_out(read_record({record!r}, catalog.find))
if not app.scene.world.assists.god:
    app.scene.on_action(GOD_MODE)
"""


class Pace(NamedTuple):
    """Frames a second, and the milliseconds of CPU time in each. Each part is in the next."""

    rate: float
    script: float
    page: float
    browser: float


def starts(stage: int) -> Iterator[str]:
    """Yield two records of a run: to its most crowded moment, and to its boss's last phase."""
    whole = winning_run(stage)
    run, crowd, record = Run(whole.stage, whole.difficulty, whole.seed), -1, ""
    for held in (entry for entry in whole.inputs if isinstance(entry, Hold)):
        for _ in range(held.steps):
            run.step(held.buttons)
        world = run.world
        if world.boss.health <= PHASES[-1]:
            break
        if (enemies := len(world.ninjas) + 2 * len(world.foes)) > crowd:
            crowd, record = enemies, str(to_record(run, PLAYER))
    yield record
    yield str(to_record(run, PLAYER))


def _frames(tab: Tab) -> int:
    return int(tab.page.evaluate("pentacade.painter.frames"))


def pace(tab: Tab, record: str) -> Pace:
    """Hold Right, and keep jumping and throwing with the other thumb."""
    tab.python(START.format(record=record))
    while tab.python("app.scene.view.readiness") < 1:
        tab.page.wait_for_timeout(100)
    settled = _frames(tab) + SETTLING
    while _frames(tab) < settled:
        tab.page.wait_for_timeout(100)
    (x, y, _, _), jump, throw = map(tab.area, ("Run right", "Jump", "Throw"))
    session = tab.device.context.new_cdp_session(tab.page)
    chromium = tab.device.context.browser.new_browser_cdp_session()
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def clocks() -> list[float]:
        used = {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}
        processes = chromium.send("SystemInfo.getProcessInfo")["processInfo"]
        everyone = sum(process["cpuTime"] for process in processes)
        frames = _frames(tab)
        return [frames, time.perf_counter(), used["ScriptDuration"], used["ThreadTime"], everyone]

    before, steps = clocks(), tab.python("app.scene.world.steps")
    for other in (jump, throw) * JUMPS:
        tab.fingers((1, x + 30, y + 30), (2, other[0] + 30, other[1] + 30))
        tab.page.wait_for_timeout(HALF_A_JUMP)
    frames, seconds, *used = (now - then for now, then in zip(clocks(), before, strict=True))
    tab.fingers()
    if tab.python("app.scene.world.steps") - steps < JUMPS * 20:
        raise RuntimeError("The game stood still, so its frames say nothing.")
    return Pace(frames / seconds, *(1000 * part / frames for part in used))


def measure() -> list[Figure]:
    """Play a little of each stage and of each boss, and give the worst."""
    if reason := missing():
        print(f"Ninja Fight's figures in a browser are left out: {reason}", file=sys.stderr)
        return []
    records = [record for stage in STAGE_NUMBERS for record in starts(stage)]
    with visit(*SIZE, ratio=RATIO) as tab:
        paces = [pace(tab, record) for record in records]
    rates, scripts, pages, wholes = zip(*paces, strict=True)
    screen = f"Pixel ratio {RATIO}"
    return [
        Figure(f"{screen}: frames a second", min(rates), "", at_least=58),
        Figure(f"{screen}: a frame's Python and scripts", max(scripts), "ms"),
        Figure(f"{screen}: those and painting the canvas", max(pages), "ms", at_most=16.7),
        Figure(f"{screen}: all of Chromium's processes", max(wholes), "ms"),
    ]
