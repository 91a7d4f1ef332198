"""The files that grading writes."""

import json
import os
import re
from dataclasses import astuple, fields
from pathlib import Path
from urllib.parse import quote

from pentacade.core.errors import BadOption
from pentacade.core.output_files import File, check_writable, write_text
from pentacade.core.spreadsheet import as_csv
from pentacade.core.textfile import typed_path
from pentacade.lab import saved_games
from pentacade.lab.grading import gradescope, pages
from pentacade.lab.grading.feedback import Feedback
from pentacade.lab.grading.gradebook import Entry, Gradebook, Student, notes_on, row_of
from pentacade.lab.grading.measuring import Measurement
from pentacade.lab.handins import Handin, Work
from pentacade.lab.handins.tree import spellable

TABLE, CLASS_PAGE, FEEDBACK, RESULTS = "grades.csv", "class.html", "feedback", "results.json"
STEM_LENGTH = 45  # characters, of up to four bytes


class Output:
    """The folder of results. It is checked at once, and not after the long work."""

    def __init__(
        self,
        folder: File,
        source: Path,
        for_gradescope: bool,
        csv: File | None,
        report: File | None,
        save_games: File | None,
    ) -> None:
        self.folder, self.for_gradescope = typed_path(os.fspath(folder)), for_gradescope
        if self.folder.resolve() == source.resolve():
            raise BadOption("The results need a folder of their own. Give another --out.")
        saved_games.make_folder(self.folder / FEEDBACK)
        self.tables = [self.folder / TABLE, *filter(None, [csv])]
        self.class_pages = [self.folder / CLASS_PAGE, *filter(None, [report])]
        for file in (*self.tables, *self.class_pages):
            check_writable(file)
        self.games = None if save_games is None else saved_games.make_folder(save_games)
        self._stems: set[str] = set()

    def stem_for(self, handin: Handin) -> str:
        """Start a student's file names in a way that is theirs alone, and safe on any system."""
        words = "-".join(re.findall(r"\w+", spellable(handin.name)))
        words = words[: STEM_LENGTH - len(f"-{handin.id}" if handin.id else "")]
        stem = base = "-".join(filter(None, [words, handin.id]))[:STEM_LENGTH] or "student"
        copy = 1
        while stem.casefold() in self._stems:
            copy += 1
            stem = f"{base}-{copy}"
        self._stems.add(stem.casefold())
        return stem

    def write_student(
        self, book: Gradebook, handin: Handin, stem: str, work: Work, found: Measurement | None
    ) -> Entry:
        """Write a student's feedback, and return all that need be kept of it."""
        student, notes = row_of(handin, work, found, book), notes_on(work, found, book.exam)
        feedback, page = Feedback(book, student, notes, work, found), f"{stem}-{FEEDBACK}.html"
        write_text(self.folder / FEEDBACK / page, pages.feedback_page(feedback))
        if self.for_gradescope:
            write_text(self.folder / RESULTS, json.dumps(gradescope.results(feedback), indent=2))
        if self.games and found and found.saved:
            tournament, costliest = found.saved
            del tournament.entrants[1:]
            list(saved_games.write_games(self.games, tournament, costliest))
        return Entry(student, notes, page)

    def write_class(self, book: Gradebook) -> None:
        """Write the table and the class's page."""
        columns = [column.name for column in fields(Student)]
        rows = ([_cell(value) for value in astuple(student)] for student in book.students)
        table = as_csv([columns, *rows])
        for file in self.tables:
            write_text(file, table)
        for file in self.class_pages:
            write_text(file, pages.class_page(book, self._way_to_feedback(file)))

    def _way_to_feedback(self, page: File) -> str:
        folder = (self.folder / FEEDBACK).absolute()
        try:
            way = os.path.relpath(folder, typed_path(os.fspath(page)).absolute().parent)
        except ValueError:  # It is on another of Windows' drives.
            return folder.as_uri()
        return quote(os.fsencode(Path(way).as_posix()))


def _cell(value: object) -> object:
    return json.dumps(value) if isinstance(value, bool) else value
