"""The owl's bubble, and the words for it that the terminal has no use for."""

from collections import Counter
from typing import NamedTuple

from pentacade.core.coach import Advice
from pentacade.core.voices import dice, say, spaced
from pentacade.core.words import capitalised
from pentacade.games.yahtzee import text
from pentacade.games.yahtzee.hints import LEAST_CHANCE, lucky_faces
from pentacade.games.yahtzee.moves import Keep, Move, Score
from pentacade.games.yahtzee.rules import State, View
from pentacade.games.yahtzee.scoring import UPPER, Box, Dice, chance_of, is_yahtzee
from pentacade.games.yahtzee.text import TOO_CLOSE
from pentacade.games.yahtzee.tray import Tray
from pentacade.kit.canvas import Canvas
from pentacade.kit.table.bubble import Words, draw_bubble
from pentacade.kit.table.owl import Owl
from pentacade.kit.table.saying import Said, draw_saying, saying_height
from pentacade.kit.theme import BOLD, INK, PLUM, SLATE, Rect

PADDING = (18, 12)
CLOSE_CHANCE = 0.0005  # A smaller loss would be written as 0.0%.
AIM = "Best for your score, not your chance to win"
AIM_TO_WIN = "Best for your chance to win"
AIM_ESTIMATED = "An estimate of what best wins"


class Speech(NamedTuple):
    """A line in bold, and a quieter one under it."""

    first: Said
    second: Said = ""
    needed: bool = False
    """Whether it is worth taking room from the dice, on a screen that has none to spare."""

    def __str__(self) -> str:
        return " ".join(f"{self.first} {self.second}".split())


CHOOSE = Speech("Choose your dice.", "Press a die to turn it, or type the faces.", needed=True)


def draw_speech(canvas: Canvas, speech: Speech, area: Rect) -> None:
    """Draw a bubble just tall enough for its words."""
    room = area.inflate(-2 * PADDING[0], -2 * PADDING[1])
    share = 0.6 if speech.second else 1
    first = min(saying_height(canvas, speech.first, room.width, 20, BOLD), room.height * share)
    second = saying_height(canvas, speech.second, room.width, 18) if speech.second else 0
    second = min(second, room.height - first)
    words = Rect(room.left, room.centery - (first + second) / 2, room.width, first + second)
    bubble = words.inflate(2 * PADDING[0], max(2 * PADDING[1], 72 - words.height))
    canvas.bubble(bubble, (area.left - 20, area.centery - 2))
    draw_saying(canvas, speech.first, (*words.topleft, words.width, first), 20, INK, BOLD)
    draw_saying(
        canvas, speech.second, (words.left, words.top + first, words.width, second), 18, SLATE
    )


def draw_small_speech(canvas: Canvas, speech: Speech, area: Rect, small_print: str) -> None:
    """Draw a bubble at the foot of an area. Short of room, its two parts run together."""
    both = Words(speech.first, 16, INK, BOLD), Words(speech.second, colour=SLATE)
    labelled = *both, Words(small_print, colour=PLUM, font=BOLD)
    draw_bubble(canvas, area, [labelled, both, [Words(spaced(speech[:2]))]])


def sure_of_zero(box: Box) -> Speech:
    """Ask before a box is given up."""
    return Speech(f"Take a 0 in {box.label}?", "Pick it again to be sure, or pick another box.")


def opening(name: str, state: State, person: bool) -> Speech:
    """Greet a player whose turn has not begun."""
    if not state.card.free:
        return Speech("Every box is filled.")
    if not person:
        return Speech(f"It is {name}'s turn.")
    return Speech(f"Your turn, {name}!", "You have three rolls to fill one box.")


def onlooking(name: str, state: State) -> Speech:
    """Tell of a roll that nobody here has to play."""
    return Speech(text.rolled(name, state.dice), text.cheer(state.card, state.dice))


