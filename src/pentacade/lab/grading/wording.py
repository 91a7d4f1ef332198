"""A class's marks in words, for the terminal, the pages and Gradescope alike."""

from collections import Counter
from collections.abc import Iterator
from statistics import median

from pentacade.core.columns import columns
from pentacade.core.words import listed, plural
from pentacade.lab.grading.gradebook import Gradebook, Status, Student
from pentacade.lab.grading.points import Mark
from pentacade.lab.results import Results
from pentacade.lab.wording import Wording

STATUSES: dict[Status, str] = {
    "ok": "played every game",
    "forfeits": "forfeited some games",
    "broken": "finished no game",
    "missing": "had no bot",
}


class GradeWording(Wording):
    """Writes one class's figures in its game's units."""

    def __init__(self, book: Gradebook) -> None:
        conditions = book.exam.conditions
        game, options, seed = conditions.game_id, conditions.options, conditions.seed
        super().__init__(Results(game, options, seed, False, book.interrupted, (), (), (), ()))
        self.book = book

    def result(self, student: Student) -> str:
        """Write a mean, with one more digit if it is exact."""
        if student.mean is None:
            return ""
        if not student.exact:
            return self.figure(student.mean)
        number, sign = (100 * student.mean, "%") if self.scale.is_chance else (student.mean, "")
        return f"{number:.{self.scale.decimals + 1}f}{sign}"

    def certainty(self, student: Student) -> str:
        if student.exact:
            return "exact"
        if student.low is None or student.high is None or student.status == "broken":
            return ""
        return self.interval(student.low, student.high)

    @property
    def method(self) -> str:
        """Say what every student met."""
        exam = self.book.exam
        met = f"Each bot met {exam.opponent.name} from both seats" if exam.opponent else ""
        games = f"{plural(exam.games, 'game')} on the same luck"
        figures = f"A result is exact, or else comes from {games}." if exam.exact else ""
        told = [f"{met}." * bool(met), figures or f"Each bot played {games}."]
        if self.book.withheld:
            told.append(f"Withheld: {listed(f'view.{name}' for name in self.book.withheld)}.")
        return " ".join(filter(None, told))

    def mark(self, mark: Mark) -> str:
        figure = self.figure(mark.mean)
        return f"{figure}, the result of {mark.strategy}" if mark.strategy else figure

    @property
    def between_marks(self) -> str:
        if self.book.rule.steps:
            return "A bot earns the points of the best mark that it reaches."
        return "Between two marks, points follow a straight line. Beyond them they stay level."

    @property
    def rule(self) -> str:
        """Explain the points."""
        marks = "; ".join(f"{m.points:g} for {self.mark(m)}" for m in self.book.rule.marks)
        rest = f"{self.between_marks} A bot that finishes no game earns 0."
        return f"Points by {self.measure.lower()}: {marks}. {rest}"

    @property
    def counts(self) -> Counter[Status]:
        return Counter(student.status for student in self.book.students)

    @property
    def summary(self) -> str:
        book = self.book
        if not book.entries:
            return "Stopped before anyone was graded."
        graded = plural(book.size, "student")
        graded = f"Stopped after {len(book.entries):,} of {graded}" if book.interrupted else graded
        counts = [f"{self.counts[s]:,} {told}" for s, told in STATUSES.items() if self.counts[s]]
        middle = round(median(student.points for student in book.students), 2)
        return f"{graded}: {listed(counts)}. The median is {middle:g} of {book.rule.most:g} points."

    def lines(self) -> Iterator[str]:
        """Write the table, and what the teacher should look at."""
        students = self.book.students
        yield from (f"{self.title}. {self.method} Seed {self.results.seed}.", self.rule, "")
        rows = [
            [s.name, s.id or "", s.status, self.result(s), self.certainty(s), f"{s.points:g}"]
            for s in students
        ]
        has_ids = any(student.id for student in students)
        head = ["Student", "Id", "Status", self.measure, "95% interval", "Points"]
        yield from columns([row if has_ids else [row[0], *row[2:]] for row in [head, *rows]])
        for entry in self.book.entries:
            student = entry.student
            if remarks := [*filter(None, [student.problem]), *entry.notes]:
                yield from ("", f"{student.name}{f' ({student.id})' if student.id else ''}:")
                yield from (f"  {remark}" for remark in remarks)
        yield from ("", self.summary)
