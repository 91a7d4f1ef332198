"""The guided first game: seven rounds, with one good call that loses."""

from pentacade.core.voices import Token, say
from pentacade.games.highlow import tokens
from pentacade.games.highlow.cards import read_card
from pentacade.games.highlow.moves import HIGHER, LOWER, Call
from pentacade.games.highlow.scene.table import HighLowScene
from pentacade.kit.table.guide import Beat, Guide
from pentacade.kit.table.saying import Said
from pentacade.kit.theme import Rect

WIDE_STAGE = Rect(860, 500, 400, 190)


def _card(name: str) -> Token:
    return tokens.card(read_card(name))


def _call(said: Said, side: Call, turned: str, dealt: str = "") -> Beat[HighLowScene]:
    then = [turned, f"deal {dealt}"] if dealt else [turned]
    return Beat(said, lambda table: table.buttons[side], then)


GUIDE = Guide(
    table=HighLowScene,
    stage=lambda table: table.plan.talk if table.app.layout.compact else WIDE_STAGE,
    options={"deck": "2D 9S KS 5H 4C 3H QH 7D 10S 6D AD JC 8C 8H"},
    opening=["deal 2D"],
    beats=(
        _call(
            say(_card("2D"), " is low. Guess that the hidden card is Higher!"), HIGHER, "9S", "KS"
        ),
        _call(say("A point! ", _card("KS"), " is the top card. Say Lower."), LOWER, "5H", "4C"),
        _call(say("Most cards beat ", _card("4C"), ". Say Higher."), HIGHER, "3H", "QH"),
        _call(
            say("Bad luck! Good guesses can lose. ", _card("QH"), " is high."), LOWER, "7D", "10S"
        ),
        _call(say("More cards are under ", _card("10S"), " than over it."), LOWER, "6D", "AD"),
        _call(say("An ace is low: ", _card("AD"), " counts as 1."), HIGHER, "JC", "8C"),
        _call(
            say("In a tie, clubs are lowest: ", _card("8H"), " beats ", _card("8C")), HIGHER, "8H"
        ),
    ),
    cheer="6 right out of 7. You win!",
    moral=say(
        "After ",
        _card("2D"),
        " say Higher. After ",
        _card("KS"),
        " say Lower. A real game has 26 rounds.",
    ),
)
