"""What a game tells the arcade about itself. Every front end is driven from this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from importlib import import_module
from numbers import Integral
from pathlib import Path
from types import ModuleType

from pentacade.core.errors import BadOption
from pentacade.core.listing import Listing
from pentacade.core.options import Option, Options, PerSeat, with_defaults
from pentacade.core.players import Player, Seat, seated
from pentacade.core.progress import Progress
from pentacade.core.record import Record, at_line
from pentacade.core.summary import Summary
from pentacade.core.words import plural


@dataclass(frozen=True)
class Answer:
    """What `advise` or `solve` found, for programs and for people."""

    fields: Mapping[str, object]
    lines: Sequence[str]
    record: Record | None = field(default=None)
    """The run that `solve --record` writes."""


class Game(ABC):
    """A game in the catalog. Keep its module light: every command imports all of them."""

    score_unit = ("point", "points")
    """What a score counts, for one and for many."""
    table_units: Mapping[str, tuple[str, str]] = {}
    """The same for each high-score table that counts something else."""
    options: tuple[Option, ...] = ()
    position: tuple[Option, ...] = ()
    """What `advise` needs beside the options."""
    solve_options: tuple[Option, ...] = ()
    """What only `solve` takes. It finds them among the options."""
    other_headers: tuple[str, ...] = ()
    """Headers that its records have beside the options, and that nobody chooses."""

    def __init__(self) -> None:
        self.listing: Listing = import_module("..", type(self).__module__).LISTING
        self.id: str = self.listing.id
        self.title: str = self.listing.title
        self.tagline: str = self.listing.tagline
        self.accent: str = self.listing.accent
        self.folder: Path = self.listing.folder

    def module(self, name: str) -> ModuleType:
        """Load the part of the game's folder that one front end needs, such as `scene`."""
        return import_module(f".{name}", self.listing.package)

    def settle(self, given: Options) -> Options:
        """Check options and add the defaults. Extend it to refuse those that clash."""
        return with_defaults(self.options, given)

    def offered(self, options: Options) -> tuple[Option, ...]:
        """List the options that mean something beside those chosen, for a set-up page to show."""
        return self.options

    def suggested(self, options: Options, players: Sequence[Player]) -> Options:
        """Give the values that a set-up page offers first to these players, if not the defaults."""
        return {}

    def seats(self, options: Options) -> tuple[Seat, ...]:
        """List the seats, the optional ones last."""
        return (Seat(),)

    def usual_seats(self, options: Options) -> tuple[Seat, ...]:
        """List the seats to ask about, or to fill, when nobody has said how many will play."""
        return self.seats(options)

    def count_seats(self, options: Options, wanted: object = None) -> int:
        """Check a number of players. With none given, it is as few as the options allow."""
        if wanted is None:
            return sum(not seat.optional for seat in self.usual_seats(options))
        seats = self.seats(options)
        fewest, most = sum(not seat.optional for seat in seats), len(seats)
        if not (isinstance(wanted, Integral) and fewest <= int(wanted) <= most):
            span = plural(most, "player") if fewest == most else f"{fewest} to {most} players"
            raise BadOption(f"{self.title} ({self.ruleset(options)}) seats {span}, not {wanted!r}.")
        return int(wanted)

    def seat(self, options: Options, players: Sequence[Player]) -> tuple[Player, ...]:
        """Seat and name the players, filling the empty seats that must be taken."""
        seats = self.usual_seats(options) if len(players) <= 1 else self.seats(options)
        everyone = seated(seats, players)
        self.check_seating(options, len(everyone))
        return everyone

    def check_seating(self, options: Options, players: int) -> None:
        """Raise `BadOption` if the options do not suit so many players."""
        for option in self.options:
            if isinstance(option, PerSeat):
                option.check(options, players)

    def complete(self, record: Record) -> Record:
        """Check a record's headers, and fill in those that it left out."""
        others = {name: text for name, text in record.options.items() if name in self.other_headers}
        chosen = {name: text for name, text in record.options.items() if name not in others}
        known = {option.name for option in self.options}
        for name, value in chosen.items():
            with at_line(record.header_lines.get(name)):
                declared = [o for o in self.options if o.name == name or name not in known]
                with_defaults(declared, {name: value})
        with at_line(None):
            options = self.settle(chosen)
        with at_line(record.header_lines.get("player")):
            # A record tells what happened at a table, so anyone may have sat anywhere.
            seats = [Seat(seat.role, optional=seat.optional) for seat in self.seats(options)]
            players = seated(seats, record.players)
            self.check_seating(options, len(players))
        return replace(record, game=self.id, options={**options, **others}, players=players)

    @abstractmethod
    def ruleset(self, options: Options) -> str:
        """Name the options briefly. Each name has its own high scores, so it must never change."""

    def table_heading(self, ruleset: str) -> tuple[tuple[int, ...], str]:
        """Give a rule set's place among the high-score tables, and a title that may change."""
        return (), ruleset.capitalize()

    @abstractmethod
    def replay(self, record: Record) -> Summary:
        """Check every event of a record, or raise `BadFile` with the line and the reason."""

    @abstractmethod
    def advise(self, options: Options, position: Options, progress: Progress) -> Answer:
        """Advise on a position, or raise `ImpossiblePosition`."""

    @abstractmethod
    def solve(self, options: Options, seed: int, fresh: bool, progress: Progress) -> Answer:
        """Solve the game. With `fresh`, stored results are ignored."""
