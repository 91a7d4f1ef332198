"""A game's side of a terminal conversation. The terminal front end runs the loop around it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, Protocol

from rich.console import RenderableType

from pentacade.core.match import Match
from pentacade.core.playthrough import Step
from pentacade.core.rules import Chance, Decision, Move, State, View


class Talk(Protocol):
    """The terminal, as a game sees it."""

    @property
    def ascii_only(self) -> bool:
        """True if symbols such as suits and shapes cannot be shown."""

    def say(self, *things: RenderableType, style: str | None = None) -> None:
        """Print. A string is plain text, never markup; use `rich.text.Text` for colour."""

    def ask(self, prompt: str, masked: bool = False) -> str:
        """Return a typed line, stripped and in lower case.

        It answers `help` and `hint` itself, and leaves by an exception on `undo` and `quit`.
        """


class Dialogue(ABC, Generic[State, View, Move]):
    """Shows one match and asks for its moves."""

    help: str
    """The rules in brief, and what can be typed."""

    def __init__(self, match: Match[State, View, Move], talk: Talk) -> None:
        self.match = match
        self.talk = talk
        self.on_cheat: Callable[[], None] = lambda: None
        """Call it before supplying an outcome that is not the person's to choose.

        Like `undo`, it leaves by an exception if the person thinks better of it.
        """

    def name(self, seat: int) -> str:
        return self.match.players[seat].name

    @abstractmethod
    def show(self) -> None:
        """Show how the game stands: at the start, on resuming and after an undo."""

    @abstractmethod
    def narrate(self, step: Step[State, Move]) -> None:
        """Tell of a step that was just made, by anyone."""

    @abstractmethod
    def ask_move(self, decision: Decision[Move]) -> Move | str:
        """Ask a person for a move. On `BadMove`, here or from the match, it is asked again."""

    def ask_outcome(self, chance: Chance[Move]) -> Move | str | None:
        """Ask a person for the outcome of their chance, or return None to leave it to the seed."""
        return None


def dialogue_for(match: Match[State, View, Move], talk: Talk) -> Dialogue[State, View, Move]:
    """Open the `DIALOGUE` of a game's `dialogue` module."""
    dialogue: Dialogue[State, View, Move] = match.game.module("dialogue").DIALOGUE(match, talk)
    return dialogue
