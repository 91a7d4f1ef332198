"""A position from a real table, as `advise` is given it, and whether a game could reach it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pentacade.core.errors import BadMove, ImpossiblePosition
from pentacade.core.options import whole_number
from pentacade.core.words import listed, plural, quoted
from pentacade.games.yahtzee.box_names import read_box, squeezed
from pentacade.games.yahtzee.reading import read_five
from pentacade.games.yahtzee.rules import OFFICIAL, View
from pentacade.games.yahtzee.scoring import (
    BOXES,
    DICE,
    FACES,
    ROLLS,
    UPPER_TARGET,
    YAHTZEE_BONUS,
    Box,
    Card,
    joker_points,
    points,
)

LONGEST_CARD = 2_000  # characters; a full one takes about 200
ENTRY = re.compile(r"([^=:,]+)[=:] ?([^ ,]+)")
BETWEEN_ENTRIES = re.compile(r"[,;|/]")
WRAPPING = re.compile(r"""[][(){}"']""")  # A bot's `view.card` can be pasted as it is printed.
SCORE_AFTER_A_SPACE = re.compile(r"(?<=[^\W\d]) (?=\d+(?: |,|$))")
YAHTZEE_BONUS_NAMES = {"yahtzeebonus", "yahtzeebonuses", "bonusyahtzee", "bonusyahtzees"}
UPPER_BONUS, UPPER_TOTAL, TOTAL = "upper bonus", "upper total", "total"
SUM_BY_NAME = {
    **dict.fromkeys(("bonus", "upperbonus", "topbonus"), UPPER_BONUS),
    **dict.fromkeys(("uppertotal", "upper", "subtotal"), UPPER_TOTAL),
    **dict.fromkeys(("total", "grandtotal"), TOTAL),
}
SCORES_LISTED = 6  # More possible scores than this are given as a range.


def read_position(dice: str, rolls_left: int, card: str, rules: str, opponent: str = "") -> View:
    """Read a position, or raise `ImpossiblePosition` with the cause."""
    try:
        view = View(tuple(sorted(read_five(dice))), rolls_left, rules, _read_card(card))
    except BadMove as error:
        raise ImpossiblePosition(str(error)) from None
    _check_bonus(view.sheet, rules == OFFICIAL)
    if not view.sheet.free:
        raise ImpossiblePosition("Every box is used, so the game is over. Leave out a free box.")
    return _against(view, opponent) if opponent.strip() else view


def _against(view: View, opponent: str) -> View:
    try:
        rival = _read_card(opponent)
        _check_bonus(rival, view.jokers)
    except (BadMove, ImpossiblePosition) as error:
        raise ImpossiblePosition(f"On the opponent's card: {error}") from None
    ours, theirs = len(view.sheet.free), len(rival.free)
    if ours - theirs not in (0, 1):
        raise ImpossiblePosition(
            f"You have {plural(ours, 'free box', 'free boxes')}, so the opponent has {ours} if they"
            f" play after you or {ours - 1} if before, not {theirs}. List every used box, 0s too."
        )
    return replace(view, opponents=(rival.total,), rivals=(rival,))


def _read_card(text: str) -> Card:
    card, sums = Card(), []
    for name, score in _read_entries(text):
        if squeezed(name) in YAHTZEE_BONUS_NAMES:
            card = Card(card.boxes, card.yahtzee_bonus + score)
        elif squeezed(name) in SUM_BY_NAME:
            sums.append((SUM_BY_NAME[squeezed(name)], score))
        else:
            box = read_box(name)
            if box not in card.free:
                raise ImpossiblePosition(f"{box.label} is given twice. Keep one.")
            _check_score(box, score)
            card = card.fill(box, score)
    for name, score in sums:
        _check_sum(card, name, score)
    return card


def _read_entries(text: str) -> Iterator[tuple[str, int]]:
    """Read each name with its score, as in `ones=3`, `ones: 3` or `ones 3`."""
    if len(text) > LONGEST_CARD:
        raise ImpossiblePosition(f"A card can be at most {LONGEST_CARD:,} characters long.")
    text = " ".join(BETWEEN_ENTRIES.sub(",", WRAPPING.sub("", text)).split())
    text = SCORE_AFTER_A_SPACE.sub("=", text)
    if rest := ENTRY.sub("", text).strip(" ,"):
        raise ImpossiblePosition(f"Write {quoted(rest)} as a box and its score, as in ones=3.")
    for name, written in ENTRY.findall(text):
        score = whole_number(written)
        if score is None:
            raise ImpossiblePosition(f"A score is a whole number, not {quoted(written)}.")
        yield name.strip(), score


def _check_sum(card: Card, name: str, stated: int) -> None:
    """Check a line that follows from the boxes, and so adds nothing to them."""
    true = {UPPER_BONUS: card.upper_bonus, UPPER_TOTAL: card.upper_total, TOTAL: card.total}[name]
    if stated == true:
        return
    fault = f"The {name} of this card is {true}, not {stated}."
    if name == UPPER_BONUS and stated >= YAHTZEE_BONUS:
        fault += " Write a Yahtzee bonus as yahtzee-bonus=100."
    elif name == UPPER_BONUS:
        fault += f" Ones to Sixes come to {card.upper_total}, and it is due at {UPPER_TARGET}."
    raise ImpossiblePosition(fault)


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
