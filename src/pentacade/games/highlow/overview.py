"""The face-up card, the scores and the deck at a glance, as a table and as a picture."""

from collections.abc import Iterator

from pentacade.core.columns import columns
from pentacade.core.markup import tag
from pentacade.core.match import Match
from pentacade.core.sketch import CREAM, DUSK, INK, LANTERN, LILAC, MARGIN, PLUM, TOP, WIDTH, Sketch
from pentacade.games.highlow import text
from pentacade.games.highlow.cards import ALL_CARDS, SUIT_NAMES, Card
from pentacade.games.highlow.moves import Move
from pentacade.games.highlow.rules import State, View
from pentacade.games.highlow.suits import SUIT_PATHS

RED = "#D42E4C"
CARD_WIDTH, CARD_HEIGHT = 100, 140
SCORES, ROW = 300, 21
CELL_WIDTH, CELL_HEIGHT = (WIDTH - 2 * MARGIN + 4) / 13, 28


def lines(match: Match[State, View, Move]) -> Iterator[str]:
    """List the scores, and the card on show."""
    state = match.state
    rows = [
        (player.name, str(tally.score), str(tally.streak))
        for player, tally in zip(match.players, state.tallies, strict=True)
    ]
    yield from columns([("Player", "Score", "Streak"), *rows])
    if state.card:
        yield f"{text.round_of(state)}: higher or lower than the {state.card.name}?"


def draw(sketch: Sketch, match: Match[State, View, Move]) -> None:
    """Draw the round's two cards and the scores, above the cards that are still unseen."""
    state, second = match.state, MARGIN + CARD_WIDTH + 14
    _card(sketch, state.card or state.seen[-2], MARGIN)
    if state.card:
        back = match.game.folder / "art" / "card-back.svg"
        sketch.art(back, second + CARD_WIDTH / 2, TOP + CARD_HEIGHT / 2, CARD_HEIGHT)
    else:
        _card(sketch, state.seen[-1], second)
    sketch.text(text.round_of(state, decided=not state.card), SCORES, TOP + 8, LILAC)
    for seat, (player, tally) in enumerate(zip(match.players, state.tallies, strict=True)):
        y = TOP + 10 + ROW * (seat + 1)
        sketch.text(player.name, SCORES, y, room=200)
        sketch.text(str(tally.score), WIDTH - 110, y, anchor="end")
        sketch.text(f"streak {tally.streak}", WIDTH - MARGIN, y, LILAC, size=13, anchor="end")
    unseen = state.remaining
    for number, card in enumerate(ALL_CARDS):
        column, row = divmod(number, len(SUIT_NAMES))
        x, y = MARGIN + column * CELL_WIDTH, TOP + CARD_HEIGHT + 16 + row * CELL_HEIGHT
        fill = LANTERN if card == state.card else CREAM if card in unseen else DUSK
        sketch.box(x, y, CELL_WIDTH - 4, CELL_HEIGHT - 4, fill, radius=5)
        ink = PLUM if fill == DUSK else _ink(card)
        sketch.text(card.letter, x + 13, y + 12, ink, size=14, anchor="middle")
        _suit(sketch, card, x + 31, y + 12, ink, scale=0.5)


def _card(sketch: Sketch, card: Card, x: float) -> None:
    sketch.box(x, TOP, CARD_WIDTH, CARD_HEIGHT, CREAM, radius=10)
    sketch.text(card.letter, x + 10, TOP + 22, _ink(card), size=28)
    _suit(sketch, card, x + CARD_WIDTH / 2, TOP + CARD_HEIGHT * 0.58, _ink(card), scale=2.4)


def _suit(sketch: Sketch, card: Card, x: float, y: float, ink: str, scale: float) -> None:
    paths = [tag("path", d=path) for path in SUIT_PATHS[card.suit]]
    sketch.add(tag("g", paths, fill=ink, transform=f"translate({x:.1f} {y:.1f}) scale({scale})"), y)


def _ink(card: Card) -> str:
    return RED if card.is_red else INK
