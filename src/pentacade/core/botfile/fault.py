"""What went wrong with a bot, in words that help its author to mend it."""

from dataclasses import dataclass
from pathlib import PurePath
from typing import Literal, TypeAlias

from pentacade.core.errors import PentacadeError

Kind: TypeAlias = Literal["load", "error", "exit", "illegal", "timeout", "crash"]


@dataclass(frozen=True)
class Fault:
    """One way in which a bot failed."""

    kind: Kind
    reason: str
    """A phrase that follows the bot's name, as in `took more than 1 s over a move`."""
    file: str
    line: int | None = None
    code: str = ""
    """The text of that line."""
    position: str = ""

    @property
    def is_stall(self) -> bool:
        """Say whether it costs real time, in waiting or in starting a new process."""
        return self.kind in ("timeout", "crash")

    @property
    def place(self) -> str:
        return PurePath(self.file).name + (f", line {self.line}" if self.line else "")

    def __str__(self) -> str:
        stop = "" if self.reason.endswith((".", "?", "!")) else "."
        position = f" Position: {self.position}" if self.position else ""
        return f"{self.place}: {self.reason}{stop}{position}"


class BotFault(PentacadeError):
    """A bot could not give a move."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault
