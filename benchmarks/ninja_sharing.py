"""How long an edit waits for the disk or for a browser's storage, and how long links are."""

import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figure import Figure, cpu_seconds
from benchmarks.ninja_frames import winning_run
from benchmarks.ninja_workshop import FRAME, largest
from pentacade.career.backups import make_backup
from pentacade.core.own_stages import OwnStage, new_sitting
from pentacade.games.ninja.stagefile.plan import MOST_COLUMNS
from pentacade.games.ninja.stages import STAGE_NUMBERS
from pentacade.games.ninja.workshop.ghosts import Ghost, Proof
from pentacade.games.ninja.workshop.links import Parcel, write_link
from pentacade.games.ninja.workshop.writer import write_plan
from pentacade.storage import Store
from tests.browser.driver import missing, visit
from tests.storage.family import fill

EDITS, GAMES = 100, 500
IN_THE_PAGE = """
import time
from pentacade.career.backups import open_backup
from pentacade.core.own_stages import OwnStage
tab.saves.store.merge(open_backup(bytes.fromhex({backup!r}), "backup"))
stage = OwnStage.new("Mia", {text!r})

def save():
    global stage
    started = time.perf_counter()
    tab.saves.store.stages.keep(stage := stage.edited("a", stage.text[::-1], ""))
    tab.saves.flush()
    return 1000 * (time.perf_counter() - started)
"""


def _spread(place: str, times: list[float]) -> Iterator[Figure]:
    yield Figure(f"Saving an edit {place}: median", statistics.median(times), "ms")
    slow = statistics.quantiles(times, n=20)[18]
    yield Figure("The same: 95th percentile", slow, "ms", at_most=round(FRAME, 1))


def _saves() -> Iterator[Figure]:
    """Use the clock on the wall, since waiting for a disk takes no CPU time."""
    text, sitting, times = write_plan(largest(MOST_COLUMNS)), new_sitting(), []
    with tempfile.TemporaryDirectory() as home, Store(Path(home) / "games.db") as store:
        fill(store, range(GAMES))
        backup, stage = make_backup(store).content, OwnStage.new("Mia", text)
        for _ in range(EDITS):
            started = time.perf_counter()
            store.stages.keep(stage := stage.edited(sitting, stage.text[::-1], ""))
            times.append(1000 * (time.perf_counter() - started))
    yield from _spread("on the desktop", times)
    if reason := missing():
        print(f"Saving in a browser is left out: {reason}", file=sys.stderr)
        return
    with visit(1024, 768) as tab:
        tab.python(IN_THE_PAGE.format(backup=backup.hex(), text=text))
        times = []
        for _ in range(EDITS):
            tab.page.wait_for_timeout(100)
            times.append(tab.python("save()"))
    yield from _spread("in Chromium", times)


def _links() -> Iterator[Figure]:
    runs = [winning_run(number) for number in STAGE_NUMBERS]
    links = [write_link(Parcel(run.stage.source, "Mia", Ghost.of(run)), None) for run in runs]
    yield Figure(
        "The longest link to a built-in stage, with a win", max(map(len, links)), "letters"
    )
    proofs = [Proof(run.stage, [Ghost.of(run)]) for run in runs]
    slowest = max(cpu_seconds(proof.advance) for proof in proofs)
    if not all(proof.winner for proof in proofs):
        raise RuntimeError("A recorded run does not win, so its time says nothing.")
    yield Figure("Replaying such a win", 1000 * slowest, "ms")


def measure() -> list[Figure]:
    """Save the largest stage beside a family's games."""
    return [*_links(), *_saves()]
