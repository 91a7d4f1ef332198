"""Pig's moves, and the ways that people write them."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from pentacade.core import dice
from pentacade.core.errors import UnreadableMove
from pentacade.core.words import quoted


class Action(StrEnum):
    """What a player chooses."""

    ROLL = "roll"
    HOLD = "hold"


@dataclass(frozen=True, slots=True)
class Face:
    """What the die shows."""

    pips: int

    def __str__(self) -> str:
        return str(self.pips)


Move: TypeAlias = Action | Face

ROLL, HOLD = Action.ROLL, Action.HOLD
FACES = tuple(map(Face, dice.FACES))
BUST = Face(1)

ROLL_VERB = r"(?:(?:re-?)?roll(?:s|ed)?|throws?|threw|r)(?![a-z])"
HOLD_VERB = r"hold|holds|held|h|bank|banks|banked|stop|stops|stay|stand|stick|keep"
ROLLING = re.compile(rf"(?:i )?{ROLL_VERB}(?: again| the die| the dice)?|again|🎲")
HOLDING = re.compile(rf"(?:i )?(?:{HOLD_VERB})(?::? ?(?:at )?([0-9]{{1,4}})(?: points?)?)?")
ROLLS = re.compile(rf"(?:i )?{ROLL_VERB}(?: again)?:? ?(?:a )?(.+)")
ANOTHER_ROLL = re.compile(rf" {ROLL_VERB} (?:a )?")
THEN_HOLD = re.compile(rf" (?=(?:i )?(?:{HOLD_VERB})(?![a-z]))")
WORD = re.compile(rf"[(\[]?[{dice.PICTURES}][]!.)\ufe0e\ufe0f]*|\S+")
YES_OR_NO = {"y", "yes", "n", "no"}


class Said(NamedTuple):
    """An action as it was typed."""

    action: Action
    points: int | None = None
    """The number in `hold 12`, which the rules check."""


def action_in(text: str) -> Said | None:
    """Read `roll`, `r`, `roll again`, `hold`, `bank` or `hold 12`, or return None."""
    words = text.rstrip(".!")
    if ROLLING.fullmatch(words):
        return Said(ROLL)
    if found := HOLDING.fullmatch(words):
        return Said(HOLD, int(found[1]) if found[1] else None)
    return None


def read_action(text: str) -> Said:
    """Read an action, or say which there are."""
    if said := action_in(text):
        return said
    if text in YES_OR_NO:
        raise UnreadableMove(f"{quoted(text)} could mean either move. Say roll or hold.")
    raise UnreadableMove(f"{quoted(text)} is not a move. The moves are roll and hold.")


def read_face(text: str) -> Face:
    """Read `4`, `four` or `⚃`."""
    return Face(dice.read_die(text))


def read_line(line: str) -> tuple[list[Face], str]:
    """Split a record's line, such as `roll 4 5 hold`, into its faces and the words after them."""
    if action_in(line):
        return [], line
    if line.startswith(tuple(dice.PICTURES)):
        return _read_rolls(line)
    if found := ROLLS.fullmatch(line):
        return _read_rolls(found[1])
    if pips := dice.find_die(line):
        # On a score sheet, a number on its own is as often a total as a roll.
        raise UnreadableMove(f"Write a roll as 'roll {pips}'.")
    return [], line


def _read_rolls(text: str) -> tuple[list[Face], str]:
    """Read dice one by one, since `12` is more likely a total than a 1 and a 2."""
    dice_text, *hold = THEN_HOLD.split(text, maxsplit=1)
    words = WORD.findall(ANOTHER_ROLL.sub(" ", dice_text))
    faces = [read_face(word.rstrip("!") or word) for word in words]
    if BUST in (faces if hold else faces[:-1]):
        raise UnreadableMove("A 1 ends the turn. Put what follows it on a new line.")
    return faces, "".join(hold)
