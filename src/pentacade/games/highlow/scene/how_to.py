"""The pages of How to Play."""

from pentacade.games.highlow import text
from pentacade.games.highlow.cards import read_card, read_cards
from pentacade.games.highlow.decks import CLASSIC
from pentacade.games.highlow.rules import View
from pentacade.games.highlow.scene.cloth import draw_card, draw_mark
from pentacade.games.highlow.scene.layout import Spot
from pentacade.games.highlow.scene.panels import draw_odds
from pentacade.games.highlow.scene.stakes import draw_question, draw_stake
from pentacade.games.highlow.scene.tracker import draw_panel
from pentacade.kit.canvas import Canvas
from pentacade.kit.faces import numbered
from pentacade.kit.host import Lesson
from pentacade.kit.theme import BOLD, CORAL, HEADING, INK, LANTERN, MINT, SLATE, Rect


def _call(canvas: Canvas) -> None:
    draw_card(canvas, read_card("5H"), Spot(95, 170))
    draw_card(canvas, None, Spot(262, 170))
    canvas.icon("next", (364, 170), 36, LANTERN)
    draw_card(canvas, read_card("QS"), Spot(466, 170))
    draw_mark(canvas, True, (530, 72), 22)
    canvas.pill("Lower?", (106, 330), CORAL, size=25)
    canvas.pill("Higher?", (244, 330), MINT, size=25)
    canvas.text("Higher: +1", (466, 330), 26, font=HEADING, align="centre")


def _order(canvas: Canvas) -> None:
    for y, cards in ((92, "AS 2H 10C KD"), (268, "7C 7D 7H 7S")):
        for place, card in enumerate(read_cards(cards)):
            draw_card(canvas, card, Spot(70 + 140 * place, y, 0.68))
            if place:
                canvas.text("<", (140 * place, y), 32, LANTERN, HEADING, align="centre")
    canvas.text("Lowest", (70, 372), 25, font=BOLD, align="centre")
    canvas.text("Highest", (490, 372), 25, font=BOLD, align="centre")


def _weights(canvas: Canvas) -> None:
    weights = CLASSIC.without(())
    for place, card in enumerate(read_cards("AS 9H 6C")):
        x, weight = 100 + 180 * place, weights[card]
        for copy in reversed(range(weight)):
            draw_card(canvas, card, Spot(x + 6 * copy - 8, 160 - 5 * copy, 0.85, 6 * copy - 3))
        canvas.pill(f"Weighs {weight}", (x, 300), size=25)
        canvas.text(f"{weight} in {sum(weights.values())}", (x, 344), 25, align="centre")


def _counting(canvas: Canvas) -> None:
    view = View(CLASSIC, tuple(read_cards("AH 2S 3D 4H 5S 2C 6D KH 4C JS")), read_card("8C"))
    # A phone shrinks the picture, and the tracker's print is as small as may be already.
    with canvas.moved(0, 0, zoom := 1.74 if canvas.layout.compact else 1):
        area = Rect(6, 4, 310, 172) if zoom > 1 else Rect(80, 14, 400, 280)
        draw_panel(canvas, view, area, tracking=True)
    draw_odds(canvas, view, (80, 360, 400, 24), 25)


def _stakes(canvas: Canvas) -> None:
    draw_question(canvas, (280, 60), 32)
    for stake, when in enumerate(("Under 67%", "67% to 80%", "Over 80%"), start=1):
        area = Rect(182 * stake - 168, 120, 168, 128)
        draw_stake(canvas, area, stake, stake == 2, 25)
        canvas.text(when, (area.centerx, 290), 26, LANTERN, BOLD, align="centre")
    canvas.text("The chances that suit each stake", (280, 336), 25, align="centre")


def _together(canvas: Canvas) -> None:
    for seat, card in enumerate(read_cards("9D 3S JH")):
        x = 100 + 180 * seat
        canvas.face(numbered(seat), (x, 78), 46)
        draw_card(canvas, card, Spot(x, 226, 0.72))
        canvas.text(f"Round {seat + 1}", (x, 342), 26, font=BOLD, align="centre")
        if seat:
            canvas.icon("next", (x - 90, 78), 36, LANTERN)


def _own_deck(canvas: Canvas) -> None:
    canvas.card((30, 60, 250, 270))
    canvas.icon("file", (66, 96), 30, SLATE)
    canvas.text("my-deck.csv", (90, 96), 25, SLATE, BOLD)
    for row, line in enumerate(("card,weight", "AS,5", "10H,2", "queen of clubs,1")):
        canvas.text(line, (54, 152 + 42 * row), 25, INK)
    canvas.icon("next", (312, 195), 36, LANTERN)
    for place, card in enumerate(read_cards("AS 10H QC")):
        draw_card(canvas, card, Spot(410 + 36 * place, 195 + 4 * place**2, 0.72, 12 * place - 10))


HOW_TO = (
    Lesson(
        "Call the card",
        "Two cards are dealt. Is the hidden one higher or lower? Say which, or press Up or Down. "
        "A right call scores 1 and adds to your streak. Both cards then leave the game, "
        "so a full deck gives 26 rounds.",
        _call,
    ),
    Lesson("There are no ties", text.ORDER, _order),
    Lesson(
        "Some cards are heavy",
        "A heavier card is more likely to be drawn. The classic deck weighs 67 in all. "
        f"{text.weights(CLASSIC)} In the fair deck, all cards weigh the same.",
        _weights,
    ),
    Lesson(
        "Count the cards",
        "A card that has gone never comes back. If many low cards have gone, higher is the better "
        "call. Ask the owl for a hint, or make it your tutor, to see the exact odds "
        "and every card so far.",
        _counting,
    ),
    Lesson(
        "Raise the stakes",
        "With stakes on, first say how sure you are. A higher stake wins more, but a wrong call "
        "then costs points, and your score can fall below 0. The review shows how often you were "
        "right at each stake.",
        _stakes,
    ),
    Lesson(
        "Play together",
        "Up to six players take rounds in turn from one deck. Everyone gets the same number, so "
        "the last few cards may stay unused. The highest score wins, and ties are shared.",
        _together,
    ),
    Lesson(
        "Bring your own deck",
        "List 2 to 52 cards in a spreadsheet, with weights from 1 to 1,000 if you like. "
        "Save it as CSV, and choose that file as the deck. Each deck has its own best score "
        "and best streak.",
        _own_deck,
    ),
)
