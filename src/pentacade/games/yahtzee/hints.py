"""Yahtzee's hints, in steps and in both voices."""

from collections import Counter

from pentacade.core.coach import Advice
from pentacade.core.voices import Hint, Saying, Voice, dice, say, spaced
from pentacade.core.words import capitalised, listed, plural
from pentacade.games.yahtzee.box_names import find_box
from pentacade.games.yahtzee.moves import Keep, Move, Score
from pentacade.games.yahtzee.rules import View
from pentacade.games.yahtzee.scoring import (
    DICE,
    FIXED_POINTS,
    ROLLS,
    UPPER,
    UPPER_BONUS,
    Box,
    Dice,
    chance_of,
    points,
)

FACES = range(1, 7)
LEAST_CHANCE = 0.005  # Anything less would be written as 0%.
ALIKE = 1e-9  # Chances of winning that are closer than this.
SHORT_SENTENCE = 13  # words


def hint(view: View, advice: Advice[Move], voice: Voice) -> Hint:
    """Word a hint. Its nudge goes by the position alone, and so cannot give the move away."""
    simple, best = voice == "simple", advice.best
    if not advice.options[1:]:
        reason = say("These dice may go in only one box.")
    elif advice.are_chances and not (simple and advice.loss(advice.options[-1].move) < ALIKE):
        reason = _why_to_win(view, advice, simple)
    elif isinstance(best, Score):
        reason = _why_box(view, best.box)
    else:
        assert isinstance(best, Keep)
        reason = _why_keep(best.dice, find_box(str(advice.details.get("aim", ""))), simple)
    return Hint(_nudge(view, simple), reason, _move(view, best) if simple else say(advice.reason))


def simply(view: View, advice: Advice[Move], move: Move) -> Saying:
    """Give the best move and its reason, after what a costly move would lose."""
    steps = hint(view, advice, "simple")
    lost = 0 if advice.are_chances else round(advice.loss(move))
    toll = f"Your move costs about {lost} points." * (lost > 1)
    return spaced((toll, steps.reason, steps.move))


def lucky_faces(box: Box, kept: Dice) -> Saying:
    """Count the faces of a fifth die that complete a pattern, if some do and some do not."""
    if len(kept) != DICE - 1:
        return say()
    faces = [face for face in FACES if points(tuple(sorted((*kept, face))))[box]]
    if box in UPPER or len(faces) in (0, len(FACES)):
        return say()
    verb = "makes" if len(faces) == 1 else "make"
    return say(f"{len(faces)} of the 6 faces {verb} {box.label}: ", dice(*faces), ".")


def _nudge(view: View, simple: bool) -> Saying:
    if not view.rolls_left and len(view.sheet.free) == 1:
        return say("No rolls are left. Which box is still free?")
    if not view.rolls_left:
        fit = say("Which box is best for ", dice(*view.dice), "?")
        return fit if simple else say("No rolls are left. Which box would you miss the least?")
    if simple:
        return say("What could you make from ", dice(*view.dice), "?")
    left = [plural(view.rolls_left, "roll"), plural(len(view.sheet.free), "box", "boxes")]
    return say(f"You have {listed(left)} left. What could these dice become, and at what risk?")


def _move(view: View, best: Move) -> Saying:
    if isinstance(best, Score):
        return say(f"Take {view.possible[best.box.word]} in {best.box.label}.")
    assert isinstance(best, Keep)
    if not best.dice:
        return say("Roll all five again.")
    return say("Keep ", dice(*best.dice), ". Roll the rest.")


def _why_to_win(view: View, advice: Advice[Move], simple: bool) -> Saying:
    """Name the need. The simple voice breaks a long sentence at its `so`."""
    if not simple or len(advice.why.split()) <= SHORT_SENTENCE:
        return say(capitalised(advice.why))
    standing, need = advice.why.partition(", ")[0], advice.why.rpartition(", so ")[2]
    chased = ", for now" * ("ahead" in standing and any(card.free for card in view.rivals))
    if len(need.split()) > SHORT_SENTENCE:
        need = "only a few rolls can save you."
    return say(f"{capitalised(standing)}{chased}. {capitalised(need)}")


def _why_keep(kept: Dice, aim: Box | None, simple: bool) -> Saying:
    if not kept:
        return say("None of these dice helps enough.")
    if aim is None:
        return say("Another roll is worth a try.")
    if aim in UPPER:
        more = "more " * (aim.face in kept)
        return say(f"Try to roll {more}", dice(aim.face) if simple else str(aim.face), "s.")
    chance = chance_of(aim, kept)
    if chance == 1 and aim not in FIXED_POINTS:
        return say(f"Try for a high score in {aim.label}.")
    if simple:
        example = say(f"Try for {aim.label}, like ", _example(aim, kept), ".")
        return lucky_faces(aim, kept) or example
    odds = f" The next roll makes it {chance:.0%} of the time." * (LEAST_CHANCE <= chance < 1)
    return say(f"Try for {aim.label}.{odds}")


def _example(box: Box, kept: Dice) -> Saying:
    """Picture a roll for a box that uses as many of the kept dice as any can, and is as high."""

    def likeness(roll: Dice) -> tuple[int, int]:
        shared = Counter(roll) & Counter(kept)
        return shared.total(), -abs(sum(roll) * len(kept) - sum(kept) * DICE)

    return dice(*max((roll for roll in ROLLS if points(roll)[box]), key=likeness))


def _why_box(view: View, box: Box) -> Saying:
    possibles = view.sheet.possibles(view.dice, view.jokers)
    score, richest = possibles[box], max(possibles, key=possibles.__getitem__)
    stop = "Stop rolling." * bool(view.rolls_left)
    if box in UPPER and 0 < view.sheet.upper_needed <= score:
        why = f"One box wins you the bonus of {UPPER_BONUS}!"
    elif score < possibles[richest]:
        why = f"{richest.label} gives {possibles[richest]} now, but save it for later."
    elif score:
        why = f"The most you can score now is {score}."
    else:
        why = "No box scores. Give up the one you need least."
    return spaced((stop, why))
