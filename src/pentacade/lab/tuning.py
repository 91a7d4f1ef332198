"""The values that `tune` tries, and the one it picks."""

import math
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from pentacade.botfile import BotFault, Setting
from pentacade.core.errors import BadOption
from pentacade.core.players import BOT_FILE
from pentacade.core.words import quoted
from pentacade.lab.conditions import Conditions
from pentacade.lab.entrants import RANGE, Entrant, Spec, enter, number
from pentacade.lab.function_bots import bot_from_function
from pentacade.lab.results import Results, Tuning
from pentacade.lab.scoreboard import Scoreboard

MOST_VALUES = 250
WITH_RANGE = re.compile(rf"(?P<start>.+[:=]){RANGE}")


def read_range(text: str, step: float | None) -> tuple[str, list[float]]:
    """Split `hold-at:10..40` into its start and its values."""
    found = WITH_RANGE.fullmatch(text.strip())
    if found is None:
        raise BadOption(
            f"{quoted(text)} has no range. Write one as NAME:10..40, or as FILE.py:LIMIT=10..40."
        )
    first, last = sorted([Decimal(found["first"]), Decimal(found["last"])])
    if step is None:  # One in the last place written, so that 0.1..0.9 goes up in tenths.
        places = max(len(end.partition(".")[2]) for end in found.group("first", "last"))
        stride = Decimal(1).scaleb(-places)
    elif 0 < step < math.inf:
        stride = Decimal(str(int(step) if step == int(step) else step))
    else:
        raise BadOption(f"The step must be more than 0, not {step:g}.")
    count = int((last - first) / stride) + 1
    if count > MOST_VALUES:
        raise BadOption(f"That is more than {MOST_VALUES} values to try. Give a larger --step.")
    return found["start"], [number(f"{first + n * stride:f}") for n in range(count)]


def candidates(conditions: Conditions, strategy: Spec, values: Iterable[float]) -> list[Entrant]:
    """Make an entrant for each value. Text ends with, or is given, a `:` or an `=` before it."""
    if callable(strategy):
        bot = bot_from_function(strategy)
        return [Entrant(f"{bot.function}:{v}", bot.set_to(Setting("", v))) for v in values]
    start = str(strategy) if str(strategy).endswith((":", "=")) else f"{strategy}:"
    if start.endswith("=") and not BOT_FILE.fullmatch(start.rpartition(":")[0]):
        raise BadOption(f"{quoted(start)} names no bot. Write FILE.py:NAME=10..40.")
    return enter(conditions, [f"{start}{value}" for value in values])


def pick_best(
    results: Results,
    board: Scoreboard,
    values: Sequence[float],
    against: str | None,
    target: float | None,
) -> Tuning:
    """Pick the best value, and list those that are too close to it to call."""
    faults = [problem.fault for standing in results.strategies for problem in standing.problems]
    if sum(fault.kind == "load" for fault in faults) == len(values):
        raise BotFault(faults[0])  # With nothing to compare, this is bad input and not a result.
    best, rivals = None, []
    working = [
        place for place, s in enumerate(results.strategies) if not _all_lost(results, s.name)
    ]
    if board.moments.deals and working:
        if target is None:
            pick = min(working, key=lambda place: results.ranking.index(results[place].name))
        else:
            pick = min(working, key=lambda place: abs(results[place].mean - target))
        best = values[pick]
        rivals = [values[p] for p in working if p != pick and not board.differ(pick, p)]
    return Tuning(
        **vars(results),
        values=tuple(values),
        best=best,
        rivals=tuple(rivals),
        against=against,
        target=target,
    )


def _all_lost(results: Results, name: str) -> bool:
    standing = results[name]
    return bool(standing.problems) and standing.forfeits == standing.games
