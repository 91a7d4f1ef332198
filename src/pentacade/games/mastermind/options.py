"""What can be chosen before a game: the mode, the size, and two ways to make it fairer."""

from pentacade.core.options import YES, Choice, Flag, Options, Whole
from pentacade.games.mastermind.codes import Size
from pentacade.games.mastermind.rules import Mode

MODES = {
    Mode.SOLO.value: "Crack the computer's code in ten guesses.",
    Mode.NOTEPAD.value: "One keeps a secret on paper, and the other guesses.",
    Mode.REVERSE.value: "You keep the secret, and the computer guesses.",
    Mode.DUEL.value: "Two secrets. The first to crack the other's wins.",
}
EQUAL_TURNS = Flag(
    "equal-turns",
    "In a duel, the second player gets as many guesses as the first, and can tie.",
    quiet=True,
)
JUNIOR = Flag(
    "junior",
    "In solo, mark each peg where it stands: right place, wrong place or not there.",
    quiet=True,
)
ONLY_IN = {EQUAL_TURNS.name: Mode.DUEL, JUNIOR.name: Mode.SOLO}
OPTIONS = (
    Choice("mode", "Who keeps a secret and who guesses.", default="solo", choices=MODES),
    Whole("pegs", "How many pegs a code has.", default="4", least=3, most=5),
    Whole("colours", "How many colours there are.", default="6", least=4, most=8),
    Flag("repeats", "Let a colour appear more than once in a code."),
    EQUAL_TURNS,
    JUNIOR,
)


def size_of(options: Options) -> Size:
    """Return the size of the game that settled options describe."""
    repeats, junior = options["repeats"] == YES, JUNIOR.value_in(options) == YES
    return Size(int(options["pegs"]), int(options["colours"]), repeats, junior)


def has_equal_turns(options: Options) -> bool:
    """Say whether settled options owe a duel's second player a last guess."""
    return EQUAL_TURNS.value_in(options) == YES
