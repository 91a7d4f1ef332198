"""Ninja Fight by touch in Chromium without a GPU, on a phone held sideways."""

import sys
import time
from typing import NamedTuple

from benchmarks.figure import Figure
from tests.browser.driver import Tab, missing, visit

SIZE = 844, 390
RATIOS = 1, 3  # The device's pixels to a point.
JUMPS, HALF_A_JUMP = 6, 400  # milliseconds
START = """
from pentacade import catalog
from pentacade.games.ninja.scene.keys import GOD_MODE
arcade.play(catalog.find("ninja"), {{"stage": "{stage}", "difficulty": "10"}}, [], seed=1)
app.scene.on_action(GOD_MODE)
"""


class Pace(NamedTuple):
    """Frames a second, and the milliseconds of CPU time in each. Each part is in the next."""

    rate: float
    script: float
    page: float
    browser: float


def pace(tab: Tab, stage: str) -> Pace:
    """Hold Right, and keep jumping and throwing with the other thumb."""
    tab.python(START.format(stage=stage))
    while tab.python("app.scene.view.readiness") < 1:
        tab.page.wait_for_timeout(100)
    tab.page.wait_for_timeout(1500)
    (x, y, _, _), jump, throw = map(tab.area, ("Run right", "Jump", "Throw"))
    session = tab.device.context.new_cdp_session(tab.page)
    chromium = tab.device.context.browser.new_browser_cdp_session()
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def clocks() -> list[float]:
        used = {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}
        processes = chromium.send("SystemInfo.getProcessInfo")["processInfo"]
        everyone = sum(process["cpuTime"] for process in processes)
        frames = tab.page.evaluate("pentacade.painter.frames")
        return [frames, time.perf_counter(), used["ScriptDuration"], used["ThreadTime"], everyone]

    before = clocks()
    for other in (jump, throw) * JUMPS:
        tab.fingers((1, x + 30, y + 30), (2, other[0] + 30, other[1] + 30))
        tab.page.wait_for_timeout(HALF_A_JUMP)
    frames, seconds, *used = (now - then for now, then in zip(clocks(), before, strict=True))
    tab.fingers()
    if tab.python("app.scene.world.steps") < JUMPS * 20:
        raise RuntimeError("The game stood still, so its frames say nothing.")
    return Pace(frames / seconds, *(1000 * part / frames for part in used))


def measure() -> list[Figure]:
    """Play five seconds of each stage, and give the worst."""
    if reason := missing():
        print(f"Ninja Fight's figures in a browser are left out: {reason}", file=sys.stderr)
        return []
    figures = []
    for ratio in RATIOS:
        with visit(*SIZE, ratio=ratio) as tab:
            rates, scripts, pages, wholes = zip(*(pace(tab, stage) for stage in "123"), strict=True)
        screen = f"Pixel ratio {ratio}"
        figures += [
            Figure(f"{screen}: frames a second", min(rates), "", at_least=58),
            Figure(f"{screen}: a frame's Python and scripts", max(scripts), "ms"),
            Figure(f"{screen}: those and painting the canvas", max(pages), "ms", at_most=16.7),
            Figure(f"{screen}: all of Chromium's processes", max(wholes), "ms"),
        ]
    return figures
