"""Every reader, at one size and at ten times that, in a process with capped memory and time."""

import base64
import json
import signal
import sys
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from benchmarks.figure import Figure, cost_of, cpu_seconds
from pentacade import catalog
from pentacade.botfile.source import Bot
from pentacade.career.codes import read_code
from pentacade.core.errors import PentacadeError
from pentacade.games.highlow.cards import ALL_CARDS
from pentacade.games.highlow.deckfile import load_deck
from pentacade.games.ninja.stages import load_stage, stage_of
from pentacade.kit.preferences import Preferences

MEMORY_CAP = 500_000_000  # bytes
TIME_CAP = 60  # seconds, for all the repeats of one case
REPEATS = 3
NOISE = 0.001  # seconds; shorter times count as this long in a ratio


class Case(NamedTuple):
    """A reader, and the input that it gets at a scale of 1 or 10."""

    name: str
    read: Callable[[Path], object]
    text: Callable[[int], str]
    refusal: str = ""
    """Words of the refusal that the larger input must get, if it must get one."""


def replay(path: Path) -> object:
    """Read a record and check its events."""
    stage_of.cache_clear()
    record = catalog.load_record(path)
    return catalog.game_of(record).replay(record)


def stage(scale: int) -> str:
    """Write a stage of 400 columns and 99 wide gusts for each unit of scale."""
    width, gust = 400 * scale, '{ kind = "gust", column = 1, row = 1, width = %d },\n'
    rows = [*["." * width] * 21, "S".ljust(width - 1, ".") + "B", "#" * width]
    grid, gusts = "\n".join(rows), "".join(gust % (n % 200 + 1) for n in range(99 * scale))
    return f"format = 1\nname = 'Long'\npar = 60\ngrid = '''\n{grid}\n'''\nobjects = [\n{gusts}]\n"


def dotted(scale: int) -> str:
    """Write a key of a thousand parts for each unit of scale."""
    return ".".join("a" * 1000 * scale) + " = 1"


def packed(source: str) -> str:
    """Put a stage inside a record."""
    word = base64.b32encode(zlib.compress(source.encode())).decode().rstrip("=")
    return f"Game: ninja\nStage: packed-{word}\n"


def deck(scale: int) -> str:
    """Write a full deck with 180 characters of notes a card for each unit of scale."""
    return "card,note\n" + "".join(f"{card},{'ab ' * 60 * scale}\n" for card in ALL_CARDS)


def as_text(read: Callable[[str], object]) -> Callable[[Path], object]:
    """Give a file's text to a reader of text."""
    return lambda path: read(path.read_text(encoding="utf-8"))


PIG = "Game: pig\nPlayer: Ada\nPlayer: Ben\n"
TYPED = "1. Ada: Roll: 1 # oh\n2) Ben: roll 1\n"
NOTEPAD = "Game: mastermind\nMode: notepad\n"
ACCENTS = "\u0301\u0316"  # Unicode puts these in order, in time by the square of their number.

CASES = (
    Case("Pig, 2,000 lines", replay, lambda n: PIG + "roll 1\n" * 2000 * n),
    Case("Pig with numbers and names, 2,000 lines", replay, lambda n: PIG + TYPED * 1000 * n),
    Case("A notepad, 200 rows", replay, lambda n: NOTEPAD + "guess royg 1 1\n" * 200 * n),
    Case("A run, 1 minute", replay, lambda n: "Game: ninja\n" + "9 jump\n9\n" * 200 * n),
    Case("A `Player` line, 20 kB", replay, lambda n: "Game: pig\nPlayer: " + "(bot:" * 4000 * n),
    Case("A name of accents, 20 kB", replay, lambda n: "Game: pig\nPlayer: " + ACCENTS * 5000 * n),
    Case("Old Mac line ends, 100 kB", replay, lambda n: PIG + "\r" * 100_000 * n),
    Case("A move, 100 kB", replay, lambda n: PIG + "1. " * 33_000 * n, "at most 1,000"),
    Case("An option, 1 kB", replay, lambda n: f"{PIG}Goal: {'1' * 1001 * n}", "at most 10,000"),
    Case(
        "A deck in a record, 1 kB",
        replay,
        lambda n: "Game: highlow\nDeck: AS" + " " * 999 * n + "KH",
    ),
    Case("A record, 500 kB", replay, lambda n: PIG + "#" * 500_000 * n, "too large"),
    Case("A deck, 10 kB", load_deck, deck),
    Case(
        "A deck with a gap, 9 kB",
        load_deck,
        lambda n: f"card weight\nAS\nK{' ' * 9000 * n}H",
        "100",
    ),
    Case("A stage, 400 columns", load_stage, stage),
    Case("The same inside a record", replay, lambda n: packed(stage(n))),
    Case(
        "The same with a last faulty object",
        load_stage,
        lambda n: stage(n)[:-2] + "{kind=1}]",
        "kind",
    ),
    Case("A key, 1,000 parts", load_stage, dotted, "dotted parts"),
    Case("The same inside a record", replay, lambda n: packed(dotted(n)), "dotted parts"),
    Case("A stage, 2,000 brackets deep", load_stage, lambda n: "a = " + "[" * 2000 * n, "nested"),
    Case("A packed stage, 1 MB", replay, lambda n: packed("#" * 1_000_000 * n), "too large"),
    Case("A game code, 100 characters", as_text(read_code), lambda n: "PIG0" * 25 * n, "at most"),
    Case(
        "Settings, 100 kB", as_text(Preferences.from_text), lambda n: json.dumps([0] * 33_000 * n)
    ),
    Case("Settings, 2,000 brackets deep", as_text(Preferences.from_text), lambda n: "[" * 2000 * n),
    Case(
        "A bot's file, 100 kB", lambda path: Bot.read(str(path)), lambda n: "x = 1\n" * 16_000 * n
    ),
)


def time_case(case: Case) -> list[float]:
    """Time a case at both scales, and check that it ended as it should."""
    refusal = ""

    def read(path: Path) -> None:
        nonlocal refusal
        try:
            case.read(path)
        except PentacadeError as error:
            refusal = str(error)

    times = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input.py")
        for scale in (1, 10):
            path.write_bytes(case.text(scale).encode())
            times.append(min(cpu_seconds(read, path) for _ in range(REPEATS)))
    if case.refusal not in refusal or (refusal and not case.refusal):
        sys.exit(f"{case.name}: {refusal or 'not refused'}")
    return times


def measure() -> list[Figure]:
    """Run each case in a process of its own."""
    figures, slowest, peak = [], 0.0, 0.0
    for number, case in enumerate(CASES):
        cost = cost_of([sys.executable, "-m", "benchmarks.readers", str(number)])
        small, large = json.loads(cost.output)
        outcome = "refused" if case.refusal else "read"
        name = f"{case.name}: {1000 * small:.1f} ms; ×10 {outcome} in {1000 * large:.1f} ms"
        figures.append(Figure(name, max(large, NOISE) / max(small, NOISE), "×", at_most=20))
        slowest, peak = max(slowest, large), max(peak, cost.peak_megabytes)
    return [
        *figures,
        Figure("Slowest of them", slowest, "CPU-s", at_most=5),
        Figure("Largest process", peak, "MB", at_most=150),
    ]


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
        signal.alarm(TIME_CAP)  # A cap on CPU time would make its clock too coarse.
    print(json.dumps(time_case(CASES[int(sys.argv[1])])))
