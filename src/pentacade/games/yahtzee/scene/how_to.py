"""The pages of How to Play, drawn with the table's own parts."""

from collections.abc import Sequence
from functools import partial

from pentacade.games.yahtzee.scene import cells
from pentacade.games.yahtzee.scene.felt import ART, draw_die, draw_holder
from pentacade.games.yahtzee.scoring import Box, Dice, points
from pentacade.kit.canvas import DICE, Canvas
from pentacade.kit.host import Lesson
from pentacade.kit.theme import BOLD, CREAM, HEADING, INK, LANTERN, LILAC, Point, Rect

SMALL_DIE, SMALL_STEP = 0.36, 42
PHONE_TEXT = 25


def _size(canvas: Canvas, size: float) -> float:
    """Give a size of text that can still be read when a phone shrinks the picture."""
    return max(size, PHONE_TEXT) if canvas.layout.compact else size


def _small_dice(canvas: Canvas, dice: Dice, at: Point) -> None:
    for place, face in enumerate(dice):
        canvas.art(DICE[face], (at[0] + SMALL_STEP * place, at[1]), SMALL_DIE)


def _holding(canvas: Canvas) -> None:
    canvas.art(ART / "tray.svg", (1, 32))
    lying = ((5, 166, 0), (5, 166, 0), (3, 216, -10), (5, 166, 0), (2, 204, 9))
    for place, (face, y, tilt) in enumerate(lying):
        x = 92 + 94 * place
        if not tilt:
            draw_holder(canvas, (x, y), text=_size(canvas, 18))
        draw_die(canvas, face, (x, y), tilt)
        if not canvas.layout.compact:
            canvas.key_cap(str(place + 1), (x, 300), INK)


def _examples(rows: Sequence[tuple[Box, Dice]], canvas: Canvas) -> None:
    canvas.card((8, 8, 544, 384))
    pitch = 356 / len(rows)
    for number, (box, dice) in enumerate(rows):
        row = Rect(20, 19 + pitch * number, 520, pitch)
        if number % 2 == 0:
            canvas.box(row, cells.STRIPE, 12)
        if canvas.layout.compact:
            label = cells.SHORT_LABELS.get(box, box.label)
            canvas.text(label, (row.left + 12, row.centery), PHONE_TEXT, INK, BOLD)
        else:
            cells.draw_label(canvas, box, row, 190)
        canvas.box((row.left + 196, row.centery - 23, 220, 46), cells.GREEN, 12)
        _small_dice(canvas, dice, (row.left + 221, row.centery - 1))
        cell = Rect(row.right - 80, row.centery - 17, 62, 34)
        cells.draw_possible(canvas, points(dice)[box], cell, size=_size(canvas, 20))


def _extra_yahtzee(canvas: Canvas) -> None:
    canvas.glow((280, 120), 200, alpha=0.35)
    for place in range(5):
        canvas.art(DICE[3], (100 + 90 * place, 90), 0.7, angle=(-8, 6, -3, 9, -6)[place])
    words = "With 50 already in the Yahtzee box"
    canvas.text(words, (280, 180), _size(canvas, 22), LILAC, BOLD, align="centre")
    for x, number, label in (
        (130, "15", "in Threes"),
        (290, "100", "bonus"),
        (450, "115", "in all"),
    ):
        canvas.text(number, (x, 262), 56, LANTERN if x > 400 else CREAM, HEADING, align="centre")
        canvas.text(label, (x, 316), _size(canvas, 20), LILAC, align="centre")
    for x, sign in ((202, "+"), (372, "=")):
        canvas.text(sign, (x, 262), 40, LILAC, HEADING, align="centre")


UPPER_EXAMPLES = (
    (Box.ONES, (1, 1, 1, 4, 6)),
    (Box.TWOS, (2, 2, 2, 3, 5)),
    (Box.THREES, (3, 3, 3, 1, 6)),
    (Box.FOURS, (4, 4, 4, 2, 5)),
    (Box.FIVES, (5, 5, 5, 1, 3)),
    (Box.SIXES, (6, 6, 6, 2, 4)),
)
LOWER_EXAMPLES = (
    (Box.THREE_OF_A_KIND, (3, 3, 3, 4, 5)),
    (Box.FOUR_OF_A_KIND, (6, 6, 6, 6, 2)),
    (Box.FULL_HOUSE, (2, 2, 5, 5, 5)),
    (Box.SMALL_STRAIGHT, (1, 2, 3, 4, 6)),
    (Box.LARGE_STRAIGHT, (2, 3, 4, 5, 6)),
    (Box.YAHTZEE, (4, 4, 4, 4, 4)),
    (Box.CHANCE, (1, 3, 5, 6, 6)),
)

HOW_TO = (
    Lesson(
        "Roll, hold, roll again",
        "You have up to three rolls a turn. Press a die, or its number, to hold it while you "
        "roll the rest. After any roll, pick one free box to score. "
        "When all 13 boxes are full, the highest total wins.",
        _holding,
    ),
    Lesson(
        "The upper boxes",
        "Ones to Sixes each add up the dice that show that face. Reach 63 in these six boxes and "
        "you win a bonus of 35. Three of every face is just enough.",
        partial(_examples, UPPER_EXAMPLES),
    ),
    Lesson(
        "The lower boxes",
        "A full house is three of one face and two of another. Straights are four or five in a "
        "row. Three of a kind, Four of a kind and Chance add up all five dice. Each box is used "
        "once, so when nothing fits you must take a 0 somewhere.",
        partial(_examples, LOWER_EXAMPLES),
    ),
    Lesson(
        "Another Yahtzee!",
        "Once the Yahtzee box holds 50, each new five of a kind wins 100 more, and fills another "
        "box. Classic rules let it go anywhere at its usual score. Official rules send it to its "
        "upper box; if that is used, it scores any lower box in full.",
        _extra_yahtzee,
    ),
)
