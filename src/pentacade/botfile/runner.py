"""The inside of a bot's process: it loads one bot, and answers questions until it is stopped."""

import io
import os
import random
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from os import _exit as exit_now
from pathlib import Path
from time import perf_counter
from types import FrameType
from typing import Any, NoReturn, TypeAlias

from pentacade.botfile.fault import Fault, Kind, one_line
from pentacade.botfile.lazy_random import LazyRandom
from pentacade.botfile.loading import Choose, Unusable, load
from pentacade.botfile.source import Bot
from pentacade.botfile.watchdog import Watchdog
from pentacade.worker import Pipes

Question: TypeAlias = tuple[Any, Sequence[str], int]
"""A view, the legal moves, and a seed for the bot's generator."""

LOAD_SECONDS = 10.0
REPLY_SECONDS = 0.25  # A slow bot's answers go back in parts, so that a stall ends the trip.
PRINTED_BYTES = 1000
ANSWER_LENGTH = 200  # characters


def too_slow(seconds: float) -> str:
    """Word the fault of a move that overran."""
    return f"took more than {seconds:g} s over a move"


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
    seconds: float

    def __init__(self) -> None:
        self.watchdog = Watchdog(LOAD_SECONDS)
        self.rng = LazyRandom()
        self.output = Printed()
        self._pid = os.getpid()
        os.dup2(1, 2)
        sys.stdout = sys.stderr = io.TextIOWrapper(
            self.output, "utf-8", "replace", write_through=True
        )
        sys.dont_write_bytecode = True
        vars(os)["_exit"] = self._exit
        # Beginners call `random.choice`, and a seed should fix their results too.
        for name in random.__all__:
            if hasattr(self.rng, name):
                setattr(random, name, getattr(self.rng, name))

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
            self.choose = load(bot)
        except Unusable as error:
            fault = bot.fault("load", f"could not be used: {error}")
        except BaseException as error:
            fault = self._fault(error, "load")
        self.watchdog.started = None
        if "numpy" in sys.modules and "random" in bot.text:
            sys.modules["numpy"].random.seed(seed % 2**32)
        yield fault

    def ask(self, questions: Iterable[Question]) -> Iterator[list[str | Fault]]:
        answers, due = [], perf_counter() + REPLY_SECONDS
        for question in questions:
            answers.append(self.answer(*question))
            if perf_counter() > due:
                yield answers
                answers, due = [], perf_counter() + REPLY_SECONDS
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
        answer = self.answer(*question)
        sys.setprofile(None)
        _, moves, _ = question
        yield None if answer in moves else line  # A bot with a memory may have changed its mind.

    def run_inside(self, task: Callable[["BotRunner"], object]) -> Iterator[object]:
        yield task(self)

    def printed(self) -> Iterator[list[str]]:
        text = self.output.getvalue().decode(errors="replace")
        yield [one_line(line) for line in text.splitlines() if line.strip()]

    def answer(self, view: object, moves: Sequence[str], seed: int) -> str | Fault:
        """Put one question to the bot, against the clock."""
        watchdog = self.watchdog
        watchdog.allow(self.seconds)
        self.rng.next_seed = seed
        watchdog.view = view
        watchdog.started = started = perf_counter()
        try:
            answer = self.choose(view, list(moves), self.rng)
            text = str.__str__(answer) if isinstance(answer, str) else self._no_move(answer)
        except BaseException as error:
            return self._fault(error, "exit" if isinstance(error, SystemExit) else "error")
        finally:
            watchdog.started = None
        if perf_counter() - started > self.seconds:
            return self.bot.fault("timeout", too_slow(self.seconds))
        return text[:ANSWER_LENGTH] if isinstance(text, str) else text

    def _no_move(self, answer: object) -> Fault:
        hint = "Is a `return` missing?" if answer is None else "A move is text, from `moves`."
        return self.bot.fault("illegal", f"returned {repr(answer)[:40]}, which is no move. {hint}")

    def _fault(self, error: BaseException, kind: Kind) -> Fault:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == self.bot.file]
        line: int | None = lines[-1] if lines else None
        if isinstance(error, SyntaxError) and error.filename == self.bot.file:
            return self.bot.fault(kind, f"could not be loaded: {error.msg}", error.lineno)
        if isinstance(error, SystemExit):
            reason = "tried to exit the program"
        elif isinstance(error, EOFError) and "reading a line" in str(error):
            reason = "called input(), but nobody is there to type"
        elif isinstance(error, ModuleNotFoundError) and self._is_on_another_machine():
            reason = (
                f"could not import {error.name}. A cluster is sent only the bot's own file, "
                "so put the code there, or install it on every worker"
            )
        else:
            reason = f"raised {traceback.format_exception_only(error)[0].strip()}"
        return self.bot.fault(kind, f"while loading, {reason}" if kind == "load" else reason, line)

    def _is_on_another_machine(self) -> bool:
        return self.bot.pickled is None and not Path(self.bot.file).exists()


def serve(pipes: Pipes) -> None:
    """Answer the parent's requests."""
    runner = BotRunner()
    while True:
        request, *arguments = pipes.receive()
        for reply in getattr(runner, request)(*arguments):
            pipes.send(reply)
