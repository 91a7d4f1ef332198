"""A stage in the making: its plan, its file's text, and every edit that led to them."""

from typing import NamedTuple

from pentacade.core.errors import PentacadeError
from pentacade.games.ninja.stagefile.plan import MOST_OBJECTS, Plan
from pentacade.games.ninja.stagefile.reader import read_plan
from pentacade.games.ninja.stages import SIZE_LIMIT
from pentacade.games.ninja.workshop.cells import Cell
from pentacade.games.ninja.workshop.writer import Writer

AT_ONCE = 3  # Sections. An edit that changes more, as a new size does, is written bit by bit.


class Refused(PentacadeError):
    """An edit that would pass a limit, and so leave a file that cannot be opened."""


class Edit(NamedTuple):
    """Plans share their unchanged rows and pieces, so keeping all of them costs little."""

    before: Plan
    after: Plan
    where: Cell


class Draft:
    """Its text can always be read back, though it may not be playable yet."""

    def __init__(self, text: str) -> None:
        self.plan = self._first = read_plan(text)
        self._first_text = text
        self.done: list[Edit] = []
        self.undone: list[Edit] = []
        self._writer = Writer(self.plan)
        self._writer.write()  # So that the first edit is as quick as the rest.

    @property
    def text(self) -> str:
        """The first plan has its own text, with any comments that it had."""
        return self._first_text if self.plan is self._first else self._writer.text()

    @property
    def is_writing(self) -> bool:
        """Whether `text` would take a while, after a large edit. `write` makes it quicker."""
        return self._writer.unwritten > AT_ONCE

    def write(self, sections: int | None = None) -> None:
        self._writer.write(sections)

    def change(self, plan: Plan, where: Cell, amend: bool = False) -> None:
        """Make an edit, unless it changes nothing. `amend` makes it a part of the last one."""
        if plan == self.plan:
            return
        if len(plan.pieces) > MOST_OBJECTS:
            raise Refused(f"A stage holds at most {MOST_OBJECTS:,} pieces. Erase some first.")
        self._writer.follow(plan)
        surely_fits = self.is_writing and self._writer.most_bytes() <= SIZE_LIMIT
        if not surely_fits and len(self._writer.text().encode()) > SIZE_LIMIT:
            self._writer.follow(self.plan)
            raise Refused(f"A stage's file is at most {SIZE_LIMIT:,} bytes. Erase some signs.")
        before = self.done.pop().before if amend and self.done else self.plan
        self.done.append(Edit(before, plan, where))
        self.undone.clear()
        self.plan = plan

    def undo(self) -> Cell | None:
        """Take back the last edit, if there is one, and say where it was made."""
        if not self.done:
            return None
        self.undone.append(edit := self.done.pop())
        self._go_to(edit.before)
        return edit.where

    def redo(self) -> Cell | None:
        """Make the edit that was taken back last, if there is one, and say where."""
        if not self.undone:
            return None
        self.done.append(edit := self.undone.pop())
        self._go_to(edit.after)
        return edit.where

    def _go_to(self, plan: Plan) -> None:
        self.plan = plan
        self._writer.follow(plan)
