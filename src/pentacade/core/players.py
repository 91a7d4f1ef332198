"""Who sits where, and what they are called."""

import os
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import unquote_to_bytes

from pentacade.core.errors import BadOption
from pentacade.core.textfile import typed_path
from pentacade.core.words import plural, shortened

BOT = "bot:"
GUEST = "(guest)"  # Takes the seat of someone who is deleted, in the games that they shared.
NAME_LENGTH = 24  # characters
LONGEST_TYPED = 4096  # characters of a strategy, which may be a path, or of a name before its cut
COMPUTER_NAMES = ("Truffle", "Biscuit", "Pickle", "Maple", "Nutmeg", "Clover")
NAMED_BOT = re.compile(r"(?>(.*?)\(bot:)(.+)\)", re.IGNORECASE)
NOT_TEXT = re.compile(r"[\x00-\x1f\ud800-\udfff]")  # Bytes that are no UTF-8 become surrogates.
FILE_URI = "file://"
BOT_FILE = re.compile(r"(?P<path>.+\.py)(?::(?P<function>[^/\\]*))?", re.IGNORECASE)


@dataclass(frozen=True)
class Player:
    """A person, or a computer with a strategy. An empty name is filled in on seating."""

    name: str = ""
    strategy: str | None = None
    face: int | None = field(default=None, compare=False)
    colour: int | None = field(default=None, compare=False)
    """With `face`, a look that is brought from another device. Records hold neither."""
    remote: bool = field(default=False, compare=False)
    """True for a person who played from another device, and is nobody of that name here."""

    @property
    def is_person(self) -> bool:
        return self.strategy is None

    @property
    def is_local(self) -> bool:
        return self.is_person and not self.remote

    @property
    def has_profile(self) -> bool:
        """Whether results are kept for it: a local person's are, unless they are a guest."""
        return self.is_local and not self.name.casefold().startswith(GUEST)

    @property
    def has_bot_file(self) -> bool:
        return self.strategy is not None and BOT_FILE.fullmatch(self.strategy) is not None

    def located(self) -> "Player":
        """Give a bot's file by its full path, so that the game can be resumed from any folder."""
        file = BOT_FILE.fullmatch(self.strategy or "")
        if file is None:
            return self
        path = bot_path(file["path"])
        written = path.as_uri() if NOT_TEXT.search(str(path)) else path  # A record is plain text.
        return replace(self, strategy=f"{written}{file.string[file.end('path') :]}")

    @classmethod
    def read(cls, text: str) -> "Player":
        """Read `Ada`, `bot:hard` or `Truffle (bot:hard)`."""
        text = text.strip()
        if text.lower().startswith(BOT):
            name, strategy = "", text[len(BOT) :].strip()
        elif named := NAMED_BOT.fullmatch(text):
            name, strategy = named[1], named[2].strip()
        else:
            return cls(tidy_name(text))
        if len(strategy) > LONGEST_TYPED:
            raise BadOption(f"A computer's strategy is at most {LONGEST_TYPED:,} characters long.")
        return cls(tidy_name(name), strategy if BOT_FILE.fullmatch(strategy) else strategy.lower())

    def __str__(self) -> str:
        return self.name if self.is_person else f"{self.name} ({BOT}{self.strategy})"


@dataclass(frozen=True)
class Seat:
    """A place at a game, and who may take it."""

    role: str = "Player"
    default: str | None = None
    """The strategy that takes the seat if nobody is named, or None for a person."""
    optional: bool = False
    person: bool = True
    computer: bool = True
    scored: bool = True
    """False for a seat that only helps another to play. Reviews and statistics leave it out."""


def bot_path(text: str) -> Path:
    """Find a bot's file from what was typed, or from what `Player.located` wrote."""
    if text.startswith(FILE_URI):
        return Path(os.fsdecode(unquote_to_bytes(text.removeprefix(FILE_URI))))
    return typed_path(text).absolute()


def tidy_name(name: str) -> str:
    """Make a name one short, printable line that cannot be mistaken for a computer."""
    name = unicodedata.normalize("NFC", " ".join(name.split())[:LONGEST_TYPED])
    name = " ".join("".join(c if c.isprintable() else " " for c in name).split())
    name = re.sub(r"(bot):", r"\1 ", name, flags=re.IGNORECASE).strip(' ,;|"')
    return shortened(" ".join(name.split()), NAME_LENGTH)


def without_bot_files(players: Sequence[Player]) -> tuple[Player, ...]:
    """Let `expert` play for any bot file, which must never be run on a record's word."""
    return tuple(replace(p, strategy="expert") if p.has_bot_file else p for p in players)


def named_apart(players: Sequence[Player]) -> tuple[Player, ...]:
    """Give every player a name that no other has."""
    named: list[Player] = []
    for seat, player in enumerate(players):
        name = base = tidy_name(player.name) or _default_name(player, seat, named)
        taken, copy = {other.name.casefold() for other in named}, 1
        while name.casefold() in taken:
            copy += 1
            name = f"{shortened(base, NAME_LENGTH - 2)} {copy}"
        named.append(replace(player, name=name))
    return tuple(named)


def recast(players: Sequence[Player], names: Mapping[str, str | None]) -> tuple[Player, ...]:
    """Rename people, found by their names in `casefold`.

    One who becomes None is a guest, and so is one who takes the name of another at the table.
    A computer or a remote person keeps its seat, but gives its name up to a local person.
    """
    cast = dict(enumerate(players))
    changing = [seat for seat, p in cast.items() if p.is_local and p.name.casefold() in names]
    for seat in changing:
        new = names[players[seat].name.casefold()]
        others = {p.name.casefold() for n, p in cast.items() if p.is_local and n != seat}
        cast[seat] = replace(
            cast[seat], name=new if new and new.casefold() not in others else GUEST
        )
    order = sorted(cast, key=lambda seat: (not cast[seat].is_local, seat in changing))
    cast.update(zip(order, named_apart([cast[seat] for seat in order]), strict=True))
    return tuple(cast.values())


def _default_name(player: Player, seat: int, earlier: Sequence[Player]) -> str:
    if player.strategy is None:
        return f"Player {seat + 1}"
    if file := BOT_FILE.fullmatch(player.strategy):
        return tidy_name(Path(file["path"]).stem) or "Bot"
    computers = sum(not other.is_person for other in earlier)
    return COMPUTER_NAMES[computers % len(COMPUTER_NAMES)]


def seated(seats: Sequence[Seat], players: Sequence[Player]) -> tuple[Player, ...]:
    """Seat the players in order, and fill the seats that must not stay empty."""
    if len(players) > len(seats):
        raise BadOption(
            f"This game seats {plural(len(seats), 'player')}, but {len(players)} were named."
        )
    spare = [Player(strategy=seat.default) for seat in seats[len(players) :] if not seat.optional]
    everyone = named_apart([*players, *spare])
    for number, (seat, player) in enumerate(zip(seats, everyone, strict=False), start=1):
        if not (seat.person if player.is_person else seat.computer):
            wanted = "a computer, such as bot:expert" if player.is_person else "a person"
            raise BadOption(f"Seat {number} ({seat.role.lower()}) must be {wanted}.")
    return everyone
