"""The far side of a `Thinker`: a process that answers one question at a time."""

import logging
import multiprocessing
import os
import signal
import threading
import traceback
from dataclasses import dataclass
from multiprocessing.connection import Connection

from pentacade.core.errors import PentacadeError


@dataclass(frozen=True)
class Report:
    """How far some long work has got."""

    task: str
    fraction: float


@dataclass(frozen=True)
class Notice:
    """Something that was logged for the player to see."""

    text: str


@dataclass(frozen=True)
class Reply:
    """A question's answer, or the reason why it has none."""

    answer: object = None
    fault: str | None = None


class _Forwarder(logging.Handler):
    def __init__(self, pipe: Connection) -> None:
        super().__init__(logging.WARNING)
        self._pipe = pipe

    def emit(self, record: logging.LogRecord) -> None:
        self._pipe.send(Notice(record.getMessage()))


def serve(pipe: Connection) -> None:
    """Answer questions until the window goes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the window's to answer.
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    logging.getLogger("pentacade").addHandler(_Forwarder(pipe))

    def progress(task: str, fraction: float) -> None:
        pipe.send(Report(task, fraction))

    while True:
        try:
            function, arguments = pipe.recv()
        except (EOFError, OSError):
            return
        try:
            reply = Reply(function(*arguments, progress))
        except PentacadeError as error:
            reply = Reply(fault=str(error))
        except Exception as error:  # A bug here must not take the game with it.
            traceback.print_exc()
            reply = Reply(fault=f"Something went wrong while thinking: {error!r}")
        pipe.send(reply)


def _leave_with_parent() -> None:
    """End at once if the window is killed, even in the middle of a long search."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
