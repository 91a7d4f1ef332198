"""A game's options, declared once for the command line, records and the set-up page.

Values are kept as text in one spelling, such as `100`, `yes` or `official`.
"""

import math
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import TypeAlias

from pentacade.core.errors import BadOption
from pentacade.core.textfile import typed_path
from pentacade.core.words import listed, plural, quoted

Options: TypeAlias = Mapping[str, str]

YES, NO = "yes", "no"
LONGEST_VALUE = 10_000  # characters
WIDE_DIGITS = {0xFF10 + digit: str(digit) for digit in range(10)}  # from East Asian keyboards
WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,20})(?:[.,]0{1,2})?")  # Spreadsheets write 5 as 5.0.
BETWEEN_NUMBERS = re.compile(r'"?\s*[,;|/\s\uff0c]\s*"?')


def whole_number(text: str) -> int | None:
    """Read a whole number, or return None."""
    found = WHOLE_NUMBER.fullmatch(text.strip().translate(WIDE_DIGITS))
    return int(found[1]) if found else None


@dataclass(frozen=True)
class Option:
    """Free text. `name` is the flag `--name` and the header `Name:`."""

    name: str
    help: str
    _: KW_ONLY
    default: str | None = None
    """None if the option must be given."""
    positional: bool = False
    """True if the command line takes it as bare words, which are joined with spaces."""
    longest: int = LONGEST_VALUE
    """The most characters that a value may have."""
    quiet: bool = False
    """True if settled options leave its default out, so that older releases read such records."""

    @property
    def label(self) -> str:
        return self.name.replace("-", " ").capitalize()

    def value_in(self, options: Options) -> str:
        return options.get(self.name, self.default or "")

    def read(self, text: str) -> str:
        """Return the one spelling of a value, or raise with the cause. It opens no file."""
        return text.strip()

    def enter(self, text: str) -> str:
        """Read a value that the player gave on this machine, so that it may name a file."""
        return self.read(text)

    def refusal(self, text: str, wanted: str) -> BadOption:
        return BadOption(f"{self.label} must be {wanted}, not {quoted(text)}.")


@dataclass(frozen=True, kw_only=True)
class Whole(Option):
    """A whole number in a range."""

    least: int
    most: int
    step: int = 1
    """How far one press moves it on the set-up page."""

    def read(self, text: str) -> str:
        number = whole_number(text)
        if number is None or not self.least <= number <= self.most:
            raise self.refusal(text, f"a whole number from {self.least} to {self.most}")
        return str(number)


@dataclass(frozen=True, kw_only=True)
class Wholes(Option):
    """A list of whole numbers from 0 up, such as `0,20`. It is empty by default."""

    most: int
    count: int
    """The most numbers that it may list."""
    default: str | None = ""

    def read(self, text: str) -> str:
        words = BETWEEN_NUMBERS.split(text.strip()) if text.strip() else []
        numbers = [n for n in map(whole_number, words) if n is not None and 0 <= n <= self.most]
        if len(numbers) < len(words) or len(numbers) > self.count:
            wanted = f"up to {self.count} whole numbers from 0 to {self.most}, as in 0,20"
            raise self.refusal(text, wanted)
        return self.spell(numbers)

    def spell(self, numbers: Sequence[int]) -> str:
        return ",".join(map(str, numbers))

    def listed_in(self, options: Options) -> tuple[int, ...]:
        return tuple(int(word) for word in self.value_in(options).split(",") if word)


@dataclass(frozen=True, kw_only=True)
class PerSeat(Wholes):
    """One number for each seat, which stays with its player in a rematch. All 0 is the default."""

    step: int = 1
    """How far one press moves a number on the set-up page."""

    def spell(self, numbers: Sequence[int]) -> str:
        return super().spell(numbers) if any(numbers) else ""

    def numbers(self, options: Options, seats: int) -> tuple[int, ...]:
        """Give each of so many seats its number."""
        return (*self.listed_in(options), *[0] * seats)[:seats]

    def check(self, options: Options, seats: int) -> None:
        """Refuse a list that is for another number of players."""
        if (count := len(self.listed_in(options))) not in (0, seats):
            raise BadOption(
                f"{self.label} lists {plural(count, 'number')}, but there are {seats} players. "
                "Give one number for each player, in their order."
            )


@dataclass(frozen=True, kw_only=True)
class Number(Option):
    """Any number in a range."""

    least: float
    most: float

    def read(self, text: str) -> str:
        try:
            number = float(text)
        except ValueError:
            number = math.nan
        if not self.least <= number <= self.most:
            raise self.refusal(text, f"a number from {self.least:g} to {self.most:g}")
        return repr(number)


@dataclass(frozen=True, kw_only=True)
class Flag(Option):
    """Yes or no."""

    default: str | None = NO

    def read(self, text: str) -> str:
        word = text.strip().lower()
        if word in (YES, "y", "true", "on", "1"):
            return YES
        if word in (NO, "n", "false", "off", "0"):
            return NO
        raise self.refusal(text, "yes or no")


@dataclass(frozen=True, kw_only=True)
class Choice(Option):
    """One of a few names, each with a line that explains it."""

    choices: Mapping[str, str]

    def read(self, text: str) -> str:
        word = text.strip().lower()
        if word not in self.choices:
            raise self.refusal(text, listed(self.choices, "or"))
        return word


@dataclass(frozen=True, kw_only=True)
class ChoiceOrFile(Choice):
    """A built-in name or a file. A file's content becomes the value, so a save carries it."""

    suffix: str
    """How the name of such a file usually ends, as in `.csv`."""
    load: Callable[[Path], str]
    """Turns a file into a value of one line, or raises `BadFile`."""
    check: Callable[[str], str]
    """Returns the one spelling of such a value, or raises with the cause."""

    def read(self, text: str) -> str:
        word = text.strip().lower()
        return word if word in self.choices else self.check(text.strip())

    def enter(self, text: str) -> str:
        word = text.strip().lower()
        if word in self.choices:
            return word
        path = typed_path(text)
        if not (path.suffix or os.path.lexists(path)):
            raise self.refusal(text, listed([*self.choices, "a file"], "or"))
        return self.load(path)


def with_defaults(declared: Iterable[Option], given: Options) -> dict[str, str]:
    """Check the values that were given, and add the defaults of the rest."""
    by_name = {option.name: option for option in declared}
    for name in given:
        if name not in by_name:
            raise BadOption(f"There is no option {quoted(name)}. Try {listed(by_name, 'or')}.")
    values = {}
    for name, option in by_name.items():
        if name in given:
            if len(given[name]) > option.longest:
                raise option.refusal(given[name], f"at most {option.longest:,} characters long")
            values[name] = option.read(given[name])
        elif option.default is None:
            raise BadOption(f"{option.label} is missing. Give it with --{name}.")
        else:
            values[name] = option.default
    unsaid = {name for name, o in by_name.items() if o.quiet and values[name] == o.default}
    return {name: value for name, value in values.items() if name not in unsaid}
