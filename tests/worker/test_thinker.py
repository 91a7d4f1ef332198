import os
import signal
import subprocess
import threading
from contextlib import closing
from unittest import mock

import psutil
import pytest

from pentacade.core.thinking import Report
from pentacade.worker.thinker import GAVE_UP, ProcessThinker
from tests.worker import jobs
from tests.worker.processes import wait_for


def outcome(thinker, function, *arguments):
    heard = []
    thinker.ask(function, *arguments, then=heard.append, failed=heard.append)
    wait_for(lambda: heard, thinker.poll)
    return heard[0]


@pytest.fixture(scope="module")
def thinker():
    with closing(ProcessThinker()) as thinker:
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
    with closing(ProcessThinker()) as thinker:
        pid, _ = outcome(thinker, jobs.whoami)
        thinker.ask(jobs.labour, then=print)
        wait_for(lambda: thinker.progress == Report("Labouring", 0.5), thinker.poll)
        assert psutil.pid_exists(pid)
    assert not psutil.pid_exists(pid)


def test_what_cannot_be_pickled_fails_only_its_own_question(thinker):
    assert "went wrong" in outcome(thinker, jobs.divide, lambda: None)
    assert "went wrong" in outcome(thinker, jobs.return_what_cannot_be_pickled)
    assert outcome(thinker, jobs.divide, 2) == 0.5


def test_the_thread_that_asks_does_not_wait_for_the_process_to_start():
    starters, start = set(), subprocess.Popen.__init__

    def noting_the_thread(*arguments, **settings):
        starters.add(threading.current_thread())
        start(*arguments, **settings)

    watching = mock.patch.object(subprocess.Popen, "__init__", noting_the_thread)
    with watching, closing(ProcessThinker()) as thinker:
        assert outcome(thinker, jobs.divide, 2) == 0.5
    assert starters
    assert threading.current_thread() not in starters
