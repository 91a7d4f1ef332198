"""The outside of a bot's process: asking it for moves, and outliving whatever it does."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any, Self, TypeVar

from pentacade.botfile.fault import BotFault, Fault
from pentacade.botfile.runner import LOAD_SECONDS, BotRunner, Question, serve, too_slow
from pentacade.botfile.source import Bot
from pentacade.botfile.watchdog import POSITION, TIMEOUT
from pentacade.core.errors import BadMove
from pentacade.core.words import quoted
from pentacade.worker import Worker, WorkerEnded

Found = TypeVar("Found")

MOVE_SECONDS = 1.0
SEED_BITS = 64


class BotProcess:
    """A bot that can be called like any strategy. Use it in a `with`, which loads it.

    A bot that hangs or crashes loses its process, and gets a new one for the next question.
    """

    def __init__(self, bot: Bot | str, seconds: float = MOVE_SECONDS) -> None:
        self.bot = Bot.read(bot) if isinstance(bot, str) else bot
        self.seconds = seconds
        self._worker = Worker(serve)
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

    def load(self, seed: int = 0) -> None:
        """Run the bot's file from the top, so that it remembers nothing, or raise `BotFault`."""
        self._seed = seed
        try:
            self._worker.send(("load", self.bot, self.seconds, seed))
            fault = self._worker.receive()
        except WorkerEnded as end:
            limit = max(LOAD_SECONDS, self.seconds)
            overrun = f"took more than {limit:g} s to load"
            fault = replace(self._cause_of(end, overrun), kind="load")
        if fault:
            self._worker.stop()
            raise BotFault(fault)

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

    def ask(self, questions: Sequence[Question]) -> list[str | Fault]:
        """Ask many questions in one trip.

        If the bot stalls, the answers may stop short, and do not always show where it did.
        """
        answers: list[str | Fault] = []
        try:
            self._load_if_stopped()
            self._worker.send(("ask", questions))
            while len(answers) < len(questions):
                if any(map(is_stall, answers)):
                    self._worker.stop()
                    break
                answers += self._worker.receive()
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
        if not re.search(f"^{TIMEOUT}", report, re.MULTILINE):
            return self.bot.fault("crash", "crashed its process", line)
        position = re.search(f"^{POSITION}(.*)", report, re.MULTILINE)
        fault = self.bot.fault("timeout", overrun, line)
        return replace(fault, position=position[1] if position else "")


def is_stall(answer: str | Fault) -> bool:
    """Say whether an answer cost real time, in waiting or in starting a new process."""
    return isinstance(answer, Fault) and answer.kind in ("timeout", "crash")


def illegal(bot: Bot, answer: str, refusal: BadMove) -> Fault:
    """Describe an answer that the rules refused."""
    return bot.fault("illegal", f"returned {quoted(answer)}, which is not allowed. {refusal}")
