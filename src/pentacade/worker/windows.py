"""On Windows: a process that takes all its descendants with it when it is killed."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from ctypes import wintypes
from typing import IO

assert sys.platform == "win32"

EXTENDED_LIMIT_INFORMATION = 9
KILL_ON_JOB_CLOSE = 0x2000
LIMIT_PROCESS_MEMORY = 0x0100
SET_QUOTA_AND_TERMINATE = 0x0101  # The rights that are needed to put a process in a job.

kernel = ctypes.WinDLL("kernel32", use_last_error=True)
kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = wintypes.HANDLE


class JobLimits(ctypes.Structure):
    """`JOBOBJECT_EXTENDED_LIMIT_INFORMATION`, of which the flags and one limit are used."""

    class Basic(ctypes.Structure):
        """`JOBOBJECT_BASIC_LIMIT_INFORMATION`."""

        _fields_ = (
            ("times", wintypes.LARGE_INTEGER * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
        )

    _fields_ = (("basic", Basic), ("io", ctypes.c_uint64 * 6), ("memory", ctypes.c_size_t * 4))


@contextmanager
def process_tree(
    arguments: Sequence[str], environment: Mapping[str, str], errors: IO[bytes]
) -> Iterator[subprocess.Popen[bytes]]:
    """Run Python in a job object, which is killed when the block is left or this process ends.

    It is in a process group of its own, so Ctrl-C reaches only the parent.
    """
    # A virtual environment's python.exe only launches the real one, which could be too quick for
    # the job. So go round it, in the way that `multiprocessing` does.
    process = subprocess.Popen(
        [getattr(sys, "_base_executable", sys.executable), *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=errors,
        env={**environment, "__PYVENV_LAUNCHER__": sys.executable},
        creationflags=subprocess.CREATE_NEW_PROCESS_GROUP,
    )
    try:
        with _closing(kernel.CreateJobObjectW(None, None)) as job:
            _join(job, JobLimits(JobLimits.Basic(flags=KILL_ON_JOB_CLOSE)), process.pid)
            yield process
    finally:
        process.kill()
        process.wait()


def limit_own_memory(limit: int) -> None:
    """Put this process in a further job object, which refuses it more than so many bytes."""
    limits = JobLimits(JobLimits.Basic(flags=LIMIT_PROCESS_MEMORY))
    limits.memory[0] = limit
    with _closing(kernel.CreateJobObjectW(None, None)) as job:
        _join(job, limits, os.getpid())


def _join(job: wintypes.HANDLE, limits: JobLimits, process_id: int) -> None:
    kernel.SetInformationJobObject(
        job, EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
    )
    with _closing(kernel.OpenProcess(SET_QUOTA_AND_TERMINATE, False, process_id)) as process:
        # Where a system forbids this, the process still runs, outside the job.
        kernel.AssignProcessToJobObject(job, process)


@contextmanager
def _closing(handle: int | None) -> Iterator[wintypes.HANDLE]:
    if not handle:
        raise ctypes.WinError(ctypes.get_last_error())
    try:
        yield wintypes.HANDLE(handle)
    finally:
        kernel.CloseHandle(wintypes.HANDLE(handle))
