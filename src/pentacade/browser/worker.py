"""What a Web Worker runs: it answers pickled questions, and posts pickled news."""

import logging
import pickle
import traceback
from collections.abc import Callable
from pathlib import Path

from pentacade.core.errors import PentacadeError
from pentacade.core.progress import Progress

ANSWER, FAULT, PROGRESS, NOTICE = "answer", "fault", "progress", "notice"  # The kinds of news.
NO_BOTS = "In a browser, bot files play only in the Bot lab. Open yours there."


class Answerer(logging.Handler):
    """Answers one question at a time, and passes on any warning that is logged meanwhile."""

    def __init__(self, post: Callable[[bytes], object]) -> None:
        super().__init__(logging.WARNING)
        self._post = post

    def answer(self, question: bytes) -> None:
        logger = logging.getLogger("pentacade")
        logger.addHandler(self)
        try:
            self._tell(ANSWER, pickle.loads(question)(self._progress))
        except PentacadeError as error:
            self._tell(FAULT, str(error))
        except Exception as error:  # A bug in the thinking must not take the game with it.
            self._tell(FAULT, _explained(error))
        finally:
            logger.removeHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        self._tell(NOTICE, record.getMessage())

    def _progress(self, task: str, fraction: float) -> None:
        self._tell(PROGRESS, (task, float(fraction)))

    def _tell(self, kind: str, content: object) -> None:
        self._post(pickle.dumps((kind, content)))


def _explained(error: Exception) -> str:
    if isinstance(error, ModuleNotFoundError) and error.name == "pentacade.botfile":
        return NO_BOTS  # A restored game may seat one.
    traceback.print_exception(error)
    return f"Something went wrong while thinking: {error}"


def synthesise(tune: Path, _: Progress) -> bytes:
    """Return a tune as 16-bit stereo samples."""
    from pentacade.kit.sound.notation import read_tune
    from pentacade.kit.sound.synth import render

    return render(read_tune(tune.read_text(encoding="utf-8"))).tobytes()
