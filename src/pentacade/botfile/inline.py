"""Bots in this very interpreter, for a Python that cannot start a process, such as a browser's.

Only a signal can then stop a bot. Whoever allows this must have `Alarm.ring` called several
times a second, and must be ready to lose the interpreter to a bot that will not stop.
"""

import io
import pickle
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from time import perf_counter
from types import FrameType, ModuleType
from typing import Any

from pentacade.botfile.fault import Fault, Kind
from pentacade.botfile.loading import MODULE
from pentacade.botfile.process import BotProcess
from pentacade.botfile.runner import BotRunner, Question, too_slow, too_slow_to_load
from pentacade.botfile.watchdog import GRACE, Stopwatch
from pentacade.worker import WorkerEnded


class Overrun(BaseException):
    """Breaks into a bot whose time is up. `except Exception` lets it through."""

    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class InlineRunner(BotRunner):
    """A runner whose bot is interrupted, where another's would lose its process."""

    overrun: Fault | None = None
    """Kept here, since a bot with a bare `except` may carry on."""

    def ask(
        self, questions: Iterable[Question], steady: bool = False
    ) -> Iterator[list[str | Fault]]:
        self.overrun = None
        return super().ask(questions, steady)

    def _late(self, answer: str | Fault) -> Fault:
        overrun, self.overrun = self.overrun, None
        return overrun or super()._late(answer)

    def overrun_at(self, frame: FrameType) -> Fault | None:
        """Word the fault of running out of time at this point, if it is inside the bot."""
        stack = traceback.walk_stack(frame)
        lines = [line for each, line in stack if each.f_code.co_filename == self.bot.file]
        if not lines:
            return None
        if self.watchdog.view is None:
            return self.bot.fault("load", too_slow_to_load(self.seconds), lines[0])
        return self.bot.fault("timeout", too_slow(self.seconds), lines[0])

    def _fault(self, error: BaseException, kind: Kind, view: object = None) -> Fault:
        return error.fault if isinstance(error, Overrun) else super()._fault(error, kind, view)


class Alarm:
    """Holds bots to their time. Its listeners hear how things stand each time that it rings."""

    def __init__(
        self,
        all_well: Callable[[], object] = lambda: None,
        overran: Callable[[Fault], object] = lambda fault: None,
        will_not_stop: Callable[[Fault], object] = lambda fault: None,
    ) -> None:
        self._all_well, self._overran, self._will_not_stop = all_well, overran, will_not_stop
        self.runner: InlineRunner | None = None
        """Whose bot may be running now."""

    def ring(self, signal: int, frame: FrameType | None) -> None:
        """Handle a signal, by raising `Overrun` in a bot that is late."""
        runner = self.runner
        if runner and frame and (started := runner.watchdog.started) is not None:
            late = perf_counter() - started - runner.watchdog.seconds
            if late > 0 and (fault := runner.overrun_at(frame)):
                if runner.overrun is None:
                    runner.overrun = fault
                    self._overran(fault)
                elif late > GRACE:
                    self._will_not_stop(runner.overrun)
                raise Overrun(fault)
        self._all_well()


class InlineWorker:
    """The `Channel` to a bot here. All that goes to it is copied, as it would be by a pipe."""

    def __init__(self, alarm: Alarm) -> None:
        self._alarm = alarm
        self._runner: InlineRunner | None = None
        self._replies: Iterator[object] = iter(())
        self._module: ModuleType | None = None
        self._path = list(sys.path)

    @property
    def is_running(self) -> bool:
        return self._runner is not None

    def send(self, message: object) -> None:
        if self._runner is None:
            self._runner = InlineRunner(Stopwatch())
        request, *arguments = pickle.loads(pickle.dumps(message))
        self._replies = getattr(self._runner, request)(*arguments)

    def receive(self) -> Any:
        if self._runner is None:
            raise WorkerEnded
        with self._lent_to(self._runner):
            return next(self._replies)

    def stop(self) -> None:
        self._runner = self._module = None

    close = stop

    @contextmanager
    def _lent_to(self, runner: InlineRunner) -> Iterator[None]:
        """Make the interpreter look like the bot's own process, and then put everything back."""
        own = (sys, "stdin", io.StringIO()), (sys, "path", self._path)
        with ExitStack() as undo:
            for owner, name, value in (*runner.stand_ins, *own, (self._alarm, "runner", runner)):
                undo.callback(setattr, owner, name, getattr(owner, name))
                setattr(owner, name, value)
            if self._module:
                sys.modules[MODULE] = self._module
            try:
                yield
            finally:
                self._module = sys.modules.pop(MODULE, None)


def keep_bots_here(alarm: Alarm) -> None:
    """Have every `BotProcess` from now on run its bot in this interpreter."""
    BotProcess.open_channel = partial(InlineWorker, alarm)
