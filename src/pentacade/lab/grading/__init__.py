"""`lab grade`: a mark and a page of feedback for each student of a class."""

from pentacade.lab.grading.gradebook import Gradebook
from pentacade.lab.grading.grader import grade

__all__ = ["Gradebook", "grade"]
