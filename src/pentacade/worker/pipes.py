"""The pipes between a worker and its parent, from either end."""

import os
import pickle
import sys
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Any


class WorkerEnded(Exception):
    """The process at the other end has gone. Its text is that process's error output, if any."""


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
            raise WorkerEnded from error

    def receive(self) -> Any:
        try:
            return pickle.load(self.incoming)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError) as error:
            raise WorkerEnded from error

    def close(self) -> None:
        self.incoming.close()
        with suppress(OSError):  # What is still unsent has nowhere to go.
            self.outgoing.close()


def pipes_to_parent() -> Pipes:
    """In a worker, move the pipes to where no `print` or `input` can reach them."""
    pipes = Pipes(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"))
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    if sys.platform != "win32":  # A fork that kept the pipe open would hide this process's end.
        os.register_at_fork(after_in_child=lambda: os.dup2(nowhere, pipes.outgoing.fileno()))
    return pipes
