"""Printing and asking, with the words that work at every prompt."""

import sys
import time
from collections.abc import Callable, Iterable
from getpass import getpass

from rich.console import Console, RenderableType

from pentacade.core.words import shortened
from pentacade.terminal.folding import folded
from pentacade.terminal.line_editing import can_edit_lines, edited_line
from pentacade.terminal.streams import plain_text

LONGEST_LINE = 500  # characters read at a prompt; no move or name comes near it


class Quit(Exception):
    """The player typed `quit`, or the input ended."""


class InputEnded(Quit):
    """There is nothing more to read."""


class Terminal:
    """Implements `core.dialogue.Talk`."""

    def __init__(self, to_stderr: bool = False) -> None:
        self.console = Console(stderr=to_stderr, markup=False, highlight=False, emoji=False)
        self.commands: dict[str, Callable[[], None]] = {}
        """What each word does when it is typed at a prompt."""
        self._read_ahead: list[str] = []

    @property
    def ascii_only(self) -> bool:
        return self.console.options.ascii_only

    @property
    def is_live(self) -> bool:
        """True if a person is typing, and not a pipe."""
        return sys.stdin is not None and sys.stdin.isatty()

    def say(self, *things: RenderableType, style: str | None = None) -> None:
        # The terminal folds plain lines itself, so they stay whole when piped.
        plain = not self.console.is_terminal and all(isinstance(t, str) for t in things)
        shown = (plain_text(thing) if isinstance(thing, str) else thing for thing in things)
        self.console.print(*shown, style=style, soft_wrap=plain)

    def say_lines(self, lines: Iterable[str]) -> None:
        """Print indented text, which keeps its shape when it is folded."""
        for line in folded(lines, self.console.width) if self.console.is_terminal else lines:
            self.say(line)

    def refuse(self, reason: object) -> None:
        self.say(str(reason), style="bold red")

    def ask(self, prompt: str, masked: bool = False) -> str:
        return self.ask_as_typed(prompt, masked).lower()

    def ask_as_typed(self, prompt: str, masked: bool = False) -> str:
        while True:
            line = shortened(self._read(prompt, masked).strip(), LONGEST_LINE)
            word = line.lower()
            if word in ("quit", "exit"):
                raise Quit
            if (command := self.command_for(word)) is None:
                return line
            command()

    def command_for(self, word: str) -> Callable[[], None] | None:
        return self.commands.get(word)

    def ask_aside(self, prompt: str) -> str:
        """Ask something in the middle of a command, where no other command can be taken."""
        commands, self.commands = self.commands, {}
        try:
            return self.ask(prompt)
        finally:
            self.commands = commands

    def answer_if_any(self, *answers: str) -> str | None:
        """Take a pipe's next line if it is one of some answers, or leave it for the next prompt."""
        line = self._next_line()
        if line.strip().lower() in answers:
            return line.strip().lower()
        self._read_ahead.append(line)
        return None

    def _next_line(self) -> str:
        if self._read_ahead:
            return self._read_ahead.pop()
        return sys.stdin.readline() if sys.stdin else ""

    def pause(self, seconds: float) -> None:
        """Give a person time to read. A pipe does not wait."""
        if self.is_live and self.console.is_terminal:
            time.sleep(seconds)

    def _read(self, prompt: str, masked: bool) -> str:
        try:
            return self._typed(plain_text(prompt.rstrip()) + " ", masked).lstrip("\ufeff")
        except EOFError:
            self.console.print()
            raise InputEnded from None

    def _typed(self, prompt: str, masked: bool) -> str:
        if self.is_live and not masked and can_edit_lines(self.console):
            return edited_line(self.console, prompt)
        self.console.print(prompt, style="bold", end="", soft_wrap=True)
        if self.is_live and masked:
            return getpass("")  # It goes round the line editor, and so stays out of the history.
        line = self._next_line()
        if not line:
            raise EOFError
        if not self.is_live:
            self.console.print()
        return line
