"""What went wrong with a bot, in words that help its author to mend it."""

from dataclasses import dataclass
from pathlib import PurePath
from typing import Literal, TypeAlias

from pentacade.core.errors import PentacadeError
from pentacade.core.words import shortened

Kind: TypeAlias = Literal["load", "error", "exit", "illegal", "timeout", "crash"]

SHOWN_LENGTH = 200  # characters of a bot's own text in a message
ENDINGS = (".", "?", "!")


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
    def headline(self) -> str:
        """Say where it happened, and what."""
        place = one_line(PurePath(self.file).name) + (f", line {self.line}" if self.line else "")
        return f"{place}: {self.reason}{'' if self.reason.endswith(ENDINGS) else '.'}"

    def __str__(self) -> str:
        return self.headline + (f" Position: {self.position}" if self.position else "")


class BotFault(PentacadeError):
    """A bot could not give a move."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


def one_line(text: str) -> str:
    """Make text that a bot wrote short, and safe to show."""
    brief = shortened(text.strip(), SHOWN_LENGTH)
    return "".join(c if c.isprintable() else " " for c in brief)
