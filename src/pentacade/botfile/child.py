"""A fresh Python process, and both ends of the pipes that lead to it.

Like `multiprocessing`'s spawn it inherits nothing, but it does not import the main script again,
so a script needs no `__main__` guard and a notebook works too.
"""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import pentacade

START = "import sys; sys.path.append(sys.argv.pop()); from {module} import serve; serve()"
ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # Sets then keep one order, so that a seed gives one result.
    "OMP_NUM_THREADS": "1",  # There is a process for each core already.
    "OPENBLAS_NUM_THREADS": "1",
}
LAST_WORDS = 100_000  # bytes


class Gone(Exception):
    """The process at the other end has ended."""


@dataclass(frozen=True)
class Pipes:
    """Carries objects to another process and back."""

    incoming: IO[bytes]
    outgoing: IO[bytes]

    def send(self, message: object) -> None:
        content = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
        try:
            self.outgoing.write(content)
            self.outgoing.flush()
        except (OSError, ValueError) as error:
            raise Gone from error

    def receive(self) -> Any:
        try:
            return pickle.load(self.incoming)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError) as error:
            raise Gone from error


class Child:
    """A process that runs the `serve` function of a module."""

    def __init__(self, module: str) -> None:
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 - `end` closes it.
        home = Path(pentacade.__file__).parent.parent
        # -P keeps the current folder, where a student may have a `random.py`, off the path.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", START.format(module=module), str(home)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env={**os.environ, **ENVIRONMENT},
            start_new_session=True,  # Ctrl-C is for the parent, which ends its children in order.
        )
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        self.pipes = Pipes(self._process.stdout, self._process.stdin)

    def hang_up(self) -> None:
        """Tell the process that nothing more is coming."""
        with suppress(OSError):
            self.pipes.outgoing.close()

    def end(self, patience: float = 0) -> str:
        """End the process after at most `patience` seconds, and return its error output."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(patience)
        self._process.kill()
        self._process.wait()
        self.hang_up()
        self.pipes.incoming.close()
        with suppress(ValueError), self._log:  # Another thread may have ended it first.
            self._log.seek(0)
            return self._log.read(LAST_WORDS).decode(errors="replace")
        return ""


def pipes_to_parent() -> Pipes:
    """In a child, move the pipes to where no `print` or `input` can reach them."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    pipes = Pipes(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"))
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    if hasattr(os, "register_at_fork"):  # A fork that kept the pipe open would hide our end.
        os.register_at_fork(after_in_child=lambda: os.dup2(nowhere, pipes.outgoing.fileno()))
    return pipes
