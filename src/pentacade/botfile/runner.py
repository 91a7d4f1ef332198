"""The inside of a bot's process: it loads one bot, and answers questions until it is stopped."""

import io
import os
import random
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from os import _exit as exit_now
from time import perf_counter
from types import FrameType
from typing import Any, NoReturn, TypeAlias

from pentacade.botfile import hints
from pentacade.botfile.diagnosis import fault_from
from pentacade.botfile.fault import Fault, Kind, one_line
from pentacade.botfile.lazy_random import LazyRandom
from pentacade.botfile.loading import Choose, Unusable, load
from pentacade.botfile.memory import limit_memory
from pentacade.botfile.source import Bot
from pentacade.botfile.watchdog import Stopwatch, Watchdog
from pentacade.botfile.withholding import withholding
from pentacade.worker import Pipes

Question: TypeAlias = tuple[Any, Sequence[str], int]
"""A view, the legal moves, and a seed for the bot's generator."""

LOAD_SECONDS = 10.0
REPLY_SECONDS = 0.25  # A slow bot's answers go back in parts, so that a stall ends the trip.
PRINTED_BYTES = 1000
ANSWER_LENGTH = 200  # characters
TOSSED = "\0"  # It is no move in any game.
ADDRESS = re.compile(r" at 0x\w+")  # It differs from run to run.
SPARE_MEMORY = 16_000_000  # bytes, which are given up to report that there are no more


def too_slow(seconds: float) -> str:
    """Word the fault of a move that overran."""
    return f"took more than {seconds:g} s over a move"


def too_slow_to_load(seconds: float) -> str:
    """Word the fault of a file that overran, where a move may take `seconds`."""
    return f"took more than {max(LOAD_SECONDS, seconds):g} s to load"


class Printed(io.BytesIO):
    """Keeps the start of what a bot prints."""

    def write(self, content: Any, /) -> int:
        if self.tell() < PRINTED_BYTES:
            super().write(content[:PRINTED_BYTES])
        return len(content)

    def close(self) -> None:
        """Stay open, whatever the bot does."""


class BotRunner:
    """Calls the bot. `BotProcess` names one of the generators here, and is sent what it yields."""

    bot: Bot
    choose: Choose
    _own_function: Choose
    seconds: float

    def __init__(self, watchdog: Stopwatch) -> None:
        self.watchdog = watchdog
        self.rng = LazyRandom()
        self.output = Printed()
        self._pid = os.getpid()
        self._spare = bytes(SPARE_MEMORY)
        printer = io.TextIOWrapper(self.output, "utf-8", "replace", write_through=True)
        # Beginners call `random.choice`, and a seed should fix their results too.
        draws = (name for name in random.__all__ if hasattr(self.rng, name))
        self.stand_ins: list[tuple[object, str, object]] = [
            *((sys, "stdout", printer), (sys, "stderr", printer)),
            *((sys, "dont_write_bytecode", True), (os, "_exit", self._exit)),
            *((random, name, getattr(self.rng, name)) for name in draws),
        ]
        """The attributes to set while the bot runs: whose, which, and to what."""

    def _exit(self, status: int) -> NoReturn:
        """Stand in for `os._exit`, which would leave no trace of the line that called it."""
        if os.getpid() != self._pid:
            exit_now(status)
        raise SystemExit(status)

    def load(self, bot: Bot, seconds: float, seed: int) -> Iterator[Fault | None]:
        self.bot, self.seconds = bot, seconds
        self.rng.seed(0)  # What it works out while loading is then the same in every process.
        self.watchdog.allow(max(LOAD_SECONDS, seconds))
        self.watchdog.view, self.watchdog.started = None, perf_counter()
        fault = None
        try:
            self._own_function = load(bot)
            self.choose = withholding(self._own_function, bot.withheld)
        except Unusable as error:
            fault = bot.fault("load", f"could not be used: {error}")
        except BaseException as error:
            fault = self._fault(error, "load")
        self.watchdog.started = None
        if "numpy" in sys.modules and "random" in bot.text:
            sys.modules["numpy"].random.seed(seed % 2**32)
        yield fault

    def ask(
        self, questions: Iterable[Question], steady: bool = False
    ) -> Iterator[list[str | Fault]]:
        """Answer each against the clock. With `steady`, say only `TOSSED` where it drew a number.

        This loop costs more than most bots do, so it calls nothing that it can do without.
        """
        watchdog, rng, choose, seconds = self.watchdog, self.rng, self.choose, self.seconds
        if watchdog.seconds != seconds:
            watchdog.allow(seconds)
        answers: list[str | Fault] = []
        sent = now = perf_counter()
        for view, moves, seed in questions:
            rng.next_seed, rng.put_off, rng.drawn = seed, 0, False
            watchdog.view = view
            watchdog.started = started = now
            try:
                answer: Any = choose(view, [*moves], rng)
                if type(answer) is not str or len(answer) > ANSWER_LENGTH:
                    answer = self._as_text(answer, moves)
            except BaseException as error:
                kind: Kind = "exit" if isinstance(error, SystemExit) else "error"
                answer = self._fault(error, kind, view)
            watchdog.started = None
            if (now := perf_counter()) - started > seconds:
                answer = self._late(answer)
            answers.append(TOSSED if steady and rng.drawn else answer)
            if now - sent > REPLY_SECONDS:
                yield answers
                answers = []
                sent = now = perf_counter()
        if answers:
            yield answers

    def trace(self, question: Question) -> Iterator[int | None]:
        """Ask again, watching for the line that the answer is returned from."""
        line = None

        def watch(frame: FrameType, event: str, argument: object) -> None:
            nonlocal line
            if event == "return" and frame.f_code.co_filename == self.bot.file:
                line = frame.f_lineno

        sys.setprofile(watch)
        [[answer]] = self.ask([question])
        sys.setprofile(None)
        _, moves, _ = question
        yield None if answer in moves else line  # A bot with a memory may have changed its mind.

    def run_inside(self, task: Callable[["BotRunner"], object]) -> Iterator[object]:
        yield task(self)

    def printed(self) -> Iterator[list[str]]:
        text = self.output.getvalue().decode(errors="replace")
        yield [one_line(line) for line in text.splitlines() if line.strip()]

    def _late(self, answer: str | Fault) -> Fault:
        if isinstance(answer, Fault):
            return answer
        return self.bot.fault("timeout", too_slow(self.seconds))

    def _as_text(self, answer: object, moves: Sequence[str]) -> str | Fault:
        if isinstance(answer, str):
            return str.__str__(answer)[:ANSWER_LENGTH]
        hint = hints.for_answer(answer, moves)
        shown = ADDRESS.sub("", repr(answer))[:40]
        return self.bot.fault("illegal", f"returned {shown}, which is no move. {hint}")

    def _fault(self, error: BaseException, kind: Kind, view: object = None) -> Fault:
        if isinstance(error, MemoryError):
            self._spare = b""
            kind = "load" if kind == "load" else "crash"  # So that it gets a new process.
        if kind != "error":
            return fault_from(error, self.bot, kind)
        hint = hints.for_error(error, self._own_function, view, self.bot.withheld)
        return fault_from(error, self.bot, kind, hint)


def serve(pipes: Pipes) -> None:
    """Answer the parent's requests."""
    runner = BotRunner(Watchdog(LOAD_SECONDS))
    limit_memory()
    os.dup2(1, 2)
    for stand_in in runner.stand_ins:
        setattr(*stand_in)
    while True:
        request, *arguments = pipes.receive()
        for reply in getattr(runner, request)(*arguments):
            pipes.send(reply)
