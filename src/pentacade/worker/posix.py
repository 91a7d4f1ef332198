"""On Linux and macOS: a process that takes all its descendants with it when it is killed."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import IO

assert sys.platform != "win32"

# Its input ends when the parent does, however that happens. A thread in the worker would not do:
# one long calculation, such as 9 ** 9 ** 9, stops every Python thread.
KILL_GROUP_AFTER_PARENT = 'read nothing; kill -s KILL -- "-$0"'


@contextmanager
def process_tree(
    arguments: Sequence[str], environment: Mapping[str, str], errors: IO[bytes]
) -> Iterator[subprocess.Popen[bytes]]:
    """Run Python in a process group, which is killed when the block is left or this process ends.

    The group has no terminal, so Ctrl-C reaches only the parent.
    """
    with ExitStack() as cleanup:
        process = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            env=environment,
            start_new_session=True,
        )
        cleanup.callback(process.wait)  # Last, so that its id stays its own until then.
        try:
            guard = subprocess.Popen(
                ["/bin/sh", "-c", KILL_GROUP_AFTER_PARENT, str(process.pid)],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
            cleanup.callback(cleanup.enter_context(guard).kill)
            yield process
        finally:
            with suppress(ProcessLookupError, PermissionError):  # macOS refuses a dead group.
                os.killpg(process.pid, signal.SIGKILL)
