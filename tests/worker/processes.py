"""Watching other processes come and go."""

import time

import psutil

PATIENCE = 60  # seconds


def wait_for(condition, meanwhile=lambda: None):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        meanwhile()
        time.sleep(0.01)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def wait_for_the_end_of(processes):
    """Fail if any of them lives on, and do not leave it running."""
    assert processes
    try:
        wait_for(lambda: all(map(has_ended, processes)))
    finally:
        for process in processes:
            if not has_ended(process):
                process.kill()
