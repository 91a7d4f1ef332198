"""The dice and the cards at a glance, as a table and as a picture."""

from collections.abc import Iterator

from pentacade.core.columns import columns
from pentacade.core.match import Match
from pentacade.core.sketch import CREAM, DUSK, INK, LANTERN, LILAC, MARGIN, MINT, TOP, WIDTH, Sketch
from pentacade.core.text_dice import PIPS
from pentacade.core.words import plural
from pentacade.games.yahtzee.handfuls import spaced
from pentacade.games.yahtzee.moves import Move
from pentacade.games.yahtzee.rules import State, View
from pentacade.games.yahtzee.scoring import LOWER, UPPER, Box

DIE, PIP, ROW, LABELS = 44, 8, 22, 130
WIDEST_COLUMN = 150


def lines(match: Match[State, View, Move]) -> list[str]:
    """Write the cards side by side, and the dice."""
    table = columns([["", *(player.name for player in match.players)], *_rows(match)])
    dice = match.state.dice
    return [*table, f"Dice: {spaced(dice)}, with {_rolls_left(match.state)}"] if dice else table


def draw(sketch: Sketch, match: Match[State, View, Move]) -> None:
    """Draw the dice above the cards."""
    state = match.state
    for place, face in enumerate(state.dice):
        _die(sketch, face, MARGIN + place * (DIE + 8), TOP)
    note = _rolls_left(state) if state.dice else "Every box is filled"
    sketch.text(note, MARGIN + len(state.dice) * (DIE + 9), TOP + DIE / 2, LILAC)
    width = min((WIDTH - 2 * MARGIN - LABELS) / len(state.cards), WIDEST_COLUMN)
    middles = [MARGIN + LABELS + width * (seat + 0.5) for seat in range(len(state.cards))]
    y = TOP + DIE + ROW
    for seat, (player, x) in enumerate(zip(match.players, middles, strict=True)):
        colour = LANTERN if seat == state.seat and not match.finished else CREAM
        sketch.text(player.name, x, y, colour, size=14, anchor="middle", room=width)
    for number, (label, *cells) in enumerate(_rows(match)):
        y += ROW
        if number % 2 == 0:
            sketch.box(MARGIN, y - ROW / 2, WIDTH - 2 * MARGIN, ROW, DUSK)
        sketch.text(label, MARGIN + 8, y, LILAC, size=14)
        for cell, x in zip(cells, middles, strict=True):
            sketch.text(cell, x, y, MINT if "+" in cell else CREAM, size=14, anchor="middle")


def _rolls_left(state: State) -> str:
    return f"{plural(state.rolls_left, 'roll')} left"


def _rows(match: Match[State, View, Move]) -> Iterator[list[str]]:
    """Give each row of the cards: a number where a box is used, `(+N)` where it could be."""
    state = match.state
    possible = match.view(state.seat).possible

    def row(box: Box) -> list[str]:
        cells = ["-" if card.boxes[box] is None else str(card.boxes[box]) for card in state.cards]
        if box.word in possible:
            cells[state.seat] = f"(+{possible[box.word]})"
        return [box.label, *cells]

    yield from map(row, UPPER)
    yield ["Upper bonus", *(str(card.upper_bonus) for card in state.cards)]
    yield from map(row, LOWER)
    yield ["Yahtzee bonus", *(str(card.yahtzee_bonus) for card in state.cards)]
    yield ["Total", *(str(card.total) for card in state.cards)]


def _die(sketch: Sketch, face: int, x: float, y: float) -> None:
    sketch.box(x, y, DIE, DIE, CREAM, radius=9)
    for row, pips in enumerate(PIPS[face], start=1):
        for column, pip in enumerate(pips[::2], start=1):
            if pip != " ":
                left, top = x + DIE * column / 4 - PIP / 2, y + DIE * row / 4 - PIP / 2
                sketch.box(left, top, PIP, PIP, INK)
