"""A terminal in a room: it hears the room while a person types, and has the room's words."""

import select
import sys
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial

from rich.console import RenderableType

from pentacade import catalog
from pentacade.core.errors import PentacadeError
from pentacade.core.table_game import TableGame
from pentacade.core.words import listed, plural
from pentacade.rooms import messages
from pentacade.rooms.client import RoomClient
from pentacade.rooms.messages import Member, Phase, Reaction, RoomState
from pentacade.rooms.socket import ThreadSocket
from pentacade.terminal.talk import Quit, Terminal

MOMENT = 0.05  # seconds
WORDS = "In a room, also: who, say, leave."
HOSTS_WORDS = "As the host: start, add LEVEL, remove NAME, cover NAME (who is away), end."


class RoomTerminal(Terminal):
    """A pipe is read only at a prompt, and so only on its own turn."""

    client: RoomClient

    def __init__(self, to_stderr: bool) -> None:
        super().__init__(to_stderr)
        self.interrupt: Callable[[], None] = lambda: None
        """Called while a prompt waits. It raises if the question no longer stands."""
        self._stirred = threading.Event()
        self._state: RoomState | None = None
        self._was_connected = False
        self._words: dict[str, Callable[[], None]] = {}
        self._is_prompting = self._leaving = False

    def connect(self, url: str) -> ThreadSocket:
        return ThreadSocket(url, self._stirred)

    def hear(self) -> None:
        """Take in the room's news and print it. Raise if this device is out of the room."""
        self._stirred.clear()
        self.client.poll()
        for line in self._news():
            self.say(line, style="cyan")
        if failure := self.client.failure:
            if self._leaving:
                raise Quit
            watch = " Add --watch." if failure.cause == messages.Cause.FULL else ""
            raise PentacadeError(failure.reason + watch)

    def say(self, *things: RenderableType, style: str | None = None) -> None:
        """End the line of a prompt that is waiting, which is then shown again."""
        if self._is_prompting:
            self._is_prompting = False
            self.console.print()
        super().say(*things, style=style)

    def wait(self, until: Callable[[], object]) -> None:
        """Wait for something, taking a person's commands meanwhile."""
        self.hear()
        while not until():
            if self.is_live and _has_typed(0):
                self._obey(sys.stdin.readline())
            self._stirred.wait(MOMENT)
            self.hear()

    def leave(self) -> None:
        """Give the seat up, and quit once the server knows."""
        if not (self.client.me and self.client.connected):
            raise Quit
        self._leaving = True
        self.client.send(messages.Leave())
        self.wait(lambda: not self.client.connected)
        raise Quit

    def say_words(self) -> None:
        if self.is_live:
            self.say(f"{WORDS}\n{HOSTS_WORDS}" if self.client.is_host else WORDS, style="dim")

    # Reading

    def command_for(self, word: str) -> Callable[[], None] | None:
        return super().command_for(word) or self._words.get(" ".join(word.casefold().split()))

    def _obey(self, line: str) -> None:
        word = line.strip().lower()
        if not line or word in ("quit", "exit"):
            raise Quit
        if command := self.command_for(word):
            command()
        elif word:
            self.say("It is not your turn.")
            self.say_words()

    def _typed(self, prompt: str, masked: bool) -> str:
        if masked or not self.is_live:
            return super()._typed(prompt, masked)
        while not (self._is_prompting and _has_typed(MOMENT)):
            self.hear()
            self.interrupt()
            if not self._is_prompting:
                self.console.print(prompt, style="bold", end="", soft_wrap=True)
                self._is_prompting = True
        self._is_prompting = False
        if line := sys.stdin.readline():
            return line
        raise EOFError

    # News

    def _news(self) -> Iterator[str]:
        client, before = self.client, self._state
        if before and client.connected != self._was_connected and not client.failure:
            yield "Connected again." if client.connected else "The connection is lost. Retrying..."
        self._was_connected = client.connected
        if (state := client.state) and state is not before:
            self._state, self._words = state, self._words_for(state)
            yield from _changes(before, state) if before else ()
        for notice in client.notices():
            if isinstance(notice, messages.Notice):
                yield notice.text
            elif state and (member := state.member(notice.member)):
                yield f"{member.player.name}: {notice.reaction}"

    def _words_for(self, state: RoomState) -> dict[str, Callable[[], None]]:
        assert self.client.setup is not None
        game = catalog.find(self.client.setup.game)
        levels = game.computers.levels if isinstance(game, TableGame) else ()
        reactions = dict(enumerate(Reaction, start=1))
        sent: dict[str, messages.Command] = {
            "start": messages.Start(state.round),
            "end": messages.End(state.round),
            "give up": messages.GiveUp(state.round),
            **{f"say {number}": messages.React(said) for number, said in reactions.items()},
            **{f"add {level}": messages.AddComputer(level) for level in levels},
        }
        for member in state.seated:
            name = member.player.name.casefold()
            sent[f"remove {name}"] = messages.Remove(member.id)
            sent[f"cover {name}"] = messages.HandOver(member.id)
        told = {
            "say": "  ".join(f"say {number}: {said}" for number, said in reactions.items()),
            "add": f"Name a level: {listed(levels, 'or')}.",
            "who": who(state),
        }
        return {
            **{word: partial(self.client.send, command) for word, command in sent.items()},
            **{word: partial(self.say, text) for word, text in told.items()},
            "leave": self.leave,
        }


def who(state: RoomState) -> str:
    """List a room in a sentence."""

    def describe(member: Member) -> str:
        notes = ["host"] * (member.id == state.host) + ["away"] * member.away
        return f"{member.player}{f' ({listed(notes)})' if notes else ''}"

    watching = f" {plural(state.watchers, 'is', 'are')} watching." if state.watchers else ""
    return f"In the room: {listed(map(describe, state.seated)) or 'no players yet'}.{watching}"


def _changes(before: RoomState, now: RoomState) -> Iterator[str]:
    for member in now.seated:
        name, was = member.player.name, before.member(member.id)
        if was is None:
            yield f"{name} has joined."
        elif member.stood_in_for and not was.stood_in_for:
            yield f"A computer plays for {name}."
        elif member.away != was.away and now.phase is not Phase.OVER:
            yield f"{name} is {'away' if member.away else 'back'}."
    for member in before.seated:
        if now.member(member.id) is None:
            yield f"{member.player.name} has left."


def _has_typed(patience: float) -> bool:
    if sys.platform == "win32":
        import msvcrt

        time.sleep(patience)
        return msvcrt.kbhit()
    return bool(select.select([sys.stdin], [], [], patience)[0])
