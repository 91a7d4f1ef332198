"""The game record: header lines, then one event a line. It is also how games are saved."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from pentacade.core.errors import BadFile, PentacadeError
from pentacade.core.options import YES, Flag, Options, Whole, whole_number
from pentacade.core.players import Player
from pentacade.core.textfile import read_text
from pentacade.core.words import quoted

FORMAT = 1
SIZE_LIMIT = 2_000_000  # bytes
SEED = Whole("seed", "Fixes the dice, cards or secret.", least=-(2**63), most=2**64 - 1)
ASSISTED = Flag("assisted", "Whether undo, hints or cheats were used.")

SEPARATORS = ' \t,;|"'
HEADER = re.compile(r'([A-Za-z][A-Za-z-]*)[ \t"]*[:=](.*)')
SEPARATOR = re.compile(r'[\s,;|"]+')


def plain(text: str) -> str:
    """Put typed text in lower case, with one space for each run of separators."""
    return SEPARATOR.sub(" ", unicodedata.normalize("NFKC", text)).strip().lower()


@dataclass(frozen=True)
class Line:
    """One event, as it was written."""

    text: str
    number: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Record:
    """A record whose layout has been checked. Its game checks the options and the events."""

    game: str
    options: Options = field(default_factory=dict)
    players: tuple[Player, ...] = ()
    seed: int | None = None
    assisted: bool = False
    events: tuple[Line, ...] = ()
    header_lines: Mapping[str, int] = field(default_factory=dict, compare=False)

    def __str__(self) -> str:
        headers: list[tuple[str, object]] = [("game", self.game), ("format", FORMAT)]
        headers += self.options.items()
        if self.seed is not None:
            headers.append(("seed", self.seed))
        if self.assisted:
            headers.append(("assisted", YES))
        headers += [("player", player) for player in self.players]
        lines = [f"{name.capitalize()}: {value}" for name, value in headers]
        return "\n".join([*lines, "", *(event.text for event in self.events)]).rstrip() + "\n"


@contextmanager
def at_line(number: int | None) -> Iterator[None]:
    """Report any mistake inside the block as a fault on this line of the file."""
    try:
        yield
    except PentacadeError as error:
        raise BadFile(str(error), number) from None


def load_record(path: Path) -> Record:
    """Read a record from a file."""
    return parse_record(read_text(path, "record", SIZE_LIMIT))


def parse_record(text: str) -> Record:
    """Read a record's text."""
    headers: dict[str, Line] = {}
    players: list[Player] = []
    events: list[Line] = []
    numbers: dict[str, int] = {}
    for number, line in _meaningful(text.split("\n")):
        header = HEADER.fullmatch(line)
        if header is None:
            events.append(Line(line, number))
            continue
        name, value = header[1].lower(), header[2].strip().strip(SEPARATORS)
        if events:
            raise _out_of_order(name, number, events[0], "game" in headers)
        if name in headers:
            raise BadFile(f"{name.capitalize()} is given twice. Keep one.", number)
        numbers[name] = number
        if name == "player":
            players.append(Player.read(value))
        else:
            headers[name] = Line(value, number)
    if "game" not in headers:
        raise BadFile("This record has no Game header. Start it with a line such as 'Game: NAME'.")
    _check_format(headers.pop("format", None))
    game = headers.pop("game").text.lower()
    seed = _take(headers, SEED)
    assisted = _take(headers, ASSISTED) == YES
    options = {name: line.text for name, line in headers.items()}
    return Record(
        game, options, tuple(players), int(seed) if seed else None, assisted, tuple(events), numbers
    )


def _meaningful(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(lines, start=1):
        text = line.lstrip("\ufeff").replace("\xa0", " ").strip().strip(SEPARATORS)
        if text and not text.startswith("#"):
            yield number, text


def _out_of_order(name: str, number: int, first_event: Line, has_game: bool) -> BadFile:
    if has_game:
        return BadFile(
            f"The {name.capitalize()} header comes after an event, on line {first_event.number}. "
            "Move it to the top or, if it is a move, leave out the colon.",
            number,
        )
    return BadFile(
        f"{quoted(first_event.text)} is not a header. Put # before a title or a comment.",
        first_event.number,
    )


def _check_format(line: Line | None) -> None:
    if line is None:
        return
    version = whole_number(line.text)
    if version is None or version < 1:
        raise BadFile(f"Format must be {FORMAT}, not {quoted(line.text)}.", line.number)
    if version > FORMAT:
        raise BadFile(
            f"Format {version} comes from a newer Pentacade. Update to open it.", line.number
        )


def _take(headers: dict[str, Line], option: Whole | Flag) -> str | None:
    line = headers.pop(option.name, None)
    if line is None:
        return None
    with at_line(line.number):
        return option.read(line.text)