def after_roll(view: View) -> Speech:
    """Tell a person what they have, and what they can do with it."""
    cheer = text.cheer(view.sheet, view.dice)
    rule = text.joker_rule(view.sheet, view.dice, view.jokers)
    if is_yahtzee(view.dice):
        return Speech(cheer, rule or "Pick a box for it.", needed=bool(rule))
    if not view.rolls_left:
        return Speech(
            f"{cheer} Now pick a box.".strip(), "Each free one shows what it would score."
        )
    if cheer:
        return Speech(cheer, "Score it now, or hold some dice and roll on.")
    return Speech("Choose the dice to hold.", "Then roll the rest, or score a box now.")


def aim_of(owl: Owl[Move]) -> str:
    """Say what the advice that is on show aims for. The simple voice has no small print."""
    if owl.advice is None or owl.simple:
        return ""
    if not owl.advice.exact:
        return AIM_ESTIMATED
    return AIM_TO_WIN if owl.advice.are_chances else AIM


def hint(owl: Owl[Move], tray: Tray) -> Speech:
    """Give a hint's step. The full voice's last has the move as a heading over its reason."""
    if owl.revealed and owl.advice and not owl.simple:
        why = owl.advice.figures or owl.advice.why
        return Speech(f"{owl.advice.action}.", capitalised(why))
    if owl.revealed and owl.advice and isinstance(best := owl.advice.best, Keep):
        unwanted = sorted((Counter(tray.kept) - Counter(best.dice)).elements())
        if unwanted:  # They are still held, and a press on Roll would keep them.
            return Speech(say("Let go of ", dice(*unwanted), ". ", owl.saying))
    return Speech(owl.saying)


def live_counts(view: View, advice: Advice[Move], tray: Tray, box: Box | None) -> Speech:
    """Judge the box pointed at, or else the dice that are held, in the simple voice."""
    move: Move = tray.move if box is None else Score(box)
    if all(rated.move != move for rated in advice.options) or (box is None and not tray.held):
        return after_roll(view)
    good = advice.loss(move) < (CLOSE_CHANCE if advice.are_chances else TOO_CLOSE)
    verdict = "is good!" if good else "is not the best."
    if not advice.exact:
        verdict = "looks good!" if good else "may not be the best."
    first = f"{'This hold' if box is None else box.label} {verdict}"
    counts = (lucky_faces(free, tray.kept) for free in reversed(view.sheet.free) if box is None)
    return Speech(first, next(filter(None, counts), ""))


def live_odds(view: View, advice: Advice[Move], tray: Tray, box: Box | None) -> Speech:
    """Give the tutor's figures for the box pointed at, or else for the dice that are held."""
    move: Move = tray.move if box is None else Score(box)
    values = {rated.move: rated.value for rated in advice.options}
    if move not in values or (box is None and not tray.held):
        # Nothing has been chosen yet, so there is nothing to find fault with.
        best = f"With best play, expect {_outlook(advice, advice.options[0].value)}."
        rule = text.joker_rule(view.sheet, view.dice, view.jokers)
        return Speech(after_roll(view).first, f"{rule} {best}".strip())
    loss = advice.loss(move)
    verdict = f"gives away {loss:.1f} points" if loss >= TOO_CLOSE else "is as good as it gets"
    if advice.are_chances:
        verdict = f"gives away {loss:.1%}" if loss >= CLOSE_CHANCE else "is as good as it gets"
    first = f"{'This hold' if box is None else box.label} {verdict}."
    odds = _next_roll(view, tray.kept) if box is None else ""
    return Speech(first, f"Expect {_outlook(advice, values[move])}.\n{odds}".strip())


def _outlook(advice: Advice[Move], value: float) -> str:
    if not advice.are_chances:
        return f"about {value:.0f} by the end"
    return f"to win {value if value in (0, 1) else min(max(value, 0.001), 0.999):.1%} of the time"


def _next_roll(view: View, kept: Dice) -> str:
    """List the likeliest patterns that the next roll could complete."""
    patterns = [box for box in view.sheet.free if box not in UPPER and box is not Box.CHANCE]
    chances = {box: chance_of(box, kept) for box in patterns}
    open_ones = [box for box in patterns if LEAST_CHANCE <= chances[box] < 1]
    likely = sorted(open_ones, key=lambda box: -chances[box])[:2]
    odds = ",\n".join(f"{box.label} {chances[box]:.0%}" for box in likely)
    return f"Next roll: {odds}." if odds else ""
