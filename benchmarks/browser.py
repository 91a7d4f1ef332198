"""The site in Chromium without a GPU: its download, its start, its thinking and its rest."""

import shutil
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figure import MEGABYTE, Figure
from pentacade.browser.site.builder import build_site
from pentacade.browser.site.downloads import find_pyodide
from tests.browser.driver import Chromium, Tab, hosted, missing

VISITS = 5
IDLE = 5  # seconds
BARE = """<link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
performance.mark("lobby");
</script>"""
LOBBY = "performance.getEntriesByName('lobby')[0]?.startTime"
BYTES_BEFORE_THE_LOBBY = f"""performance.getEntries()
    .filter((entry) => entry.name.startsWith("http") && entry.startTime < {LOBBY})
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""
SOLVE_PIG = """
from pentacade import catalog
from pentacade.session.questions import prepare
pig, thinker, solved = catalog.find("pig"), tab.platform.thinker(), []
solving = lambda: (thinker.poll(), not solved)[1]
asked = thinker.ask(prepare, pig, pig.settle({"goal": "200"}), then=solved.append)
"""
NOTE_REPORTS = """
from pentacade.browser.thinker import WorkerThinker
reports, report = [], WorkerThinker.report
WorkerThinker.report = lambda self, news: (reports.append(news.task), report(self, news))
"""
LONGEST_GAP = """async () => {
    let longest = 0;
    for (let last = performance.now(); pentacade.python.runPython("solving()"); ) {
        await new Promise((resolve) => setTimeout(resolve));
        longest = Math.max(longest, -last + (last = performance.now()));
    }
    return longest;
}"""


def first_visit(chromium: Chromium, address: str) -> tuple[float, float]:
    """Return the seconds and the megabytes to the lobby, on a phone with empty caches."""
    with chromium.device(ratio=3) as device:
        tab = device.open(address, wait=False)
        return tab.until(LOBBY) / 1000, tab.page.evaluate(BYTES_BEFORE_THE_LOBBY) / MEGABYTE


def idle(tab: Tab) -> list[Figure]:
    """Leave the lobby alone."""
    tab.until("navigator.serviceWorker.controller !== null")
    session = tab.device.context.new_cdp_session(tab.page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def counters() -> tuple[float, float]:
        used = {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}
        return tab.page.evaluate("pentacade.painter.frames"), used["ThreadTime"]

    before = counters()
    tab.page.wait_for_timeout(IDLE * 1000)
    frames, seconds = (now - then for now, then in zip(counters(), before, strict=True))
    return [
        Figure(f"Frames drawn in {IDLE} idle seconds", frames, "", at_most=0),
        Figure("Idle in the lobby", 100 * seconds / IDLE, "% of a core", at_most=5),
    ]


def thinking(tab: Tab) -> list[Figure]:
    """Ask for the first Yahtzee hint of a visit, then make the worker solve a long game of Pig."""
    tab.python(NOTE_REPORTS)
    started = time.perf_counter()
    tab.tap("Yahtzee", settle=False).tap("Play", exact=True).tap("Roll").ask_the_owl()
    waited, reports = time.perf_counter() - started, len(tab.python("reports"))

    tab.settle().python(SOLVE_PIG)
    if not tab.python("solving()"):
        raise RuntimeError("The thinking was over before it could be timed.")
    return [
        Figure("From tapping Yahtzee's stall to a first hint", waited, "s"),
        Figure("Reports of solving meanwhile", reports, "", at_most=0),
        Figure(
            "Longest wait for input while Pig is solved to 200",
            tab.page.evaluate(LONGEST_GAP),
            "ms",
            at_most=100,
        ),
    ]


def measure() -> list[Figure]:
    """Serve the site, and Pyodide alone beside it, from a host that compresses nothing."""
    if reason := missing():
        print(f"The browser's figures are left out: {reason}", file=sys.stderr)
        return []
    with TemporaryDirectory() as name, hosted(name) as host, Chromium() as chromium:
        size = build_site(Path(name, "site"))
        shutil.copytree(find_pyodide(), Path(name, "bare"))
        Path(name, "bare", "index.html").write_text(BARE)
        visits = [
            (*first_visit(chromium, f"{host}site/"), first_visit(chromium, f"{host}bare/")[0])
            for _ in range(VISITS)
        ]
        lobby, megabytes, bare = map(statistics.median, zip(*visits, strict=True))
        with chromium.device(ratio=3) as device:
            tab = device.open(f"{host}site/")
            return [
                Figure("Transferred before the lobby", megabytes, "MB", at_most=8),
                Figure("The whole site", size / MEGABYTE, "MB"),
                Figure("Lobby shown", lobby, "s"),
                Figure("Lobby shown ÷ bare Pyodide started", lobby / bare, "×", at_most=1.3),
                *idle(tab),
                *thinking(tab),
            ]
