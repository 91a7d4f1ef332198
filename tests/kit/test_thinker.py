import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from pentacade.kit.thinker import GAVE_UP, Thinker
from pentacade.kit.worker import Report
from tests.kit import jobs

PATIENCE = 60  # seconds
WINDOW = """
import time
from pentacade.kit.thinker import Thinker
from tests.kit import jobs
thinker = Thinker()
thinker.ask(jobs.labour, then=print)
while not thinker.progress:
    thinker.poll()
    time.sleep(0.01)
print(thinker.progress.task, flush=True)
time.sleep(60)
"""


def wait_for(condition, thinker=None):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        if thinker:
            thinker.poll()
        time.sleep(0.01)


def outcome(thinker, function, *arguments):
    heard = []
    thinker.ask(function, *arguments, then=heard.append, failed=heard.append)
    wait_for(lambda: heard, thinker)
    return heard[0]


def workers():
    return {process.pid for process in multiprocessing.active_children()}


@pytest.fixture(scope="module")
def thinker():
    with closing(Thinker()) as thinker:
        yield thinker


def test_work_is_done_in_another_process_that_never_loads_pygame(thinker):
    pid, has_pygame = outcome(thinker, jobs.whoami)
    assert pid != os.getpid()
    assert not has_pygame


def test_a_dropped_question_gets_no_answer(thinker):
    heard = []
    thinker.ask(jobs.divide, 2, then=heard.append).drop()
    assert outcome(thinker, jobs.divide, 4) == 0.25
    assert heard == []


def test_notices_and_faults_come_back_as_words(thinker, caplog):
    assert outcome(thinker, jobs.grumble) == "No such player."
    assert caplog.messages == ["A table was damaged."]
    assert "ZeroDivisionError" in outcome(thinker, jobs.divide, 0)


def test_a_dead_process_is_replaced(thinker):
    pid, _ = outcome(thinker, jobs.whoami)
    os.kill(pid, signal.SIGTERM)
    assert outcome(thinker, jobs.whoami)[0] != pid


def test_a_question_that_keeps_killing_the_process_is_given_up(thinker):
    assert outcome(thinker, jobs.die) == GAVE_UP
    assert outcome(thinker, jobs.divide, 2) == 0.5


def test_long_work_reports_progress_and_ends_on_closing():
    with closing(Thinker()) as thinker:
        pid, _ = outcome(thinker, jobs.whoami)
        thinker.ask(jobs.labour, then=print)
        wait_for(lambda: thinker.progress == Report("Labouring", 0.5), thinker)
        assert pid in workers()
    assert pid not in workers()


def test_the_process_does_not_outlive_a_window_that_is_killed():
    command, root = [sys.executable, "-c", WINDOW], Path(__file__).parents[2]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE) as window:
        assert window.stdout.readline().strip() == b"Labouring"
        window.kill()
        # The worker shares this output, which therefore ends only when the worker does.
        assert window.communicate(timeout=PATIENCE)[0] == b""
