"""What a player needs in order to win a race, in words that the chances bear out."""

from collections.abc import Sequence

from pentacade.core.words import listed, plural
from pentacade.games.yahtzee.rules import View
from pentacade.games.yahtzee.scoring import (
    DICE,
    FACES,
    FIXED_POINTS,
    ROLLS,
    UPPER,
    Box,
    Card,
    Dice,
    is_yahtzee,
    points,
)
from pentacade.games.yahtzee.text import NUMBERS

Hopes = Sequence[tuple[Box, Dice]]
"""The ways to end the turn that leave any chance at all."""

PATTERNS = {
    Box.FULL_HOUSE: "a full house",
    Box.SMALL_STRAIGHT: "a small straight",
    Box.LARGE_STRAIGHT: "a large straight",
    Box.YAHTZEE: "a Yahtzee",
}


def only_way(view: View, rival: Card, hopes: Hopes) -> str:
    """Name what this turn must bring, or say nothing if every roll leaves some hope."""
    musts = _musts(view, hopes)
    ending = "keeps you in the game" if rival.free else "will do"
    return f"{_standing(view, rival)}, so only {listed(musts, 'or')} {ending}." if musts else ""


def outlook(view: View, rival: Card, to_come: float) -> str:
    """Name the points that would beat a rival who adds `to_come`, as they will on average."""
    wanted, standing = round(rival.total + to_come) - view.total + 1, _standing(view, rival)
    if not any(card.free for card in view.rivals):
        return f"{standing}, so you need {plural(wanted, 'point')} to win."
    if rival.free:
        who = "who" if view.rivals[1:] else "and they"
        standing += f", {who} should add about {to_come:.0f}"
    if wanted <= 0:
        return f"{standing}, so guard your lead."
    free = len(view.sheet.free)
    boxes = "box" if free == 1 else f"{NUMBERS[free]} boxes"
    return f"{standing}, so you need about {plural(wanted, 'point')} from your last {boxes}."


def settled(chance: float) -> str:
    """Say that no move can change the chance of winning."""
    if chance in (0, 1):
        return f"you {'win' if chance else 'cannot win'} whatever you do, so play for points."
    return "every move has the same chance of winning, so play for points."


def percent(chance: float, rival: float | None = None) -> str:
    """Write a chance, finely enough to tell it from a rival's, and from never and always."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    others = {0.0, 1.0, chance if rival is None else rival} - {chance}
    for places in range(3):
        if f"{chance:.{places}%}" not in {f"{other:.{places}%}" for other in others}:
            return f"{chance:.{places}%}"
    edges = {"0.00%": "under 0.01%", "100.00%": "over 99.99%"}
    shown = f"{chance:.2%}"
    return edges.get(shown, shown)


def _standing(view: View, rival: Card) -> str:
    lead = view.total - rival.total
    gap, link = (f"{-lead} behind", "") if lead < 0 else (f"{lead} ahead", " of")
    if not lead:
        gap, link = "level", " with"
    return f"you are {gap}{link} your main rival" if view.rivals[1:] else f"you are {gap}"


def _musts(view: View, hopes: Hopes) -> list[str]:
    extra = Box.YAHTZEE not in view.sheet.free  # Five alike may then be a joker or earn a bonus.
    least: dict[Box, int] = {}
    for box, dice in hopes:
        if not (extra and is_yahtzee(dice)):
            least[box] = min(points(dice)[box], least.get(box, points(dice)[box]))
    named = {dice for dice in ROLLS if any(points(dice)[box] >= least[box] for box in least)}
    if len(named) == len(ROLLS):
        return []
    musts = [_at_least(box, score) for box, score in sorted(least.items())]
    alike = {dice for _, dice in hopes if is_yahtzee(dice)}
    if len(alike) == len(FACES) and alike - named:
        return [*musts, "five alike"]
    return musts + [f"five {dice[0]}s" for dice in sorted(alike - named)]


def _at_least(box: Box, score: int) -> str:
    if box in FIXED_POINTS:
        return PATTERNS[box]
    if box not in UPPER:
        return f"{score} or more in {box.label}"
    count = score // box.face
    if count == 1:
        return f"a {box.face}"
    return f"{NUMBERS[count]}{' or more' * (count < DICE)} {box.face}s"
