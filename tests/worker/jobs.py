"""Work for a real worker, which must be able to import it."""

import logging
import os
import subprocess
import sys
import time

from pentacade.core.errors import BadOption
from pentacade.worker.calls import CallWorker

kept = []


def whoami(progress):
    return os.getpid(), "pygame" in sys.modules


def labour(progress):
    progress("Labouring", 0.5)
    time.sleep(600)


def grumble(progress):
    logging.getLogger("pentacade.test").warning("A table was damaged.")
    raise BadOption("No such player.")


def divide(number, progress):
    return 1 / number


def die(progress):
    os._exit(1)


def return_what_cannot_be_pickled(progress):
    return lambda: None


def start_a_sleeper(progress):
    """Return this process's id, and that of a child which would outlive it."""
    return os.getpid(), subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"]).pid


def start_a_worker(progress):
    """Return the ids of a worker's worker, and of its child."""
    kept.append(CallWorker(attempts=1))
    return kept[-1].call(start_a_sleeper)


def stop_every_thread(progress):
    progress("Calculating", 0)
    any(iter(int, 1))


def complain_and_die(progress):
    os.write(2, b"out of cheese")
    os._exit(1)
