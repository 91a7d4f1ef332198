"""Reads a stage file. Every fault is reported with its line and column."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pentacade.core.errors import BadFile
from pentacade.games.ninja.stagefile.building import build
from pentacade.games.ninja.stagefile.checks import TOO_MANY, problems
from pentacade.games.ninja.stagefile.comments import comments_in
from pentacade.games.ninja.stagefile.document import read_document
from pentacade.games.ninja.stagefile.entry import Entry
from pentacade.games.ninja.stagefile.grid import Grid
from pentacade.games.ninja.stagefile.pieces import KINDS, LETTERS, LOOK, NAME, PAR, Setting, Value
from pentacade.games.ninja.stagefile.plan import (
    FORMAT,
    MOST_OBJECTS,
    Comment,
    Piece,
    Plan,
    size_fault,
)
from pentacade.games.ninja.world.stage import AIR, Stage
from pentacade.games.ninja.world.units import ROWS

Fault = Callable[[str, str | None], BadFile]
"""Describes a fault where the file asks for a piece, or for one of its settings."""


class Section(NamedTuple):
    """A grid, and where it lies in the stage."""

    entry: Entry
    grid: Grid
    left: int
    below: int  # rows of the stage under it


def parse_stage(text: str, number: int | None = None, revision: int = 1) -> Stage:
    """Read a stage's text. Only built-in stages have a number and a revision."""
    top = _top(text)
    plan, faults, _ = _read(top)
    for reason, _, piece, setting in problems(plan):
        if piece is None:
            raise _entries(top)[0].fault(reason, "grid")
        raise faults[id(piece)](reason, setting)
    return build(plan, text, number, revision, top.whole("format", 1, FORMAT))


def read_plan(text: str) -> Plan:
    """Read a stage that may have problems. Only a faulty value or faulty TOML is refused."""
    plan, _, sections = _read(_top(text))
    preface, *others = comments_in(text)
    comments = (
        Comment(lines, section.left, plan.height - 1 - section.below)
        for lines, section in zip(others, sections[-len(others) :], strict=False)
        if lines
    )
    return replace(plan, preface=preface, comments=tuple(comments))


def _top(text: str) -> Entry:
    toml = text.replace("\xa0", " ")  # Text copied from a web page has no-break spaces.
    top = Entry(toml, (), read_document(toml))
    if not top.has("format"):
        raise top.fault(f"A stage file starts with the line format = {FORMAT}.")
    if (version := top.whole("format", 1, 9999)) > FORMAT:
        reason = f"Format {version} comes from a newer Pentacade. Update to open it."
        raise top.fault(reason, "format")
    top.allow_only("format", "name", "look", "par", "grows", "grid", "objects", "section")
    return top


def _read(top: Entry) -> tuple[Plan, dict[int, Fault], list[Section]]:
    """Read the plan, and note where each piece came from, by its `id`."""
    name = top.label(NAME.name, NAME.longest)
    look, par = str(_value(top, LOOK)), int(_value(top, PAR))
    sections, width, height = _lay_out(top)
    rows, pieces, faults = [""] * height, list[Piece](), {}
    for section in sections:
        first = height - section.below - section.grid.height
        for row, tiles in enumerate(section.grid.tiles(), first):
            rows[row] = rows[row].ljust(section.left, AIR) + tiles
        for piece, fault in _pieces(section, first):
            if len(pieces) == MOST_OBJECTS:
                raise fault(TOO_MANY, None)
            pieces.append(piece)
            faults[id(piece)] = fault
    plan = Plan(name, look, par, tuple(row.ljust(width, AIR) for row in rows), tuple(pieces))
    return plan, faults, sections


def _entries(top: Entry) -> list[Entry]:
    """List the entries that hold a grid, from the first to the last."""
    sections = top.entries("section")
    for section in sections:
        section.allow_only("grid", "objects")
    return [top, *sections] if top.has("grid") or top.has("objects") or not sections else sections


def _lay_out(top: Entry) -> tuple[list[Section], int, int]:
    """Join the grids, rightwards or upwards, and return them with the stage's width and height."""
    upwards = top.choice("grows", ("right", "up"), "right") == "up"
    sections, width, height = [], 0, 0
    for entry in _entries(top):
        grid = Grid(entry)
        left, below = (0, height) if upwards else (width, 0)
        width, height = max(width, left + grid.width), max(height, below + grid.height)
        if reason := size_fault(width, max(height, ROWS)):
            raise grid.fault(f"{reason} Make this grid smaller.", 0, 0)
        sections.append(Section(entry, grid, left, below))
    return sections, width, max(height, ROWS)


def _pieces(section: Section, first_row: int) -> Iterator[tuple[Piece, Fault]]:
    grid, left = section.grid, section.left

    def in_grid(column: int, row: int, reason: str, _: str | None) -> BadFile:
        return grid.fault(reason, column, row)

    for letter, column, row in grid.letters():
        kind, settings = LETTERS[letter]
        piece = Piece(kind, left + column, first_row + row, dict(settings))
        yield piece, partial(in_grid, column, row)
    for entry in section.entry.entries("objects"):
        kind = entry.choice("kind", KINDS)
        known = KINDS[kind].settings
        entry.allow_only("kind", "column", "row", *(setting.name for setting in known))
        column, row = entry.whole("column", 1, grid.width), entry.whole("row", 1, grid.height)
        settings = {s.name: value for s in known if (value := _value(entry, s)) != s.default}
        yield Piece(kind, left + column - 1, first_row + row - 1, settings), entry.fault


def _value(entry: Entry, setting: Setting) -> Value:
    if not entry.has(setting.name):
        return setting.default
    if setting.choices:
        return entry.choice(setting.name, setting.choices)
    if setting.longest:
        return entry.label(setting.name, setting.longest)
    return entry.whole(setting.name, setting.least, setting.most)
