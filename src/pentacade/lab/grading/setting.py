"""What the teacher sets: the opponent, the helpers that are withheld, and the points."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pentacade.botfile import Bot
from pentacade.core.errors import BadOption
from pentacade.core.progress import Progress
from pentacade.core.words import listed, quoted
from pentacade.lab.conditions import Conditions
from pentacade.lab.entrants import PERFECT, Entrant, enter
from pentacade.lab.grading.measuring import Exam, measure
from pentacade.lab.grading.points import Mark, PointsRule, check_points, read_marks
from pentacade.lab.workers import Workers

ALL = "all"


def withheld(conditions: Conditions, asked: Sequence[str]) -> tuple[str, ...]:
    """Read `possible`, `view.possible`, a list of them, or `all`."""
    helpers = conditions.trials.helpers
    words = [word for text in asked for word in re.findall(r"[^,\s]+", text.lower())]
    names = {word.removeprefix("view.") for word in words}
    for name in sorted(names - {*helpers, ALL}):
        choice = f"Name {listed([*helpers, ALL], 'or')}." if helpers else "Its view has none."
        raise BadOption(f"{conditions.game.title} has no helper {quoted(name)}. {choice}")
    return tuple(helper for helper in helpers if names & {helper, ALL})


def opponent(conditions: Conditions, against: str) -> Entrant | None:
    """Return whom every student meets, in a game for two."""
    entrant = _one(conditions, against)
    return entrant if conditions.trials.seats > 1 else None


def marks(
    conditions: Conditions, against: str, most: float, scale: str | None, steps: bool
) -> list[Mark]:
    """Read the teacher's scale. By default no skill earns nothing, and the best play everything."""
    check_points(most)
    trials = conditions.trials
    if scale is not None:
        read = read_marks(scale, most, conditions.game.scale, steps)
        for strategy in filter(None, (mark.strategy for mark in read)):
            _one(conditions, strategy)
        return read
    if steps:
        raise BadOption("--steps needs a --scale, which says where the steps are.")
    zero = trials.no_skill
    return [
        Mark(zero, math.nan, 0.0) if isinstance(zero, str) else Mark(None, zero, 0.0),
        Mark(PERFECT if trials.seats > 1 else against, math.nan, most),
    ]


def points_rule(
    exam: Exam,
    marks: Sequence[Mark],
    most: float,
    steps: bool,
    workers: Workers,
    progress: Progress,
) -> PointsRule:
    """Put the scale's strategies through the students' exam, and try out the opponent."""
    conditions = exam.conditions
    entrants = {m.strategy: _one(conditions, m.strategy) for m in marks if m.strategy}
    if exam.opponent and exam.opponent.is_bot:
        entrants[exam.opponent.name] = exam.opponent
    plain = replace(exam, coach=False, save_games=False, seconds=math.inf)
    jobs = [partial(measure, plain, entrant) for entrant in entrants.values()]
    found = dict(zip(entrants, workers.gather("Setting the scale", jobs, progress), strict=True))
    for name, measurement in found.items():
        for problem in measurement.standing.problems:
            raise BadOption(f"Marks cannot rest on {name}, which forfeits games. {problem.fault}")
    known = [replace(m, mean=found[m.strategy].standing.mean) if m.strategy else m for m in marks]
    return PointsRule.of(known, most, steps, conditions.game.scale)


def _one(conditions: Conditions, strategy: str) -> Entrant:
    """Enter one of the teacher's strategies. A file takes its helpers along."""
    entrant, *others = enter(conditions, [strategy])
    if others or entrant.from_folder:
        raise BadOption(f"{quoted(strategy)} is a folder. Name one strategy, or one bot's file.")
    if isinstance(entrant.player, Bot):
        return replace(entrant, player=entrant.player.for_another_machine())
    return entrant
