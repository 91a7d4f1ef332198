import errno
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path
from unittest import mock

import psutil
import pytest

from pentacade.worker import WorkerEnded
from pentacade.worker.calls import CallWorker
from pentacade.worker.supervisor import CannotStart
from tests.worker import jobs
from tests.worker.processes import wait_for_the_end_of

SCRIPT_WITHOUT_A_GUARD = f"""
import os, sys
sys.path.append({str(Path(__file__).parents[2])!r})
from pentacade.worker.calls import CallWorker
from tests.worker import jobs
worker = CallWorker(attempts=1)
pids = os.getpid(), *worker.call(jobs.start_a_sleeper), *worker.call(jobs.start_a_worker)
worker.call(jobs.stop_every_thread, hear=lambda report: print(*pids, flush=True))
"""


@pytest.fixture
def worker():
    with closing(CallWorker(attempts=1)) as worker:
        yield worker


def test_stopping_a_worker_ends_all_that_it_started_and_the_next_call_starts_another(worker):
    pids = *worker.call(jobs.start_a_sleeper), *worker.call(jobs.start_a_worker)
    family = [psutil.Process(pid) for pid in pids]
    worker.stop()
    wait_for_the_end_of(family)
    assert not worker.is_running
    assert worker.call(jobs.whoami)[0] not in pids


def test_a_worker_that_dies_takes_its_children_along_and_leaves_its_error_output(worker):
    family = [psutil.Process(pid) for pid in worker.call(jobs.start_a_sleeper)]
    with pytest.raises(WorkerEnded, match="out of cheese"):
        worker.call(jobs.complain_and_die)
    wait_for_the_end_of(family)


def test_nothing_outlives_a_parent_that_is_killed_even_in_the_middle_of_a_calculation(tmp_path):
    (script := tmp_path / "script.py").write_text(SCRIPT_WITHOUT_A_GUARD, "utf-8")
    with subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE) as run:
        parent, *family = (psutil.Process(int(pid)) for pid in run.stdout.readline().split())
        family += parent.children(recursive=True)
        parent.kill()
    wait_for_the_end_of(family)


def test_another_thread_can_close_a_busy_worker_for_good(worker):
    others = set(psutil.Process().children())
    closer = threading.Thread(target=worker.close)
    with pytest.raises(WorkerEnded):
        worker.call(jobs.stop_every_thread, hear=lambda report: closer.start())
    with pytest.raises(WorkerEnded):
        worker.call(jobs.whoami)
    assert set(psutil.Process().children()) <= others


def test_a_file_in_the_current_folder_hides_no_module_from_a_worker(worker, tmp_path, monkeypatch):
    (tmp_path / "pickle.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert worker.call(jobs.whoami)


def test_a_system_that_has_no_process_to_give_says_why(worker):
    refusal = OSError(errno.EMFILE, "Too many open files")
    with (
        mock.patch.object(subprocess.Popen, "__init__", side_effect=refusal),
        pytest.raises(CannotStart, match="Too many open files"),
    ):
        worker.call(jobs.whoami)
    assert worker.call(jobs.whoami)
