"""The marks of a class. A `Student`'s fields are the columns of grades.csv and the keys of JSON."""

import math
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal, TypeAlias

from pentacade.botfile import Fault
from pentacade.core.words import plural
from pentacade.lab.grading.measuring import Exam, Measurement
from pentacade.lab.grading.points import PointsRule
from pentacade.lab.handins import Handin, Work
from pentacade.lab.results import Problem

Status: TypeAlias = Literal["ok", "forfeits", "broken", "missing"]


@dataclass(frozen=True)
class Student:
    """One student's row."""

    name: str
    id: str | None
    file: str | None
    status: Status
    mean: float | None = None
    low: float | None = None
    high: float | None = None
    exact: bool = False
    points: float = 0.0
    problem: str | None = None


@dataclass(frozen=True)
class Entry:
    """A row, with what the class's page adds to it."""

    student: Student
    notes: tuple[str, ...]
    page: str
    """The name of the student's feedback page."""


@dataclass
class Gradebook:
    """What a class was set, and the rows so far."""

    exam: Exam
    withheld: tuple[str, ...]
    size: int
    """How many students there are, graded or not."""
    rule: PointsRule
    entries: list[Entry] = field(default_factory=list)

    @property
    def students(self) -> list[Student]:
        return [entry.student for entry in self.entries]

    @property
    def interrupted(self) -> bool:
        return len(self.entries) < self.size

    def as_json(self) -> dict[str, Any]:
        """Return the object that `--json` prints."""
        conditions, opponent = self.exam.conditions, self.exam.opponent
        return {
            "game": conditions.game_id,
            "options": dict(conditions.options),
            "seed": conditions.seed,
            "against": opponent and opponent.name,
            "withheld": list(self.withheld),
            "points": self.rule.most,
            "scale": [asdict(mark) for mark in self.rule.marks],
            "interrupted": self.interrupted,
            "students": [asdict(student) for student in self.students],
        }


def row_of(handin: Handin, work: Work, found: Measurement | None, book: Gradebook) -> Student:
    """Give a student their status and their points."""
    if found is None:
        return Student(handin.name, handin.id, None, "missing", problem=work.problem)
    standing = found.standing
    if math.isnan(standing.mean):
        problem = f"It is too slow: its first games took more than {book.exam.seconds:g} s."
        return Student(handin.name, handin.id, work.file, "broken", problem=problem)
    faults = [problem.fault for problem in problems_of(work, found)]
    # An opponent may win a short game before a hopeless bot is ever asked.
    is_broken = bool(faults) and (standing.forfeits == standing.games or found.hopeless)
    spread = (standing.mean,) * 2 if is_broken else (standing.low, standing.high)
    low, high = (None if math.isnan(end) else end for end in spread)
    share = (
        ""
        if is_broken
        else f"Forfeited {standing.forfeits:,} of {plural(standing.games, 'game')}. "
    )
    return Student(
        handin.name,
        handin.id,
        work.file,
        "broken" if is_broken else "forfeits" if faults else "ok",
        standing.mean,
        low,
        high,
        found.exact,
        0.0 if is_broken else book.rule.points(standing.mean),
        work.problem or (share + faults[0].headline if faults else None),
    )


def notes_on(work: Work, found: Measurement | None, exam: Exam) -> tuple[str, ...]:
    """List what is worth knowing of a result, though it is not a fault that cost a game."""
    notes = list(work.notes)
    if "pentacade" in work.imports:
        notes.append("The code imports pentacade, through which a bot could ask the coach.")
    if found is None or not (games := found.standing.games):
        return tuple(notes)
    if found.why_estimated and not found.standing.forfeits:
        notes.append(f"The result is an estimate. {found.why_estimated}")
    if found.cut_short:
        played = f"{games:,} of {plural(exam.games, 'game')}"
        notes.append(f"The bot is slow, and had time for only {played} in {exam.seconds:g} s.")
    if found.opponent_forfeits:
        notes.append(f"The opponent forfeited {plural(found.opponent_forfeits, 'game')} to it.")
    return tuple(notes)


def problems_of(work: Work, found: Measurement) -> list[Problem]:
    """List a bot's faults, the costliest first. Those in a notebook are placed by their cell."""
    return [replace(each, fault=_placed(each.fault, work)) for each in found.standing.problems]


def _placed(fault: Fault, work: Work) -> Fault:
    if not (work.script.cells and fault.line and work.bot and fault.file == work.bot.file):
        return fault
    cell, line = work.script.cell_of(fault.line)
    return replace(fault, file=f"{fault.file}, cell {cell}", line=line)
