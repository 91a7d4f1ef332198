"""The pages of How to Play."""

from pentacade.games.highlow import text
from pentacade.games.highlow.cards import read_card, read_cards
from pentacade.games.highlow.decks import CLASSIC
from pentacade.games.highlow.rules import View
from pentacade.games.highlow.scene.cloth import Spot, draw_card, draw_mark
from pentacade.games.highlow.scene.panels import draw_odds, draw_tracker
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Page
from pentacade.kit.theme import BOLD, CORAL, HEADING, INK, LANTERN, MINT, SLATE


def _call(canvas: Canvas) -> None:
    draw_card(canvas, read_card("5H"), Spot(95, 170))
    draw_card(canvas, None, Spot(262, 170))
    canvas.icon("next", (364, 170), 36, LANTERN)
    draw_card(canvas, read_card("QS"), Spot(466, 170))
    draw_mark(canvas, True, (530, 72), 22)
    canvas.pill("Lower?", (112, 330), CORAL, size=24)
    canvas.pill("Higher?", (244, 330), MINT, size=24)
    canvas.text("Higher: +1", (466, 330), 26, font=HEADING, align="centre")


def _order(canvas: Canvas) -> None:
    for y, cards in ((92, "AS 2H 10C KD"), (268, "7C 7D 7H 7S")):
        for place, card in enumerate(read_cards(cards)):
            draw_card(canvas, card, Spot(70 + 140 * place, y, 0.68))
            if place:
                canvas.text("<", (140 * place, y), 32, LANTERN, HEADING, align="centre")
    canvas.text("Lowest", (70, 372), 22, font=BOLD, align="centre")
    canvas.text("Highest", (490, 372), 22, font=BOLD, align="centre")


def _weights(canvas: Canvas) -> None:
    weights = CLASSIC.without(())
    for place, card in enumerate(read_cards("AS 9H 6C")):
        x, weight = 100 + 180 * place, weights[card]
        for copy in reversed(range(weight)):
            draw_card(canvas, card, Spot(x + 6 * copy - 8, 160 - 5 * copy, 0.85, 6 * copy - 3))
        canvas.pill(f"Weighs {weight}", (x, 300), size=22)
        canvas.text(f"{weight} in {sum(weights.values())}", (x, 342), 22, align="centre")


def _counting(canvas: Canvas) -> None:
    view = View(CLASSIC, tuple(read_cards("AH 2S 3D 4H 5S 2C 6D KH 4C JS")), read_card("8C"))
    draw_tracker(canvas, view, (80, 14))
    draw_odds(canvas, view, (80, 352, 400, 24))


def _own_deck(canvas: Canvas) -> None:
    canvas.card((30, 60, 250, 270))
    canvas.icon("file", (66, 96), 30, SLATE)
    canvas.text("my-deck.csv", (90, 96), 22, SLATE, BOLD)
    for row, line in enumerate(("card,weight", "AS,5", "10H,2", "queen of clubs,1")):
        canvas.text(line, (54, 152 + 42 * row), 24, INK)
    canvas.icon("next", (312, 195), 36, LANTERN)
    for place, card in enumerate(read_cards("AS 10H QC")):
        draw_card(canvas, card, Spot(410 + 36 * place, 195 + 4 * place**2, 0.72, 12 * place - 10))


HOW_TO = (
    Page(
        "Call the card",
        "Two cards are dealt. Is the hidden one higher or lower? Click, or press Up or Down. "
        "A right call scores 1 and adds to your streak. Both cards then leave the game, "
        "so a full deck gives 26 rounds.",
        _call,
    ),
    Page("There are no ties", text.ORDER, _order),
    Page(
        "Some cards are heavy",
        "A heavier card is more likely to be drawn. The classic deck weighs 67 in all. "
        f"{text.weights(CLASSIC)} In the fair deck, all cards weigh the same.",
        _weights,
    ),
    Page(
        "Count the cards",
        "A card that has gone never comes back. If many low cards have gone, higher is the better "
        "call. Ask the owl for a hint, or make it your tutor, to see the exact odds "
        "and every card so far.",
        _counting,
    ),
    Page(
        "Bring your own deck",
        "List 2 to 52 cards in a spreadsheet, with weights from 1 to 1,000 if you like. "
        "Save it as CSV and drop the file on the window. Each deck has its own best score "
        "and best streak.",
        _own_deck,
    ),
)
