"""Who takes part: built-in strategies, bot files, folders of them, and plain functions."""

import logging
import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeAlias

from pentacade.botfile import Bot, Fault, Setting
from pentacade.core.errors import BadFile, BadOption
from pentacade.core.lockstep import Survey
from pentacade.core.players import BOT, BOT_FILE
from pentacade.core.rules import Strategy
from pentacade.core.textfile import typed_path
from pentacade.core.words import printable, quoted
from pentacade.lab.conditions import Conditions
from pentacade.lab.function_bots import bot_from_function
from pentacade.lab.handins import Handin, Work, handins_in, work_of

Spec: TypeAlias = str | os.PathLike[str] | Strategy[Any, Any]

PERFECT = "optimal"
NUMBER = r"-?[0-9]{1,12}(?:\.[0-9]{1,12})?"
RANGE = rf"(?P<first>{NUMBER})\.\.(?P<last>{NUMBER})"
WITH_SETTING = re.compile(rf"(?P<spec>.+):(?:(?P<name>\w+)=)?(?P<value>{NUMBER})")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Entrant:
    """One strategy in a run."""

    name: str
    player: str | Bot
    """A built-in strategy's name, or a student's bot."""
    from_folder: bool = False
    remembers: bool = True
    """False once it is known that the bot can play many games at once without confusing them."""
    retired: Fault | None = None
    """Why it forfeits its games without being asked."""
    printed: tuple[str, ...] = ()
    hopeless: Fault | None = None
    """Why it finished none of its trial games. Such a bot does not win by another's forfeit."""
    survey: Survey | None = None

    @property
    def is_bot(self) -> bool:
        return isinstance(self.player, Bot)

    @property
    def is_asked(self) -> bool:
        """Whether it is a bot whose moves are not all known before it plays."""
        return self.is_bot and not (self.retired or (self.survey and self.survey.complete))

    def for_another_machine(self) -> "Entrant":
        """Have a bot take its own files along, or else forfeit."""
        if isinstance(self.player, str) or self.retired:
            return self
        try:
            return replace(self, player=self.player.for_another_machine())
        except BadFile as error:
            return replace(self, retired=self.player.fault("load", str(error)))


def enter(conditions: Conditions, specs: Iterable[Spec]) -> list[Entrant]:
    """Turn what was asked for into entrants with names that differ, or say what is wrong."""
    return named_apart([entrant for spec in specs for entrant in _read(conditions, spec)])


def named_apart(entrants: Sequence[Entrant]) -> list[Entrant]:
    """Number the second and later entrants of one name."""
    named: dict[str, Entrant] = {}
    for entrant in entrants:
        name = base = printable(entrant.name)
        copy = 1
        while name in named:
            copy += 1
            name = f"{base} ({copy})"
        named[name] = replace(entrant, name=name)
    return list(named.values())


def number(text: str) -> float:
    """Read a number, keeping a whole one whole."""
    return float(text) if "." in text else int(text)


def _read(conditions: Conditions, spec: Spec) -> list[Entrant]:
    if callable(spec):
        bot = bot_from_function(spec)
        return [Entrant(bot.function, bot)]
    if not isinstance(spec, str | os.PathLike):
        raise BadOption(f"Each strategy is one name, path or function, not {quoted(repr(spec))}.")
    text = os.fspath(spec).strip().removeprefix(BOT)
    if (found := WITH_SETTING.fullmatch(text)) and BOT_FILE.fullmatch(found["spec"]):
        setting = Setting(found["name"] or "", number(found["value"]))
        return [Entrant(text, Bot.read(found["spec"]).set_to(setting))]
    if BOT_FILE.fullmatch(text):
        return [Entrant(text, Bot.read(text))]
    try:
        conditions.strategy(text.lower())
    except BadOption as error:
        if text and os.path.isdir(folder := typed_path(text)):  # noqa: PTH112
            return _from_folder(folder)
        raise BadOption(_not_a_strategy(text, error)) from None
    return [Entrant(text.lower(), text.lower())]


def _not_a_strategy(text: str, error: BadOption) -> str:
    if re.search(rf"{RANGE}$", text):
        return f"{quoted(text)} is a range of values, which is for 'lab tune'."
    if os.path.isfile(f"{text}.py"):  # noqa: PTH113
        return f"Give the bot's whole name: {text}.py"
    return f"{error} Your own bot is FILE.py, or a folder of them."


def _from_folder(folder: Path) -> list[Entrant]:
    """Enter each student's bot, and give a notice for each who has none."""
    with handins_in(folder) as handins:
        entrants = [entrant for handin in handins for entrant in _from_student(handin)]
    if not entrants:
        raise BadFile(f"There are no bots in {folder}. A bot's name ends in .py.")
    return sorted(entrants, key=lambda entrant: entrant.name)


def _from_student(handin: Handin) -> list[Entrant]:
    """A loose file goes by its own name, and each is entered, since they may be rival versions."""
    work = work_of(handin)
    entrants = {printable(file.name): _from_class(file) for file in work.loose}
    if len(entrants) < 2:
        for note in work.notes:
            log.warning("%s: %s", handin.name, note)
    name = work.file if work.file and work.file in entrants else handin.name
    # Where a site has renamed the files, only the hand-in as a whole has its helpers' true names.
    if (name not in entrants or not handin.is_loose) and (entrant := from_work(name, work)):
        entrants[name] = entrant
    if not entrants:
        log.warning("Left out %s. %s", handin.name, work.problem)
    return list(entrants.values())


def from_work(name: str, work: Work) -> Entrant | None:
    """Enter the bot that a student handed in, if there is one."""
    if work.bot is None:
        return None
    fault = work.bot.fault("load", work.problem) if work.problem else None
    return Entrant(name, work.bot, from_folder=True, retired=fault)


def _from_class(file: Path) -> Entrant:
    """Enter one of a class's bots. If it cannot be read, that must not stop the others."""
    try:
        return Entrant(file.name, Bot.read(str(file)), from_folder=True)
    except BadFile as error:
        bot = Bot(str(file), "")
        return Entrant(file.name, bot, from_folder=True, retired=bot.fault("load", str(error)))
