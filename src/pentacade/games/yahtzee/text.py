"""What the game says, in the window and in the terminal alike."""

from dataclasses import dataclass

from pentacade.core.playthrough import Step
from pentacade.games.yahtzee.handfuls import spaced
from pentacade.games.yahtzee.moves import Move, Score
from pentacade.games.yahtzee.rules import State, View
from pentacade.games.yahtzee.scoring import (
    DICE,
    UPPER,
    UPPER_BONUS,
    UPPER_TARGET,
    YAHTZEE_BONUS,
    Box,
    Card,
    Dice,
    is_yahtzee,
    points,
)

NUMBERS = ("no", "one", "two", "three", "four", "five")
TOO_CLOSE = 0.05  # Points between two moves that are not worth a word.
CHEAT = "cheat"
CHEAT_ON = "Cheat mode is on: you choose the dice. This game stays off the high scores."
CHEAT_OFF = "Cheat mode is off: the dice roll freely again."


@dataclass(frozen=True)
class Entry:
    """What filling a box came to."""

    box: Box
    points: int
    upper_bonus: int
    yahtzee_bonus: int


def entry(step: Step[State, Move]) -> Entry | None:
    """Sum up a step that filled a box."""
    if not isinstance(step.move, Score):
        return None
    box, old, new = step.move.box, step.before.card, step.after.cards[step.seat]
    upper_bonus = new.upper_bonus - old.upper_bonus
    return Entry(box, new.boxes[box] or 0, upper_bonus, new.yahtzee_bonus - old.yahtzee_bonus)


def handful(kept: Dice, dice: Dice) -> str:
    """Name some of the dice: `the three 6s`, `one of the 2s`, `a 4 and a 5` or `2 3 4 5`."""
    face, count = kept[0], len(kept)
    if kept.count(face) < count:
        return f"a {face} and a {kept[1]}" if count == 2 else spaced(kept)
    if count < dice.count(face):
        return f"{NUMBERS[count]} of the {face}s"
    return f"the {NUMBERS[count]} {face}s" if count > 1 else f"the {face}"


def phrase(view: View, move: Move, doing: bool = False) -> str:
    """Put a move in words: `keep the three 6s`, or with `doing`, `keeping the three 6s`."""
    ending = "ing" if doing else ""
    if isinstance(move, Score):
        return f"{'taking' if doing else 'take'} {view.possible[move.box.word]} in {move.box.label}"
    kept = move.dice
    return f"keep{ending} {handful(kept, view.dice)}" if kept else f"roll{ending} all five again"


def rolled(name: str, dice: Dice) -> str:
    """Tell what a player rolled."""
    return f"{name} rolls {spaced(dice)}."


def narration(name: str, step: Step[State, Move]) -> str:
    """Tell of a step in a sentence."""
    dice = step.after.dice
    if made := entry(step):
        return f"{name} {'scores' if made.points else 'takes'} {made.points} in {made.box.label}."
    if len(dice) == DICE:
        return rolled(name, dice)
    if not dice:
        return f"{name} rolls all five again."
    return f"{name} keeps {handful(dice, step.before.dice)}."


def bonuses(made: Entry) -> list[str]:
    """Cheer each bonus that came with a box."""
    cheers = {
        f"Yahtzee bonus! That is {YAHTZEE_BONUS} extra points.": made.yahtzee_bonus,
        f"Upper bonus! Reaching {UPPER_TARGET} wins {UPPER_BONUS} extra points.": made.upper_bonus,
    }
    return [cheer for cheer, earned in cheers.items() if earned]


def cheer(card: Card, dice: Dice) -> str:
    """Name a fine roll that the card has room for, or say nothing."""
    if bonus := card.bonus_for(dice):
        return f"Another Yahtzee, worth {bonus} extra!"
    if is_yahtzee(dice):
        return "Yahtzee!"
    fine = (Box.LARGE_STRAIGHT, Box.FULL_HOUSE, Box.FOUR_OF_A_KIND, Box.SMALL_STRAIGHT)
    return next((f"{box.label}!" for box in fine if box in card.free and points(dice)[box]), "")


def joker_rule(card: Card, dice: Dice, jokers: bool) -> str:
    """Explain where an extra Yahtzee may go under official rules, or say nothing."""
    if not (jokers and is_yahtzee(dice)) or Box.YAHTZEE in card.free:
        return ""
    allowed, matching = card.possibles(dice, jokers), UPPER[dice[0] - 1]
    if matching in allowed:
        return f"An extra Yahtzee must go in {matching.label}."
    if any(allowed.values()):
        return "It is a joker: any free lower box scores in full."
    return "No lower box is free, so an upper box takes a 0."
