"""The choices on a set-up page, apart from how they are shown."""

import json
import os
from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from pentacade.core.errors import BadOption, PentacadeError
from pentacade.core.game import Game
from pentacade.core.options import ChoiceOrFile, Option, Options, PerSeat
from pentacade.core.players import BOT_FILE, Player, Seat, named_apart
from pentacade.core.stored_json import read_json
from pentacade.core.table_game import TableGame
from pentacade.core.textfile import typed_path
from pentacade.core.words import quoted

PERSON, FILE = "(person)", "(file)"  # No strategy has brackets in its name.
ALIASES = ("optimal",)


def caption(name: str) -> str:
    """Write the name of a strategy or a choice as a label."""
    return "Bot file" if name == FILE else name.replace("-", " ").capitalize()


@dataclass
class Entry:
    """Who takes a seat: a person, a built-in strategy or a bot file."""

    kind: str
    name: str = ""
    path: str = ""

    @property
    def player(self) -> Player:
        if self.kind == PERSON:
            return Player(self.name)
        return Player(strategy=self.path if self.kind == FILE else self.kind)


class Draft:
    """A game about to be started. It begins as it was left last time."""

    def __init__(
        self, game: Game, profile: str, remembered: str = "", bot_files: bool = True
    ) -> None:
        self.game, self._profile, self._bot_files = game, profile, bot_files
        self.paths: dict[str, str] = {}  # For each option that was read from a file.
        self.advised = ""  # The recommendation last shown, which may have been overruled.
        self._options = dict(game.settle({}))
        self._decided: set[str] = set()  # Options for which the game's suggestion is not wanted.
        self._extra_seats = 0
        self._entries: dict[str, Entry] = {}
        self._offered: set[tuple[Seat, ...]] = set()
        with suppress(ValueError, TypeError, KeyError, AttributeError, PentacadeError):
            self._recall(read_json(remembered))

    def _recall(self, stored: dict[str, Any]) -> None:
        self._options = dict(self.game.settle(stored["options"]))
        self.paths = {str(name): str(path) for name, path in stored["paths"].items()}
        self._extra_seats, self.advised = max(0, int(stored["extra_seats"])), str(stored["advised"])
        self._entries = {key: Entry(**entry) for key, entry in stored["entries"].items()}
        self._decided = set(stored.get("decided", ()))

    def to_text(self) -> str:
        return json.dumps(
            {
                "options": self._bearing(self._options),
                "paths": self.paths,
                "entries": {key: asdict(entry) for key, entry in self._entries.items()},
                "extra_seats": self._extra_seats,
                "advised": self.advised,
                "decided": sorted(self._decided),
            }
        )

    # Options

    @property
    def offered(self) -> tuple[Option, ...]:
        """The options that bear on the chosen mode."""
        return self.game.offered(self._options)

    @property
    def options(self) -> Options:
        """The values as they stand, which may clash."""
        suggested = self.game.suggested(self._options, self.seated)
        undecided = {name: value for name, value in suggested.items() if name not in self._decided}
        return self._bearing(self._options | undecided)

    def _bearing(self, options: Options) -> dict[str, str]:
        values = {o.name: options[o.name] for o in self.offered if o.name in options}
        for option in self._per_seat:
            values[option.name] = option.spell(option.numbers(options, len(self.seats)))
        return values

    @property
    def _per_seat(self) -> list[PerSeat]:
        return [option for option in self.offered if isinstance(option, PerSeat)]

    def give(self, options: Options) -> None:
        """Take options that somebody chose."""
        self._options |= options
        self._decided |= options.keys()
        self.paths = {name: path for name, path in self.paths.items() if name not in options}
        for option in self._per_seat:
            if count := len(option.listed_in(options)):
                self._extra_seats = max(0, count - self._fewest)

    def chosen_options(self) -> Options:
        """Return the options, with any file that is still there read afresh, or raise."""
        options = dict(self.options)
        for option in self.offered:
            path = self.paths.get(option.name, "")
            if isinstance(option, ChoiceOrFile) and os.path.isfile(path):  # noqa: PTH113
                options[option.name] = option.load(Path(path))
        return self.game.settle(options)

    # Seats

    @property
    def _fewest(self) -> int:
        return sum(not seat.optional for seat in self.game.seats(self._options))

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The seats that are taken."""
        return self.game.seats(self._options)[: self._fewest + self._extra_seats]

    @property
    def free_seat(self) -> Seat | None:
        return next(iter(self.game.seats(self._options)[len(self.seats) :]), None)

    @property
    def can_remove(self) -> bool:
        return len(self.seats) > self._fewest

    def kinds(self, seat: Seat) -> dict[str, str]:
        """List who may take a seat, each with a line that explains it."""
        kinds = {PERSON: ""} if seat.person else {}
        if seat.computer and isinstance(self.game, TableGame):
            about = self.game.computers.strategies
            others = (name for name in about if ":" not in name and name not in ALIASES)
            kinds |= {name: about.get(name, "") for name in (*self.game.computers.levels, *others)}
            if self._bot_files:
                kinds[FILE] = "Your own bot, from its .py file."
        return kinds

    def _key(self, number: int) -> str:
        """Each mode keeps its own choices, since its seats have other roles."""
        return f"{number} {self.seats[number].role} {self.seats[number].default}"

    @property
    def entries(self) -> list[Entry]:
        for number, seat in enumerate(self.seats):
            key, kinds, usual = self._key(number), self.kinds(seat), seat.default or PERSON
            if key not in self._entries or self._entries[key].kind not in kinds:
                self._entries[key] = Entry(usual if usual in kinds else next(iter(kinds)))
        return [self._entries[self._key(number)] for number in range(len(self.seats))]

    @property
    def seated(self) -> tuple[Player, ...]:
        """The players, under the names that they will have."""
        return named_apart([entry.player for entry in self.entries])

    def seat(self, number: int, entry: Entry) -> None:
        """Fill a seat, or the first free one. Someone who sits elsewhere changes places."""
        entries, wanted = self.entries, (PERSON, entry.name.casefold())
        sitting = [(other.kind, other.name.casefold()) for other in entries]
        was = sitting.index(wanted) if entry.kind == PERSON and wanted in sitting else None
        order: list[int | None] = list(range(len(entries)))
        if number == len(entries):
            if was is None:
                self._reseat([*entries, entry], [*order, None])
        elif was is None:
            entries[number], order[number] = entry, None
            self._reseat(entries, order)
        else:
            entries[was], entries[number] = entries[number], entries[was]
            order[was], order[number] = number, was
            self._reseat(entries, order)

    def remove(self, number: int) -> None:
        staying = [other for other in range(len(self.seats)) if other != number]
        self._reseat([self.entries[other] for other in staying], [*staying])

    def _reseat(self, entries: list[Entry], came_from: list[int | None]) -> None:
        """A head start moves with its player, and a newcomer has none."""
        for option in self._per_seat:
            before = option.numbers(self._options, len(self.seats))
            after = [0 if seat is None else before[seat] for seat in came_from]
            self._options[option.name] = option.spell(after)
        self._extra_seats = len(entries) - self._fewest
        self._entries |= {self._key(number): entry for number, entry in enumerate(entries)}

    def seat_profile(self) -> None:
        """Give the first person's seat to whoever is at the controls, once for each mode."""
        mode = self.game.seats(self._options)
        if mode not in self._offered:
            self._offered.add(mode)
            people = {n: e.name for n, e in enumerate(self.entries) if e.kind == PERSON}
            if people and self._profile not in people.values():
                self.seat(min(people), Entry(PERSON, self._profile))

    def keep_only(self, names: Collection[str]) -> None:
        """Empty the seat of anyone who has since been renamed or deleted."""
        for entry in self._entries.values():
            entry.name = entry.name if entry.name in names else ""

    def follow(self, level: str) -> None:
        """Move the computers to a recommended level, unless that advice was already overruled."""
        if level != self.advised and isinstance(self.game, TableGame):
            for entry in self.entries:
                if entry.kind in self.game.computers.levels:
                    entry.kind, self.advised = level, level

    def players(self) -> list[Player]:
        """Return the players, or raise with the cause."""
        return [_bot(e.path) if e.kind == FILE else e.player for e in self.entries]

    # Files

    def load_file(self, path: Path, seat: int | None = None) -> bool:
        """Take a file as a bot or as an option, and say whether there was a use for it."""
        option = next((o for o in self.offered if isinstance(o, ChoiceOrFile)), None)
        if path.suffix.lower() == ".py":
            self.seat(self._seat_for_a_bot() if seat is None else seat, Entry(FILE, path=str(path)))
        elif option:
            self._options[option.name], self.paths[option.name] = option.load(path), str(path)
        else:
            return False
        return True

    def _seat_for_a_bot(self) -> int:
        """Choose a computer's place, an empty one, or else the last."""
        if not self._bot_files:
            raise BadOption(
                "Bot files play in the Bot lab, or in Pentacade installed on a computer."
            )
        allowed = [number for number, seat in enumerate(self.seats) if FILE in self.kinds(seat)]
        computers = [number for number in allowed if self.entries[number].kind != PERSON]
        if choices := computers or [len(self.seats)] * bool(self.free_seat) or allowed[-1:]:
            return choices[0]
        raise BadOption("No seat can take a bot with these rules.")


def _bot(path: str) -> Player:
    strategy = str(typed_path(path.strip().strip("\"'")).absolute())
    file = BOT_FILE.fullmatch(strategy)
    if file is None or not os.path.isfile(file["path"]):  # noqa: PTH113 - It never raises.
        raise BadOption(f"There is no .py file at {quoted(path)}. Choose it again.")
    return Player(strategy=strategy)
