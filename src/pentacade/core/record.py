"""The game record: header lines, then one event a line. It is also how games are saved."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from pentacade.core.errors import BadFile, PentacadeError
from pentacade.core.options import YES, Choice, Flag, Options, Whole, whole_number
from pentacade.core.players import Player, named_apart, tidy_name
from pentacade.core.words import listed, quoted

FORMAT = 1
SIZE_LIMIT = 2_000_000  # bytes
MOST_SEATS = 9  # More than any game has, so that each game can name its own number.
LONGEST_EVENT = 1000  # characters
NO_GAME = "This record has no Game header. Start it with a line such as 'Game: NAME'."
SEED = Whole("seed", "Fixes the dice, cards or secret.", least=-(2**63), most=2**64 - 1)
ASSISTED = Flag("assisted", "Whether undo, hints or cheats were used.")
FRESH, SEEN = "fresh", "seen"
CHALLENGE = Choice("challenge", "Whether its secret was known.", choices={FRESH: "", SEEN: ""})
HELPED, REMOTE = "helped", "remote"
NAMING = HELPED, REMOTE  # Headers that each name a player, and may be repeated.

SEPARATORS = ' \t,;|"'
HEADER = re.compile(r'([A-Za-z][A-Za-z-]*)[ \t"]*[:=](.*)')
RULER = re.compile(r"[-=_*`]{3,}+")
LISTED = re.compile(r"[,;|\t&]| and ", re.IGNORECASE)
SEPARATOR = re.compile(r'[\s,;|"]+')


def plain(text: str) -> str:
    """Put typed text in lower case, with one space for each run of separators."""
    return SEPARATOR.sub(" ", unicodedata.normalize("NFKC", text)).strip().lower()


@dataclass(frozen=True, slots=True)
class Line:
    """One event, or one header's value, as it was written."""

    text: str
    number: int | None = field(default=None, compare=False)
    mover: str | None = field(default=None, compare=False)
    """The player whose name stood before it, and whose turn it must then be."""


class Header(NamedTuple):
    """A header's name, in lower case, and its value."""

    name: str
    value: Line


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
    notices: tuple[str, ...] = field(default=(), compare=False)
    """How the lines of a typed record that could mean two things were read."""
    only_helped: frozenset[int] = frozenset()
    """The seats that had help, in an assisted game where some people had none."""
    challenge: str = ""
    """For a daily challenge or a game code, `FRESH`, or `SEEN` once its secret is out here."""

    @property
    def helped(self) -> frozenset[int]:
        """The seats that had help, once the record is complete."""
        if not self.assisted:
            return frozenset()
        return self.only_helped or self._people or frozenset(range(len(self.players)))

    @property
    def _people(self) -> frozenset[int]:
        return frozenset(seat for seat, player in enumerate(self.players) if player.is_person)

    def with_help(self, seats: Iterable[int]) -> Self:
        helped = frozenset(seats)
        only = frozenset() if helped >= self._people else helped
        return replace(self, assisted=bool(helped), only_helped=only)

    def __str__(self) -> str:
        headers: list[tuple[str, object]] = [("game", self.game), ("format", FORMAT)]
        headers += self.options.items()
        if self.seed is not None:
            headers.append(("seed", self.seed))
        if self.challenge:
            headers.append(("challenge", self.challenge))
        if self.assisted:
            headers.append(("assisted", YES))
        headers += [("player", player) for player in self.players]
        remote = [seat for seat, player in enumerate(self.players) if player.remote]
        for header, seats in (HELPED, sorted(self.only_helped)), (REMOTE, remote):
            headers += [(header, named_apart(self.players)[seat].name) for seat in seats]
        lines = [f"{name.capitalize()}: {value}" for name, value in headers]
        return "\n".join([*lines, "", *(event.text for event in self.events)]).rstrip() + "\n"


@contextmanager
def at_line(number: int | None) -> Iterator[None]:
    """Report any mistake inside the block as a fault on this line of the file."""
    try:
        yield
    except PentacadeError as error:
        raise BadFile(str(error), number) from None


