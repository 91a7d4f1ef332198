"""The page for the class, and the one for each student."""

from collections import Counter

from pentacade.lab.chart_data import perfect_boundaries
from pentacade.lab.grading.feedback import Feedback
from pentacade.lab.grading.gradebook import Gradebook
from pentacade.lab.grading.wording import STATUSES, GradeWording
from pentacade.lab.report import charts
from pentacade.lab.report.rendering import render


def class_page(book: Gradebook, feedback_folder: str) -> str:
    """Write every row, what needs a look, and how the points were given."""
    points = Counter(student.points for student in book.students)
    return render(
        "class.html",
        GradeWording(book),
        book=book,
        statuses=STATUSES,
        feedback_folder=feedback_folder,
        points_chart=points and charts.points_histogram(points, book.rule.most),
        rule_chart=_rule_chart(book),
    )


def feedback_page(feedback: Feedback) -> str:
    """Write one student's result, faults and costliest positions."""
    book, found, words = feedback.book, feedback.found, feedback.words
    own = found.boundaries if found else ()
    spreads = [found.spread] if found and found.spread and feedback.has_played else []
    return render(
        "feedback.html",
        words,
        book=book,
        feedback=feedback,
        student=feedback.student,
        boundaries=own,
        perfect=perfect_boundaries(book.exam.conditions) if own else (),
        histograms=spreads and charts.histograms(spreads, words.scale.name.capitalize()),
        rule_chart=_rule_chart(book, feedback.student.mean if feedback.has_played else None),
    )


def _rule_chart(book: Gradebook, mean: float | None = None) -> str:
    rule, unit = book.rule, 100 if book.rule.scale.is_chance else 1
    label = GradeWording(book).measure + ", per cent" * rule.scale.is_chance
    corners = [unit * mark.mean for mark in rule.marks]
    own = None if mean is None else unit * mean
    return charts.rule_chart(lambda x: rule.points(x / unit), corners, own, rule.most, label)
