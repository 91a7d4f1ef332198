import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from pentacade import lab
from tests.lab.shorthand import HOLD_AT_10, pig
from tests.worker.processes import wait_for, wait_for_the_end_of

# The first process to get here ends its own worker, as a failing machine would.
KILLS_ITS_WORKER_ONCE = f"""
if view.turn_total == 7 and os.path.exists(FUSE) and os.getppid() != {os.getpid()}:
    try:
        os.remove(FUSE)
        os.kill(os.getppid(), 9)
    except FileNotFoundError:
        pass
{HOLD_AT_10}
"""


def results_when_a_worker_dies(bot, **settings):
    fuse = Path("fuse").absolute()
    file = bot(KILLS_ITS_WORKER_ONCE, top=f"FUSE = {str(fuse)!r}")
    expected = pig(file, games=300)

    def sabotage(task, fraction):
        if task.startswith("Playing") and fraction == 0:
            Path(file).unlink()
            fuse.touch()

    results = pig(file, games=300, progress=sabotage, **settings)
    assert not fuse.exists()
    return results, expected


def test_a_local_worker_that_dies_is_replaced(bot):
    results, expected = results_when_a_worker_dies(bot, jobs=2)
    assert results == expected


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bot_that_starts_a_process_pool_leaves_no_process_behind(bot, jobs):
    top = "import concurrent.futures as f; p = f.ProcessPoolExecutor(1); p.submit(abs, 1).result()"
    family = set()

    def look(task, fraction):
        family.update(psutil.Process().children(recursive=True))

    others = set(psutil.Process().children(recursive=True))
    results = pig(bot(HOLD_AT_10, top=top), games=60, jobs=jobs, progress=look)
    assert results[0].forfeits == 0
    wait_for_the_end_of(family - others)


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
@pytest.mark.parametrize(("jobs", "ending"), [(1, "SIGINT"), (2, "SIGINT"), (2, "SIGKILL")])
def test_stopping_a_run_leaves_no_process_and_ctrl_c_prints_the_results_so_far(bot, jobs, ending):
    body = f"""
        moves_made.append(rng.random())
        if len(moves_made) > 2000:
            open('stuck', 'w').close()
            time.sleep(600)
        {HOLD_AT_10}
    """
    options = ["--goal=30", "--games=1000000", f"--jobs={jobs}", "--move-time=600", "--json"]
    command = ["-m", "pentacade", "lab", "run", "pig", bot(body, top="moves_made = []"), *options]
    with psutil.Popen([sys.executable, *command], stdout=subprocess.PIPE) as run:
        try:
            wait_for(Path("stuck").exists)
            family = run.children(recursive=True)
        finally:
            run.send_signal(getattr(signal, ending))
        output = run.stdout.read()
    assert len(family) >= jobs
    wait_for_the_end_of(family)
    if ending == "SIGINT":
        results = json.loads(output)
        assert (run.returncode, results["interrupted"]) == (130, True)
        # With two workers, a later round may get stuck before the first one is in.
        assert (jobs == 1) <= results["strategies"][0]["games"] < 1000


@contextmanager
def local_cluster(processes=False):
    """Start Dask workers that do not watch themselves: two threads, or one costly process."""
    distributed, dask = pytest.importorskip("distributed"), pytest.importorskip("dask")
    unwatched = {
        "distributed.worker.profile.enabled": False,
        "distributed.admin.tick.interval": "500ms",
        "distributed.admin.system-monitor.interval": "10s",
        "distributed.worker.memory.monitor-interval": "10s",
    }
    with (
        dask.config.set(unwatched),
        distributed.LocalCluster(
            processes=processes,
            protocol="tcp://",
            n_workers=1 if processes else 2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address="127.0.0.1:0",  # Dask serves its health checks here in any case.
            worker_dashboard_address="127.0.0.1:0",
            scheduler_kwargs={"dashboard": False},
            silence_logs=50,
        ) as cluster,
    ):
        yield cluster


