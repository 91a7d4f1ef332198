"""Starting a worker's process, stopping it, and starting another when it has ended."""

import os
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, Any

from pentacade.core.errors import PentacadeError
from pentacade.worker.pipes import Pipes, WorkerEnded, pipes_to_parent

if sys.platform == "win32":
    from pentacade.worker.windows import process_tree
else:
    from pentacade.worker.posix import process_tree

PACKAGE_FOLDER = str(Path(__file__).parents[2])
START = (
    "import sys; sys.path += sys.argv[1:]; del sys.argv[1:]; "
    "from {pipes.__module__} import {pipes.__name__} as connect; pipes = connect(); "
    "from {serve.__module__} import {serve.__name__} as serve; serve(pipes)"
)
ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # Sets then keep one order, so that a seed gives one result.
    "OMP_NUM_THREADS": "1",  # There is a process for each core already.
    "OPENBLAS_NUM_THREADS": "1",
}
ERROR_BYTES = 100_000  # of a process's error output are read


class CannotStart(PentacadeError):
    """The system would not give a worker a process."""


class Worker:
    """A fresh Python process that runs `serve`, a module's function, from the first `send` on.

    Stopping it ends every process that it started, and so does the death of this process. It
    inherits nothing and does not import the main script again, so a script needs no `__main__`
    guard and a notebook works too. `folders` go at the end of its import path.

    One thread talks to it, and any other may stop it meanwhile.
    """

    def __init__(self, serve: Callable[[Pipes], object], folders: Sequence[str] = ()) -> None:
        code = START.format(pipes=pipes_to_parent, serve=serve)
        # -P keeps the current folder, where a student may have a `random.py`, off the path.
        self._arguments = ["-P", "-c", code, PACKAGE_FOLDER, *folders]
        self._pipes: Pipes | None = None
        self._cleanup = ExitStack()
        self._error_output = ""
        self._closed = False
        self._lock = threading.Lock()

    @property
    def is_running(self) -> bool:
        """False when the next message would go to a new process."""
        return self._pipes is not None

    def send(self, message: object) -> None:
        """Send a picklable message, or raise `WorkerEnded`."""
        with self._lock:
            if self._closed:
                raise WorkerEnded
            pipes = self._pipes = self._pipes or self._start()
        try:
            pipes.send(message)
        except WorkerEnded:
            raise self._ended() from None

    def receive(self) -> Any:
        """Wait for a message, or raise `WorkerEnded`."""
        if pipes := self._pipes:
            with suppress(WorkerEnded):
                return pipes.receive()
        raise self._ended()

    def stop(self) -> None:
        """End the process now. The next message starts another."""
        with self._lock:
            self._pipes = None
            self._cleanup.close()

    def close(self) -> None:
        """Stop for good."""
        self._closed = True
        self.stop()

    def _ended(self) -> WorkerEnded:
        self.stop()
        return WorkerEnded(self._error_output)

    def _start(self) -> Pipes:
        with ExitStack() as cleanup:  # It works backwards: the process ends before its files close.
            try:
                errors = cleanup.enter_context(tempfile.TemporaryFile())
                cleanup.callback(self._read_errors, errors)
                afterwards = cleanup.enter_context(ExitStack())
                tree = process_tree(self._arguments, {**os.environ, **ENVIRONMENT}, errors)
                process = cleanup.enter_context(tree)
            except OSError as error:
                raise CannotStart(f"No process could be started: {error.strerror}.") from None
            assert process.stdin is not None
            assert process.stdout is not None
            pipes = Pipes(process.stdout, process.stdin)
            afterwards.callback(pipes.close)
            self._cleanup = cleanup.pop_all()
        return pipes

    def _read_errors(self, errors: IO[bytes]) -> None:
        errors.seek(0)
        self._error_output = errors.read(ERROR_BYTES).decode(errors="replace")
