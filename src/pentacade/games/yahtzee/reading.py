"""Moves as people type them. Whether a move is legal is for the rules to say."""

import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from pentacade.core.dice import NAMES, PICTURES, read_dice
from pentacade.core.errors import UnreadableMove
from pentacade.core.words import quoted
from pentacade.games.yahtzee.box_names import (
    PLURALS,
    find_box,
    is_a_name,
    read_box,
    split_points,
    squeezed,
)
from pentacade.games.yahtzee.moves import Keep, Move, Roll, Score
from pentacade.games.yahtzee.scoring import DICE, Box, Dice

VERB = re.compile(
    r"""(?: (?P<roll>    roll(?:s|ed)? | throws? | threw | dice )
          | (?P<reroll>  re-?roll(?:s|ed)? )
          | (?P<keep>    keep(?:s|ing)? | kept )
          | (?P<hold>    holds? | held )
          | (?P<score>   score[sd]? | takes? | took )
          | (?P<scratch> scratch(?:es|ed)? | zero | cross\ out )
        ) (?![a-z]) [\s:=]* (?P<rest>.*)""",
    re.VERBOSE | re.DOTALL,
)
ALL = re.compile(r"(all(five|5)?(dice)?|everything)(again)?")
NONE = {"none", "nothing", "nodice"}
COUNTS = {**{name: count for count, name in enumerate(NAMES, start=1)}, "both": 2, "pair": 2}
SAME_FACE = re.compile(
    rf"(?<!\w)(?:(?P<count>{'|'.join(COUNTS)}|all|\d) (?:of )?(?:the )?)?"
    rf"(?P<plural>[1-6{PICTURES}]['\u2019]?s|{'|'.join(PLURALS)})\b"
)
ARTICLE = re.compile(r"\b(?:the|a|my)\b")
POSITION_RANGE = re.compile(r"\d ?[\u2013-] ?\d")
BETWEEN_POSITIONS = re.compile(r"\band\b|[][()\s,;./+&]")


class Written(NamedTuple):
    """A move that was read, and the points that its writer claimed for it, if any."""

    move: Move
    claimed: int | None = None


def read_move(text: str, showing: Dice) -> Written:
    """Read a move in lower case. The dice on the table give a sense to `keep the 6s`."""
    found = VERB.fullmatch(text)
    if found is None:
        return _read_without_verb(text, showing)
    rest = found["rest"]
    if found["score"] or found["scratch"]:
        box, claimed = read_entry(text)
        return Written(Score(box), claimed)
    if found["hold"] and not rest:
        raise UnreadableMove("Hold which dice? Name them, as in 'keep 666', or score a box.")
    if found["keep"] or found["hold"]:
        return Written(Keep(tuple(sorted(_read_kept(rest, showing)))))
    if means_all(rest):
        return Written(Keep())
    if found["reroll"]:
        raise UnreadableMove(
            f"{quoted(text)} could name dice by their faces or by their places. "
            "Say which faces stay, as in 'keep 666'."
        )
    return Written(Roll(read_dice(rest)))


def looks_like_a_move(text: str) -> bool:
    """Tell a move in words or pictures from anything else, such as positions to reroll."""
    pictured = any(picture in text for picture in PICTURES)
    return pictured or VERB.fullmatch(text) is not None or is_a_name(split_points(text)[0])


def means_all(text: str) -> bool:
    """Say whether text stands for all five dice."""
    return ALL.fullmatch(squeezed(text)) is not None


def read_entry(text: str) -> tuple[Box, int | None]:
    """Read a box and any points claimed for it, with or without a verb: `take 18 in sixes`."""
    if (box := find_box(text.removeprefix("score"))) is not None:
        return box, None
    found = VERB.fullmatch(text)
    if found and found["scratch"]:
        return read_box(split_points(found["rest"])[0]), 0
    name, claimed = split_points(found["rest"] if found and found["score"] else text)
    return read_box(name), claimed


def read_five(text: str) -> Dice:
    """Read exactly five dice."""
    return all_five(read_dice(text))


def all_five(dice: Dice) -> Dice:
    """Return the dice if there are five."""
    if len(dice) != DICE:
        raise UnreadableMove(f"Give all five dice, as in 11666, not {len(dice)}.")
    return dice


def read_positions(text: str) -> frozenset[int]:
    """Read positions from 1 to 5, as `135`, `1 3 5`, `1,3,5` or `all`, and count them from 0."""
    if means_all(text):
        return frozenset(range(DICE))
    if dashed := POSITION_RANGE.search(text):
        raise UnreadableMove(
            f"{quoted(dashed[0])} could be two positions or a range. List each one, as in 123."
        )
    typed = BETWEEN_POSITIONS.sub("", text)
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


def _read_without_verb(text: str, showing: Dice) -> Written:
    """Read five dice where a roll is awaited, or a box alone."""
    dice: Dice = ()
    with suppress(UnreadableMove):
        dice = read_dice(text)
    if dice and len(showing) < DICE:
        return Written(Roll(dice))
    if dice:
        raise UnreadableMove(
            f"{quoted(text)} could be dice to keep, dice to reroll or a score. "
            "Say which, as in 'keep 666' or 'score sixes'."
        )
    if not is_a_name(split_points(text)[0]):
        raise UnreadableMove(
            f"{quoted(text)} is not a move. Try 'roll 11666', 'keep 666' or 'score sixes'."
        )
    box, claimed = read_entry(text)
    return Written(Score(box), claimed)


def _read_kept(text: str, showing: Dice) -> Dice:
    """Read dice one by one, or in words: `none`, `the 6s`, `two of the 6s and a 4`."""

    def in_digits(group: re.Match[str]) -> str:
        face, count = PLURALS[squeezed(group["plural"])].face, group["count"] or ""
        if count.isdigit():
            raise UnreadableMove(
                f"In {quoted(group[0])}, the {count} could be a die or a number of dice. "
                "List each die, as in 'keep 666'."
            )
        return str(face) * COUNTS.get(count, showing.count(face) or 1)

    if squeezed(text) in NONE:
        return ()
    if means_all(text):
        return showing
    return read_dice(ARTICLE.sub("", SAME_FACE.sub(in_digits, text)))
