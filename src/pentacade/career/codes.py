"""Game codes and daily challenges: the same dice, cards or secret for everyone, with no network.

A code is three letters of the game's id, then base-32 digits: two for a checksum, and six for the
seed. A longer code goes on with three digits for each option that is not the default: its place
among the game's options, and its value. A list has three for each of its numbers. So options and
choices may be added only at the end. A large seed, such as a room's, has six more digits before the
options. The first is too high to be an option's place, so release 1.0.0 asks to be updated.
"""

import re
from dataclasses import dataclass
from datetime import date
from zlib import crc32

from pentacade import catalog
from pentacade.core.draws import NEW_SEED_BITS, SECRET_SEED_BITS, scramble
from pentacade.core.errors import BadOption
from pentacade.core.game import Game
from pentacade.core.options import NO, YES, Choice, Flag, Option, Options, Whole, Wholes
from pentacade.core.record import Record
from pentacade.core.table_game import TableGame
from pentacade.core.words import quoted

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # No I, L, O or U, which are easily misread.
MISREADINGS = str.maketrans("ILOU", "110V")
PREFIX, CHECK, SEED, PLACE, VALUE = 3, 2, 6, 1, 2  # characters in each part
LARGE = 2 ** (SECRET_SEED_BITS - NEW_SEED_BITS)  # It is added to the upper half of a large seed.
GROUP = 4  # characters between dashes
LONGEST_CODE = 200  # characters, as typed


@dataclass(frozen=True)
class Challenge:
    """All that fixes a game's luck."""

    game: Game
    options: Options
    seed: int

    @property
    def code(self) -> str | None:
        """None if it cannot be put in a code, as with a player's own deck or stage."""
        if not 0 <= self.seed < 2**SECRET_SEED_BITS:
            return None
        upper = self.seed >> NEW_SEED_BITS
        body = _digits(self.seed, SEED) + (_digits(LARGE + upper, SEED) if upper else "")
        for place, option in enumerate(self.game.options):
            value, values = option.value_in(self.options), _values(option)
            if value == option.default:
                continue
            for item in value.split(",") if isinstance(option, Wholes) else [value]:
                if item not in values:
                    return None
                body += _digits(place, PLACE) + _digits(values.index(item), VALUE)
        text = _checksum(self.game, body) + body
        groups = [text[start : start + GROUP] for start in range(0, len(text), GROUP)]
        return "-".join([_prefix(self.game), *groups])


def daily(game: Game, day: date) -> Challenge:
    """Return a day's challenge, which depends on the date alone."""
    seed = scramble(day.toordinal(), game.id.encode()) >> (64 - NEW_SEED_BITS)
    return Challenge(game, game.settle({}), seed)


def code_for(record: Record) -> str | None:
    """Return the code that plays a record's game again, if its seed decided anything."""
    game = catalog.game_of(record)
    if record.seed is None:
        return None
    if isinstance(game, TableGame) and not catalog.match_of(record).used_its_seed:
        return None
    return Challenge(game, record.options, record.seed).code


def read_code(text: str) -> Challenge:
    """Read a code in any letter case, with or without its dashes."""
    if len(text) > LONGEST_CODE:
        raise BadOption(f"A game code is at most {LONGEST_CODE} characters long.")
    typed = re.sub(r"[\W_]", "", text.upper())
    game = next((game for game in catalog.GAMES if _prefix(game) == typed[:PREFIX]), None)
    if game is None:
        example = daily(catalog.GAMES[0], date.min).code
        raise BadOption(f"{quoted(text)} is not a game code. A code looks like {example}.")
    digits = typed[PREFIX:].translate(MISREADINGS)
    check, body = digits[:CHECK], digits[CHECK:]
    whole = len(body) >= SEED and (len(body) - SEED) % (PLACE + VALUE) == 0
    if not (whole and set(body) <= set(DIGITS) and check == _checksum(game, body)):
        raise BadOption(f"The code {quoted(text)} has a mistake in it. Check each character.")
    seed, rest = _number(body[:SEED]), body[SEED:]
    if (upper := _number(rest[:SEED]) - LARGE) > 0:
        seed, rest = seed + (upper << NEW_SEED_BITS), rest[SEED:]
    return Challenge(game, game.settle(_options(game, rest)), seed)


def _options(game: Game, digits: str) -> Options:
    items: dict[str, list[str]] = {}
    for start in range(0, len(digits), PLACE + VALUE):
        part = digits[start : start + PLACE + VALUE]
        try:
            option = game.options[_number(part[:PLACE])]
            items.setdefault(option.name, []).append(_values(option)[_number(part[PLACE:])])
        except IndexError:
            raise BadOption("This code comes from a newer Pentacade. Update to play it.") from None
    return {name: ",".join(values) for name, values in items.items()}


def _values(option: Option) -> list[str]:
    match option:
        case Whole() | Wholes():
            return [str(number) for number in range(option.most + 1)]
        case Choice():
            return list(option.choices)
        case Flag():
            return [NO, YES]
    return []


def _prefix(game: Game) -> str:
    return game.id[:PREFIX].upper()


def _checksum(game: Game, body: str) -> str:
    return _digits(crc32(f"{game.id} {body}".encode()), CHECK)


def _digits(number: int, length: int) -> str:
    base = len(DIGITS)
    return "".join(DIGITS[number // base**place % base] for place in reversed(range(length)))


def _number(digits: str) -> int:
    return sum(DIGITS.index(d) * len(DIGITS) ** place for place, d in enumerate(reversed(digits)))
