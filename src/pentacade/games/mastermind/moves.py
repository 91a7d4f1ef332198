"""The moves. `str` gives each its one spelling, which records, bots and JSON rely on."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import TypeAlias

from pentacade.games.mastermind.codes import Clue, Code, Size

ON_PAPER = "?"  # Stands for a secret that the program is not told.
WITHHELD = "*"  # Stands for a secret that a room's server knows, and this device does not.


class Verb(StrEnum):
    """The word that each kind of move starts with."""

    SECRET = "secret"
    GUESS = "guess"
    FEEDBACK = "feedback"
    CORRECT = "correct"
    REVEAL = "reveal"


@dataclass(frozen=True)
class Secret:
    """A keeper hides a code, or `ON_PAPER`, or `WITHHELD`."""

    code: Code

    def __str__(self) -> str:
        return f"{Verb.SECRET} {self.code}"


@dataclass(frozen=True)
class Guess:
    """A guesser tries a code."""

    code: Code

    def __str__(self) -> str:
        return f"{Verb.GUESS} {self.code}"


@dataclass(frozen=True)
class Reply:
    """The waiting guess gets its feedback."""

    feedback: Clue

    def __str__(self) -> str:
        return f"{Verb.FEEDBACK} {self.feedback.spelling}"


@dataclass(frozen=True)
class Correction:
    """A keeper changes the feedback of a row, counting from 1."""

    row: int
    feedback: Clue

    def __str__(self) -> str:
        return f"{Verb.CORRECT} {self.row} {self.feedback.spelling}"


@dataclass(frozen=True)
class Reveal:
    """A keeper shows a secret that was on paper, which ends the game."""

    code: Code

    def __str__(self) -> str:
        return f"{Verb.REVEAL} {self.code}"


Move: TypeAlias = Secret | Guess | Reply | Correction | Reveal

KEEP_ON_PAPER = Secret(ON_PAPER)


@cache
def all_secrets(size: Size) -> tuple[Secret, ...]:
    """List the secrets in the order of `Size.codes`."""
    return tuple(map(Secret, size.codes))


@cache
def all_guesses(size: Size) -> tuple[Guess, ...]:
    """List the guesses in the order of `Size.codes`."""
    return tuple(map(Guess, size.codes))
