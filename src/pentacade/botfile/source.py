"""A bot as plain data, which can be sent to a machine that has no copy of its file."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from pentacade.botfile.belongings import Belongings, Files, belongings_of, gathered
from pentacade.botfile.fault import Fault, Kind, one_line
from pentacade.core.errors import BadOption
from pentacade.core.players import BOT_FILE, bot_path
from pentacade.core.textfile import read_text
from pentacade.core.words import quoted

FUNCTION = "choose"
SIZE_LIMIT = 5_000_000  # bytes


class Setting(NamedTuple):
    """A value for a constant in the bot's file, or for an extra parameter of its function."""

    name: str
    """Empty for the function's only extra parameter."""
    value: float


@dataclass(frozen=True)
class Bot:
    """The text of a bot's file, and the function in it that plays."""

    file: str
    text: str
    function: str = FUNCTION
    setting: Setting | None = None
    pickled: bytes | None = None
    """The function itself, for a bot that was given as one. `text` then only serves messages."""
    folders: tuple[str, ...] = ()
    """Where to look for the modules that it imports."""
    beside: Belongings = field(default=Belongings(), repr=False)
    carried: Files = field(default=(), repr=False)
    """Its own files, if it takes them along. Each process then plays in a copy of them."""
    place: str = ""
    """The path of its file among those, or in a process, that of the copy."""
    withheld: tuple[str, ...] = ()
    """The view's helpers that it may not use."""

    @classmethod
    def read(cls, spec: str) -> "Bot":
        """Read `FILE.py` or `FILE.py:NAME`. None of its code runs."""
        found = BOT_FILE.fullmatch(spec)
        if found is None:
            raise BadOption(f"A bot is FILE.py or FILE.py:NAME, not {quoted(spec)}.")
        path = bot_path(found["path"])
        text = read_text(path, "bot", SIZE_LIMIT)
        function, beside = found["function"] or FUNCTION, belongings_of(path, text)
        return cls(str(path), text, function, folders=(str(path.parent),), beside=beside)

    def for_another_machine(self) -> "Bot":
        """Take along what its code imports or names beside it, or raise `BadFile`."""
        if self.place or self.pickled is not None:
            return self
        file = Path(self.file)
        carried = gathered(file.parent, [file, *self.beside.helpers, *self.beside.data])
        return replace(self, carried=carried, place=file.name, folders=(), beside=Belongings())

    def set_to(self, setting: Setting) -> "Bot":
        return replace(self, setting=setting)

    def fault(self, kind: Kind, reason: str, line: int | None = None) -> Fault:
        """Describe a fault, quoting the line that it happened on."""
        lines = self.text.split("\n")
        code = lines[line - 1] if line and line <= len(lines) else ""
        return Fault(kind, one_line(reason), self.file, line, one_line(code))