def parse_record(text: str) -> Record:
    """Read a record that Pentacade wrote. For one that people may have typed, see `handwritten`."""
    headers: list[Header] = []
    events: list[Line] = []
    for line in meaningful_lines(text):
        if not events and (found := HEADER.fullmatch(line.text)):
            value = found[2].strip().strip(SEPARATORS)
            headers.append(Header(found[1].lower(), Line(value, line.number)))
        else:
            events.append(line)
    return assemble(headers, events)


def meaningful_lines(text: str) -> Iterator[Line]:
    """Number the lines, and leave out empty ones, comments and rulers."""
    if len(text) > SIZE_LIMIT:
        raise BadFile(f"This is too large: a record is at most {SIZE_LIMIT:,} characters.")
    for number, line in enumerate(text.split("\n"), start=1):
        trimmed = line.lstrip("\ufeff").replace("\xa0", " ").strip().strip(SEPARATORS)
        if trimmed and not trimmed.startswith("#") and not RULER.fullmatch(trimmed):
            yield Line(trimmed, number)


def assemble(headers: Iterable[Header], events: Sequence[Line]) -> Record:
    """Check the headers that every game has, and put a record together."""
    values: dict[str, Line] = {}
    players: list[Player] = []
    naming: dict[str, list[Line]] = {name: [] for name in NAMING}
    numbers: dict[str, int] = {}
    for name, line in headers:
        if name in values:
            raise BadFile(f"{name.capitalize()} is given twice. Keep one.", line.number)
        if line.number is not None:
            numbers[name] = line.number
        if name == "player":
            with at_line(line.number):
                players.append(Player.read(line.text))
        elif name in naming:
            naming[name].append(line)
        else:
            values[name] = line
    if "game" not in values:
        raise BadFile(NO_GAME)
    _check_format(values.pop("format", None))
    for event in events:
        if len(event.text) > LONGEST_EVENT:
            raise BadFile(f"A move is at most {LONGEST_EVENT:,} characters long.", event.number)
    game = values.pop("game").text.lower()
    seed = _take(values, SEED)
    assisted, challenge = _take(values, ASSISTED), _take(values, CHALLENGE) or ""
    options = {name: line.text for name, line in values.items()}
    start = game, options, _with_remote(players, naming[REMOTE]), int(seed) if seed else None
    helped = naming[HELPED]
    record = Record(*start, assisted == YES, tuple(events), numbers, challenge=challenge)
    if helped and assisted not in (None, YES):
        raise BadFile("Assisted says no, but Helped names someone. Keep one.", helped[0].number)
    return record.with_help(_seats_named(HELPED, helped, players)) if helped else record


def _with_remote(players: Sequence[Player], lines: Sequence[Line]) -> tuple[Player, ...]:
    seats = set(_seats_named(REMOTE, lines, players)) if lines else set()
    return tuple(
        replace(player, remote=True) if seat in seats and player.is_person else player
        for seat, player in enumerate(players)
    )


def _seats_named(header: str, lines: Sequence[Line], players: Sequence[Player]) -> Iterator[int]:
    """Read each line as one player's name, or failing that as a list of them."""
    names = [player.name for player in named_apart(players[:MOST_SEATS])]
    seats = {name.casefold(): seat for seat, name in enumerate(names)}
    for line in lines:
        is_one = tidy_name(line.text).casefold() in seats
        for part in [line.text] if is_one else filter(str.strip, LISTED.split(line.text)):
            if (name := tidy_name(part).casefold()) not in seats:
                known = listed(map(quoted, names), "or") or "someone with a Player header"
                reason = f"{header.capitalize()} must name {known}, not {quoted(part.strip())}."
                raise BadFile(reason, line.number)
            yield seats[name]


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


def _take(headers: dict[str, Line], option: Whole | Flag | Choice) -> str | None:
    line = headers.pop(option.name, None)
    if line is None:
        return None
    with at_line(line.number):
        return option.read(line.text)
