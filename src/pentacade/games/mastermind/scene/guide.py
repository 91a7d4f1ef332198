"""The guided first game: two guesses whose pins prove the third."""

from collections.abc import Iterator

from pentacade.core.voices import Token, say, spaced
from pentacade.games.mastermind.scene.pegs import ART
from pentacade.games.mastermind.scene.table import MastermindScene
from pentacade.games.mastermind.tokens import pegs
from pentacade.kit.table.guide import Beat, Guide
from pentacade.kit.table.saying import Said
from pentacade.kit.theme import Rect

SECRET = "rovb"
SOLID, RING = Token("solid pin", ART / "pin-solid.svg"), Token("ring", ART / "pin-ring.svg")
TWO_SOLID, TWO_RINGS = spaced([SOLID] * 2), spaced([RING] * 2)
WIDE_STAGE = Rect(852, 424, 404, 150)
STAGE_HEIGHT = 96  # In a compact layout.


def _peg(letter: str, said: Said) -> Beat[MastermindScene]:
    return Beat(said, lambda table: table.keypad.colours[letter], letter=letter)


def _guess(code: str, pins: str, *lines: Said) -> Iterator[Beat[MastermindScene]]:
    """Say a line for each peg, and the last one for Okay."""
    yield from map(_peg, code, lines)
    yield Beat(lines[-1], lambda table: table.keypad.okay, [pins])


def _stage(table: MastermindScene) -> Rect:
    """A phone's corner for the owl is too narrow, so there it stands on rows that stay empty."""
    layout, board = table.app.layout, table.places.panels[0].area
    if not layout.compact:
        return WIDE_STAGE
    width = layout.body.width if layout.upright else board.width
    return Rect(board.left + 2, board.bottom - STAGE_HEIGHT - 6, width - 6, STAGE_HEIGHT)


GUIDE = Guide(
    table=MastermindScene,
    stage=_stage,
    options={},
    opening=[f"secret {SECRET}"],
    beats=(
        *_guess(
            "royg",
            "2,0",
            say("Four pegs are hidden. Guess them! Press ", pegs("r")),
            say("Now ", pegs("o")),
            say("Now ", pegs("y")),
            say("And ", pegs("g")),
            "Press Okay to check your guess.",
        ),
        *_guess(
            "robv",
            "2,2",
            say(TWO_SOLID, " means 2 pegs are in the right place. Is ", pegs("r"), " one?"),
            say("Pins never say which. Test ", pegs("o"), " again too."),
            say("Change the others. Try ", pegs("b")),
            say("And ", pegs("v")),
            "Press Okay, and watch the pins.",
        ),
        *_guess(
            SECRET,
            "4,0",
            say("4 pins: all your colours are right! Keep ", pegs("r")),
            say("Both rows have ", TWO_SOLID, " for ", pegs("ro"), ". Keep ", pegs("o")),
            say(TWO_RINGS, " means 2 are in the wrong place. Swap them: ", pegs("v")),
            say("Then ", pegs("b")),
            "Press Okay to open the vault!",
        ),
    ),
    cheer=say(spaced([SOLID] * 4), " All in the right place. You win!"),
    moral=say(
        SOLID, " is a peg in the right place. ", RING, " is a right colour in the wrong place."
    ),
)
