"""How to Play, drawn with the game's own parts."""

from pentacade.games.pig.scene.pigs import FLAG, PINK, RIVAL, Breed, Pose, pig_art
from pentacade.games.pig.scene.track import Track
from pentacade.kit.canvas import DICE, OWL_POINTING, Canvas
from pentacade.kit.faces import COLOURS
from pentacade.kit.host import Lesson
from pentacade.kit.theme import BOLD, CORAL, HEADING, INK, LANTERN, MINT, Colour, Rect

TRACK = Track(Rect(24, 340, 454, 36), goal=60, colour=PINK)


def _race(canvas: Canvas, pose: Pose, banked: int, at_risk: int = 0) -> None:
    TRACK.draw(canvas, banked, banked + at_risk)
    canvas.art(FLAG, (TRACK.area.right, TRACK.area.bottom - 126))
    feet = TRACK.x_of(banked + at_risk) - 22, TRACK.area.top
    canvas.ground_shadow(feet, 110)
    canvas.art(pig_art(Breed(), pose), feet, 0.75)


def _turn(canvas: Canvas, faces: tuple[int, ...], outcome: str, colour: Colour) -> None:
    for place, face in enumerate(faces):
        at = 76 + 104 * place, 80
        if face == 1:
            canvas.glow(at, 80, CORAL, 0.9)
        canvas.art(DICE[face], at, 0.8, angle=(-8, 6)[place % 2])
    canvas.text(outcome, (452, 80), 40, colour, HEADING, align="centre", width=200, shadow=True)


def _rolling(canvas: Canvas) -> None:
    _turn(canvas, (5, 6, 4), "15 at risk", LANTERN)
    _race(canvas, "run-1", 20, 15)


def _busting(canvas: Canvas) -> None:
    _turn(canvas, (5, 6, 1), "11 lost", CORAL)
    _race(canvas, "sad", 20)


def _holding(canvas: Canvas) -> None:
    _turn(canvas, (5, 6, 4), "15 banked", MINT)
    _race(canvas, "happy", 35)


def _winning(canvas: Canvas) -> None:
    canvas.art(OWL_POINTING, (96, 180), 1.0)
    bubble = Rect(224, 26, 320, 104)
    canvas.bubble(bubble, (200, 84))
    canvas.paragraph(
        "Early on, about 20 is a good time to hold.",
        bubble.inflate(-44, -20),
        25,
        INK,
        BOLD,
        valign="middle",
    )
    canvas.art(pig_art(RIVAL, "nervous"), (270, TRACK.area.top), 0.6)
    _race(canvas, "cheering", TRACK.goal)


def _head_starts(canvas: Canvas) -> None:
    for place, (colour, start) in enumerate(((PINK, 0), (COLOURS[4], 10), (COLOURS[3], 25))):
        track = Track(Rect(24, 100 + 126 * place, 454, 26), TRACK.goal, colour)
        track.draw(canvas, start, start)
        canvas.art(FLAG, (track.area.right, track.area.bottom - 88), 0.7)
        x, y = max(60, track.x_of(start) - 14), track.area.top
        canvas.art(pig_art(Breed(colour), "happy"), (x, y), 0.42)
        canvas.text(f"Starts on {start}", (x + 56, y - 34), 28, colour, HEADING)


HOW_TO = (
    Lesson(
        "Roll as often as you dare",
        "The pigs race to the goal, which is usually 100 points. On your turn, press Roll to throw "
        "the die. A 2 to 6 adds to your turn total, and you may roll again.",
        _rolling,
    ),
    Lesson(
        "Beware of the 1",
        "Roll a 1 and you lose the whole turn total, and your turn is over. The striped part of "
        "your track is what you could lose. Banked points are always safe.",
        _busting,
    ),
    Lesson(
        "Hold to bank your points",
        "After at least one roll, you may press Hold. Your turn total is banked for good, and "
        "the next player takes the die.",
        _holding,
    ),
    Lesson(
        "First to the flag wins",
        "As soon as your banked points and your turn total reach the goal, you win. Be bolder when "
        "you are behind. If you are not sure what to do, ask the owl for a hint.",
        _winning,
    ),
    Lesson(
        "Room for all, on fair terms",
        "Up to six pigs can race, and any of them can have a head start. After a few games, the "
        "owl can suggest one that evens out two players. With three or more, its odds are "
        "estimates.",
        _head_starts,
    ),
)
