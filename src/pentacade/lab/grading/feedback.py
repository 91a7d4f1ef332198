"""What one student is told. It holds nothing of any classmate, and not the seed."""

from dataclasses import dataclass
from functools import cached_property

from pentacade.lab.grading.gradebook import Gradebook, Student, problems_of
from pentacade.lab.grading.measuring import Measurement
from pentacade.lab.grading.wording import GradeWording
from pentacade.lab.handins import Work
from pentacade.lab.results import Coaching, Problem

FAULTS_SHOWN = 10


@dataclass(frozen=True)
class Feedback:
    """The parts of a student's page, and of their results on Gradescope."""

    book: Gradebook
    student: Student
    notes: tuple[str, ...]
    work: Work
    found: Measurement | None

    @cached_property
    def words(self) -> GradeWording:
        return GradeWording(self.book)

    @property
    def problems(self) -> list[Problem]:
        return problems_of(self.work, self.found)[:FAULTS_SHOWN] if self.found else []

    @property
    def coaching(self) -> Coaching | None:
        return self.found.standing.coaching if self.found else None

    @property
    def printed(self) -> tuple[str, ...]:
        return self.found.standing.printed if self.found else ()

    @property
    def has_played(self) -> bool:
        return self.student.status in ("ok", "forfeits")

    @property
    def verdict(self) -> str:
        """Give the result in a sentence or two."""
        student, words, opponent = self.student, self.words, self.book.exam.opponent
        if not self.has_played:
            cause = student.problem if not self.problems else "It forfeited every game."
            return f"{cause} Without a finished game there are no points."
        if opponent:
            result = f"Your bot wins {words.result(student)} of its games against {opponent.name}."
        else:
            result = f"Your bot averages {words.result(student)} {words.scale.unit}."
        if student.exact:
            return f"{result} That figure is exact: luck has no part in it."
        interval = words.certainty(student)
        doubt = f" The true figure very likely lies in the range {interval}." * bool(interval)
        return result + doubt + " Forfeited games count too." * bool(self.problems)
