"""The outside of a bot's process: asking it for moves, and outliving whatever it does."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, ClassVar, Protocol, Self, TypeVar

from pentacade.botfile.belongings import unpack
from pentacade.botfile.fault import BotFault, Fault
from pentacade.botfile.memory import TOO_BIG
from pentacade.botfile.runner import BotRunner, Question, serve, too_slow, too_slow_to_load
from pentacade.botfile.source import Bot
from pentacade.botfile.watchdog import MEMORY, POSITION, TIMEOUT
from pentacade.core.errors import BadMove
from pentacade.core.words import quoted
from pentacade.worker import Worker, WorkerEnded

Found = TypeVar("Found")

MOVE_SECONDS = 1.0
SEED_BITS = 64


class Questions(Protocol):
    """A list of questions, or something smaller to send that unfolds into them."""

    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Question]: ...


class Channel(Protocol):
    """The way to a `BotRunner`. `Worker` explains each part."""

    @property
    def is_running(self) -> bool: ...
    def send(self, message: object) -> None: ...
    def receive(self) -> Any: ...
    def stop(self) -> None: ...
    def close(self) -> None: ...


class BotProcess:
    """A bot that can be called like any strategy. Use it in a `with`, which loads it.

    A bot that hangs or crashes loses its process, and gets a new one for the next question.
    The files that it carries are copied into a temporary folder, inside `scratch` if that is given.
    """

    open_channel: ClassVar[Callable[[], Channel]] = partial(Worker, serve)
    """`inline.keep_bots_here` replaces it where there are no processes."""
    usual_seconds: ClassVar[float] = MOVE_SECONDS

    def __init__(
        self, bot: Bot | str, seconds: float | None = None, scratch: str | None = None
    ) -> None:
        self.bot = Bot.read(bot) if isinstance(bot, str) else bot
        self.seconds = seconds or self.usual_seconds
        self._worker = BotProcess.open_channel()
        self._scratch = scratch
        self._copy: TemporaryDirectory[str] | None = None
        self._seed = 0
        self._last: tuple[Question, str]

    def __enter__(self) -> Self:
        self.load()
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """End the process for good. Another thread may do this while the bot is thinking."""
        self._worker.close()
        if self._copy:
            self._copy.cleanup()

    def load(self, seed: int = 0) -> None:
        """Run the bot's file from the top, so that it remembers nothing, or raise `BotFault`."""
        self._seed = seed
        try:
            self._worker.send(("load", self._unpacked(), self.seconds, seed))
            fault = self._worker.receive()
        except WorkerEnded as end:
            fault = replace(self._cause_of(end, too_slow_to_load(self.seconds)), kind="load")
        if fault:
            self._worker.stop()
            raise BotFault(fault)

    def _unpacked(self) -> Bot:
        if not self.bot.place:
            return self.bot
        if self._copy is None:
            self._copy = TemporaryDirectory(dir=self._scratch, ignore_cleanup_errors=True)
            try:
                unpack(self.bot.carried, Path(self._copy.name))
            except OSError as error:
                reason = f"its files could not be copied: {error.strerror}"
                raise BotFault(self.bot.fault("load", reason)) from None
        file = Path(self._copy.name, self.bot.place)
        folders = str(file.parent), self._copy.name
        return replace(self.bot, carried=(), place=str(file), folders=folders)

    def __call__(self, view: object, moves: Sequence[str], rng: Random) -> str:
        """Return the bot's answer, which may not be legal, or raise `BotFault`."""
        question = (view, moves, rng.getrandbits(SEED_BITS))
        [answer] = self.ask([question])
        if isinstance(answer, Fault):
            raise BotFault(self.traced(answer, question))
        self._last = question, answer
        return answer

    def blame(self, refusal: BadMove) -> BotFault:
        """Turn the rules' refusal of the last answer into a fault that gives the line."""
        question, answer = self._last
        return BotFault(self.traced(illegal(self.bot, answer, refusal), question))

    def ask(self, questions: Questions, steady: bool = False) -> list[str | Fault]:
        """Ask many questions in one trip.

        If the bot stalls, the answers may stop short, and do not always show where it did.
        With `steady`, an answer for which it drew a random number is `TOSSED`.
        """
        answers: list[str | Fault] = []
        try:
            self._load_if_stopped()
            self._worker.send(("ask", questions, steady))
            while len(answers) < len(questions):
                answers += (part := self._worker.receive())
                if has_stall(part):
                    self._worker.stop()
                    break
        except BotFault as error:
            answers.append(replace(error.fault, kind="crash"))
        except WorkerEnded as end:
            fault = self._cause_of(end, too_slow(self.seconds))
            if len(answers) == len(questions) - 1:
                answers.append(fault)
        return answers

    def traced(self, fault: Fault, question: Question) -> Fault:
        """Find the line of a bad answer. Watching is slow, so it is done by asking again."""
        if fault.kind != "illegal":
            return fault
        try:
            line = self._request("trace", question)
        except BotFault:
            return fault
        return self.bot.fault(fault.kind, fault.reason, line)

    def run_inside(self, task: Callable[[BotRunner], Found]) -> Found:
        """Run a task beside the bot, where a question needs no trip, or raise `BotFault`."""
        found: Found = self._request("run_inside", task)
        return found

    def printed(self) -> list[str]:
        """Return the first lines that the bot has printed."""
        try:
            return list(self._request("printed"))
        except BotFault:
            return []

    def _load_if_stopped(self) -> None:
        if not self._worker.is_running:
            self.load(self._seed)

    def _request(self, *request: object) -> Any:
        try:
            self._load_if_stopped()
            self._worker.send(request)
            return self._worker.receive()
        except WorkerEnded as end:
            raise BotFault(self._cause_of(end, too_slow(self.seconds))) from None

    def _cause_of(self, end: WorkerEnded, overrun: str) -> Fault:
        """Read why the process ended, and where, from what its watchdog wrote."""
        report = str(end)
        file = self.bot.file.encode("ascii", "backslashreplace").decode()
        found = re.search(rf'File "{re.escape(file)}", line (\d+)', report)
        line = int(found[1]) if found else None
        if re.search(f"^{MEMORY}", report, re.MULTILINE):
            return self.bot.fault("crash", TOO_BIG, line)
        if not re.search(f"^{TIMEOUT}", report, re.MULTILINE):
            return self.bot.fault("crash", "crashed its process", line)
        position = re.search(f"^{POSITION}(.*)", report, re.MULTILINE)
        fault = self.bot.fault("timeout", overrun, line)
        return replace(fault, position=position[1] if position else "")


def is_stall(answer: str | Fault) -> bool:
    """Say whether an answer cost real time, in waiting or in starting a new process."""
    return isinstance(answer, Fault) and answer.kind in ("timeout", "crash")


def has_stall(answers: Sequence[str | Fault]) -> bool:
    """Say whether any of many answers is a stall."""
    return Fault in set(map(type, answers)) and any(map(is_stall, answers))


def illegal(bot: Bot, answer: str, refusal: BadMove) -> Fault:
    """Describe an answer that the rules refused."""
    return bot.fault("illegal", f"returned {quoted(answer)}, which is not allowed. {refusal}")
