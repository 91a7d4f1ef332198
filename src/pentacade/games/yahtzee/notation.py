"""Dice, boxes and positions as people type them, and moves as records spell them."""

import re
from collections import Counter
from collections.abc import Iterable

from pentacade.core.errors import UnreadableMove
from pentacade.core.words import quoted
from pentacade.games.yahtzee.scoring import BOXES, DICE, UPPER, Box, Dice

Move = str

ROLL, KEEP, SCORE = "roll", "keep", "score"
GAPS = re.compile(r"[\s,;_-]+")

BOX_BY_NAME = {
    **{box.letter.lower(): box for box in BOXES},
    **{GAPS.sub("", box.word): box for box in BOXES},
    **{f"{box.face}s": box for box in UPPER},
    "aces": Box.ONES,
    "3ofakind": Box.THREE_OF_A_KIND,
    "4ofakind": Box.FOUR_OF_A_KIND,
}


def digits(dice: Iterable[int]) -> str:
    """Write dice as `11666`."""
    return "".join(map(str, dice))


def spaced(dice: Iterable[int]) -> str:
    """Write dice as `1 1 6 6 6`."""
    return " ".join(map(str, dice))


def roll_move(dice: Iterable[int]) -> Move:
    """Spell a roll of all five dice."""
    return f"{ROLL} {digits(dice)}"


def keep_move(dice: Iterable[int]) -> Move:
    """Spell the move that keeps these dice and rolls the rest."""
    return f"{KEEP} {digits(sorted(dice))}".strip()


def score_move(box: Box) -> Move:
    """Spell the move that fills a box."""
    return f"{SCORE} {box.word}"


def dice_in(move: Move) -> Dice:
    """Give the dice of a roll or a keep that is already in its one spelling."""
    return tuple(map(int, move.partition(" ")[2]))


def box_in(move: Move) -> Box | None:
    """Give the box that a move fills, if it fills one."""
    verb, _, name = move.partition(" ")
    return find_box(name) if verb == SCORE else None


def without(dice: Dice, kept: Dice) -> Dice:
    """Take the kept dice out, and leave the others in their order."""
    rest = list(dice)
    for face in kept:
        rest.remove(face)
    return tuple(rest)


def includes(dice: Dice, kept: Dice) -> bool:
    """Say whether all the kept dice are among these."""
    return Counter(kept) <= Counter(dice)


def find_box(text: str) -> Box | None:
    """Find a box by its letter or its name, however that is spaced."""
    return BOX_BY_NAME.get(GAPS.sub("", text.lower()))


def read_box(text: str) -> Box:
    """Read a box's letter or name."""
    box = find_box(text)
    if box is None:
        fault = f"There is no box {quoted(text)}." if text else "Which box?"
        raise UnreadableMove(f"{fault} Give a letter from N to Z, or a name such as full-house.")
    return box


def read_dice(text: str) -> Dice:
    """Read any number of dice, as `666`, `6 6 6` or `6,6,6`."""
    faces = GAPS.sub("", text)
    for face in faces:
        if face not in "123456":
            raise UnreadableMove(f"A die shows 1 to 6, not {quoted(face)}.")
    return tuple(map(int, faces))


def read_five(text: str) -> Dice:
    """Read exactly five dice."""
    dice = read_dice(text)
    if len(dice) != DICE:
        raise UnreadableMove(f"Give all five dice, as in 11666, not {len(dice)}.")
    return dice


def read_positions(text: str) -> frozenset[int]:
    """Read positions from 1 to 5, as `135`, `1 3 5` or `1,3,5`, and count them from 0."""
    typed = re.sub(r"[\s,;]+", "", text)
    for position, times in Counter(typed).items():
        if position not in "12345":
            raise UnreadableMove(
                f"There is no position {quoted(position)}. The dice are numbered 1 to 5."
            )
        if times > 1:
            raise UnreadableMove(
                f"Position {position} is given twice. Name dice by their places, not their faces."
            )
    return frozenset(int(position) - 1 for position in typed)
