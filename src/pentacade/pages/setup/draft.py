"""The choices on a set-up page, apart from how they are shown."""

import json
import os
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from pentacade.core.errors import BadOption, PentacadeError
from pentacade.core.game import Game
from pentacade.core.options import ChoiceOrFile, Options
from pentacade.core.players import BOT_FILE, Player, Seat
from pentacade.core.stored_json import read_json
from pentacade.core.table_game import TableGame
from pentacade.core.textfile import typed_path
from pentacade.core.words import quoted

PERSON, FILE = "(person)", "(file)"  # No strategy or choice has brackets in its name.
ALIASES = ("optimal",)


@dataclass
class Entry:
    """Who takes a seat: a person, a built-in strategy or a bot file."""

    kind: str
    name: str = ""
    path: str = ""


class Draft:
    """A game about to be started. It begins as it was left last time."""

    def __init__(self, game: Game, profile: str, remembered: str = "") -> None:
        self.game = game
        self.options = dict(game.settle({}))
        self.paths: dict[str, str] = {}  # For each option that is to be read from a file.
        self.extra_seats = 0
        self.advised = ""  # The recommendation last shown, which may have been overruled.
        self._entries: dict[str, Entry] = {}
        with suppress(ValueError, TypeError, KeyError, AttributeError, PentacadeError):
            self._recall(read_json(remembered))
        self._profile = profile
        self._offered: set[tuple[Seat, ...]] = set()

    def _recall(self, stored: dict[str, Any]) -> None:
        self.options = dict(self.game.settle(stored["options"]))
        self.paths = {str(name): str(path) for name, path in stored["paths"].items()}
        self.extra_seats, self.advised = int(stored["extra_seats"]), str(stored["advised"])
        self._entries = {key: Entry(**entry) for key, entry in stored["entries"].items()}

    def to_text(self) -> str:
        entries = {key: asdict(entry) for key, entry in self._entries.items()}
        counts = {"extra_seats": self.extra_seats, "advised": self.advised}
        return json.dumps(
            {"options": self.options, "paths": self.paths, "entries": entries, **counts}
        )

    def give(self, options: Options) -> None:
        """Take options from the command line, or from a dropped file."""
        self.options |= options
        self.paths = {name: path for name, path in self.paths.items() if name not in options}

    # Seats

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The seats that are taken."""
        seats = self.game.seats(self.options)
        return seats[: sum(not seat.optional for seat in seats) + self.extra_seats]

    @property
    def can_add(self) -> bool:
        return len(self.seats) < len(self.game.seats(self.options))

    def kinds(self, seat: Seat) -> dict[str, str]:
        """List who may take a seat, each with a line that explains it."""
        kinds = {PERSON: ""} if seat.person else {}
        if seat.computer and isinstance(self.game, TableGame):
            about = self.game.computers.strategies
            others = (name for name in about if ":" not in name and name not in ALIASES)
            kinds |= {name: about.get(name, "") for name in (*self.game.computers.levels, *others)}
            kinds[FILE] = "Your own bot. Drop its .py file on the window, or type its path."
        return kinds

    def entry(self, number: int) -> Entry:
        """Each mode keeps its own choices, since its seats have other roles."""
        seat = self.seats[number]
        key, kinds = f"{number} {seat.role} {seat.default}", self.kinds(seat)
        if key not in self._entries or self._entries[key].kind not in kinds:
            usual = seat.default or PERSON
            self._entries[key] = Entry(usual if usual in kinds else next(iter(kinds)))
        return self._entries[key]

    @property
    def entries(self) -> list[Entry]:
        return [self.entry(number) for number in range(len(self.seats))]

    def seat_profile(self) -> None:
        """Give the first person's seat to whoever is at the controls, once for each mode."""
        mode = self.game.seats(self.options)
        if mode in self._offered:
            return
        self._offered.add(mode)
        people = [entry for entry in self.entries if entry.kind == PERSON]
        if people and self._profile not in (entry.name for entry in people):
            people[0].name = self._profile

    def follow(self, level: str) -> None:
        """Move the computers to a recommended level, unless that advice was already overruled."""
        if level != self.advised and isinstance(self.game, TableGame):
            for entry in self.entries:
                if entry.kind in self.game.computers.levels:
                    entry.kind, self.advised = level, level

    def seat_bot(self, path: Path) -> None:
        """Seat a bot file: in a computer's place, in an empty one, or else in the last."""
        if all(entry.kind == PERSON for entry in self.entries) and self.can_add:
            self.extra_seats += 1
        pairs = zip(self.seats, self.entries, strict=True)
        allowed = [entry for seat, entry in pairs if FILE in self.kinds(seat)]
        if not allowed:
            raise BadOption("No seat can take a bot with these rules.")
        entry = next((entry for entry in allowed if entry.kind != PERSON), allowed[-1])
        entry.kind, entry.path = FILE, str(path)

    def load_file(self, path: Path) -> bool:
        """Take a dropped file as a bot or as an option, and say whether there was a use for it."""
        option = next((o for o in self.game.options if isinstance(o, ChoiceOrFile)), None)
        if path.suffix.lower() == ".py":
            self.seat_bot(path)
        elif option:
            self.options[option.name], self.paths[option.name] = option.load(path), str(path)
        else:
            return False
        return True

    # The result

    def chosen_options(self) -> Options:
        """Return the options with their files read, or raise with the cause."""
        options = dict(self.options)
        for option in self.game.options:
            if isinstance(option, ChoiceOrFile) and option.name in self.paths:
                options[option.name] = option.load(
                    _typed_path(self.paths[option.name], option.name)
                )
        return self.game.settle(options)

    def players(self) -> list[Player]:
        """Return the players, or raise with the cause."""
        return [_player(entry) for entry in self.entries]


def _typed_path(text: str, what: str) -> Path:
    if not (text := text.strip().strip("\"'")):
        raise BadOption(f"Drop the {what} file on the window, or type its path.")
    return typed_path(text)


def _player(entry: Entry) -> Player:
    if entry.kind == PERSON:
        return Player(entry.name)
    if entry.kind != FILE:
        return Player(strategy=entry.kind)
    strategy = str(_typed_path(entry.path, "bot's").absolute())
    file = BOT_FILE.fullmatch(strategy)
    if file is None or not os.path.isfile(file["path"]):  # noqa: PTH113 - It never raises.
        raise BadOption(f"There is no .py file at {quoted(entry.path)}. Check its path.")
    return Player(strategy=strategy)