@pytest.fixture(scope="module")
def cluster():
    with local_cluster() as cluster:
        yield cluster


def listening(*processes):
    sockets = (each for process in processes for each in process.net_connections())
    return {each.laddr.ip for each in sockets if each.status == "LISTEN"}


def test_a_cluster_listens_on_this_machine_only(cluster):
    assert listening(psutil.Process()) == {"127.0.0.1"}


@pytest.mark.parametrize("exact", [False, True])
def test_a_cluster_gives_the_same_results(cluster, bot, exact):
    strategies = bot(HOLD_AT_10), lambda view, moves, rng: moves[-1], "hard"
    there = pig(*strategies, exact=exact, coach=None, scheduler=cluster.scheduler_address)
    assert there == pig(*strategies, exact=exact, coach=None)


def test_a_cluster_is_sent_a_bots_helpers_and_data(cluster, bot):
    top = "from helpers import LIMIT"
    file = bot("return moves[-1] if view.turn_total >= LIMIT else 'roll'", "ada/bot.py", top=top)
    Path("ada/helpers.py").write_text("LIMIT = int(open('limit.txt').read())")
    Path("ada/limit.txt").write_text("10")

    def lose_the_files(task, fraction):
        shutil.rmtree("ada", ignore_errors=True)

    here = pig(file)
    assert here[0].forfeits == 0
    assert pig(file, scheduler=cluster.scheduler_address, progress=lose_the_files) == here


def test_ctrl_c_ends_the_bots_on_a_cluster(cluster, bot):
    note = Path("pid").absolute()
    body = f"""
        n.append(rng.random())
        if len(n) > 2000:
            open({str(note)!r}, 'w').write(str(os.getpid()))
            time.sleep(600)
        {HOLD_AT_10}
    """

    def press_ctrl_c(task, fraction):
        if task.startswith("Playing") and fraction > 0:
            wait_for(lambda: note.exists() and note.read_text())
            stuck.append(psutil.Process(int(note.read_text())))
            raise KeyboardInterrupt

    stuck = []
    settings = {"games": 10_000, "move_time": 600, "scheduler": cluster.scheduler_address}
    with pytest.raises(lab.Interrupted):
        pig(bot(body, top="n = []"), progress=press_ctrl_c, **settings)
    wait_for_the_end_of(stuck)


def test_a_cluster_needs_no_copy_of_the_bot_and_outlives_a_worker(bot):
    with local_cluster(processes=True) as cluster:
        [nanny] = cluster.workers.values()
        assert listening(psutil.Process(), psutil.Process(nanny.pid)) == {"127.0.0.1"}
        results, expected = results_when_a_worker_dies(bot, scheduler=cluster.scheduler_address)
    assert results == expected


@pytest.mark.parametrize("jobs_are_dropped", [False, True])
def test_a_scheduler_that_goes_away_is_reported(monkeypatch, jobs_are_dropped):
    class SoonGivesUp(pytest.importorskip("distributed").Client):
        def __enter__(self):
            self._timeout = 0.1  # It has connected, so this is only its time to connect again.
            return super().__enter__()

    def switch_off(task, fraction):
        if fraction > 0:
            cluster.close()

    def drop(executor, *job):
        cluster.close()
        return Future()

    if jobs_are_dropped:
        monkeypatch.setattr("distributed.cfexecutor.ClientExecutor.submit", drop)

    monkeypatch.setattr("distributed.Client", SoonGivesUp)
    with local_cluster() as cluster, pytest.raises(lab.PentacadeError, match="scheduler has gone"):
        pig("easy", games=10**7, scheduler=cluster.scheduler_address, progress=switch_off)


def test_a_scheduler_that_does_not_answer_is_bad_input(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr("pentacade.lab.workers.cluster.CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with pytest.raises(lab.PentacadeError, match="No Dask scheduler answers"):
            pig("easy", scheduler=f"tcp://127.0.0.1:{silent.getsockname()[1]}")


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(lab.PentacadeError, match=r"\.\[cluster\]"):
        pig("easy", scheduler="unused")
