"""A position from a real table, as `advise` is given it, and whether a game could reach it."""

import re

from pentacade.core.errors import BadMove, ImpossiblePosition
from pentacade.core.options import whole_number
from pentacade.core.words import listed, plural, quoted
from pentacade.games.yahtzee.notation import GAPS, read_box, read_five
from pentacade.games.yahtzee.rules import OFFICIAL, View
from pentacade.games.yahtzee.scoring import (
    BOXES,
    DICE,
    FACES,
    ROLLS,
    YAHTZEE_BONUS,
    Box,
    Card,
    joker_points,
    points,
)

BONUS_NAME = "yahtzeebonus"
ENTRY = re.compile(r"[\s,;]*([^=:,;]+)[=:]\s*([^\s,;]+)[\s,;]*")
SCORES_LISTED = 6  # More possible scores than this are given as a range.


def read_position(dice: str, rolls_left: int, card: str, rules: str) -> View:
    """Read a position, or raise `ImpossiblePosition` with the cause."""
    try:
        view = View(tuple(sorted(read_five(dice))), rolls_left, rules, _read_card(card))
    except BadMove as error:
        raise ImpossiblePosition(str(error)) from None
    _check_bonus(view.sheet, rules == OFFICIAL)
    if not view.sheet.free:
        raise ImpossiblePosition("Every box is used, so the game is over. Leave out a free box.")
    return view


def _read_card(text: str) -> Card:
    if rest := ENTRY.sub("", text).strip(" ,;"):
        raise ImpossiblePosition(f"Write {quoted(rest)} as a box and its score, as in ones=3.")
    card = Card()
    for name, written in ENTRY.findall(text):
        score = whole_number(written)
        if score is None:
            raise ImpossiblePosition(f"A score is a whole number, not {quoted(written)}.")
        if GAPS.sub("", name.lower()) == BONUS_NAME:
            card = Card(card.boxes, card.yahtzee_bonus + score)
            continue
        box = read_box(name.strip())
        if box not in card.free:
            raise ImpossiblePosition(f"{box.label} is given twice. Keep one.")
        _check_score(box, score)
        card = card.fill(box, score)
    return card


def _check_score(box: Box, score: int) -> None:
    possible = sorted({points(dice)[box] for dice in ROLLS})
    if score in possible:
        return
    if len(possible) > SCORES_LISTED:
        zero = "0, or " if 0 in possible else ""
        holds = f"{zero}{min(filter(None, possible))} to {possible[-1]}"
    else:
        holds = listed(possible, "or")
    raise ImpossiblePosition(f"No roll scores {score} in {box.label}. That box holds {holds}.")


def _check_bonus(card: Card, jokers: bool) -> None:
    count, rest = divmod(card.yahtzee_bonus, YAHTZEE_BONUS)
    if rest or count < 0:
        raise ImpossiblePosition(
            f"The Yahtzee bonus comes in hundreds, so it cannot be {card.yahtzee_bonus}."
        )
    if count and not card.boxes[Box.YAHTZEE]:
        raise ImpossiblePosition("A Yahtzee bonus needs 50 in the Yahtzee box. Add yahtzee=50.")
    room = sum(_could_hold_a_yahtzee(card, box, jokers) for box in BOXES if box is not Box.YAHTZEE)
    if count > room:
        boxes = plural(room, "box", "boxes")
        raise ImpossiblePosition(
            f"Each Yahtzee bonus fills another box, but this card has {boxes}"
            f" that five of a kind could have filled, not {count}."
        )


def _could_hold_a_yahtzee(card: Card, box: Box, jokers: bool) -> bool:
    rolls = [(face,) * DICE for face in FACES]
    return card.boxes[box] in {joker_points(box, d) if jokers else points(d)[box] for d in rolls}
