"""Reads a stage file. Every fault is reported with its line and column."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pentacade.core.errors import BadFile
from pentacade.games.ninja.stagefile.document import read_document
from pentacade.games.ninja.stagefile.entry import Entry
from pentacade.games.ninja.stagefile.grid import Grid
from pentacade.games.ninja.stagefile.objects import LETTERS, NAME_LENGTH, SETTINGS, make
from pentacade.games.ninja.world.stage import LEDGE, LOOKS, SOLID, WATER, Stage
from pentacade.games.ninja.world.things import Raft, Thing
from pentacade.games.ninja.world.units import ROWS, TILE

FORMAT = 1
MOST_COLUMNS = 4000
MOST_OBJECTS = 1000
LONGEST_PAR = 3600  # seconds
HEADROOM = {"start": 2, "checkpoint": 2, "boss": 5}  # tiles; these also need a floor


class Placed(NamedTuple):
    """A thing, and how to point at the place in the file that asked for it."""

    kind: str
    thing: Thing
    fault: Callable[[str], BadFile]


def parse_stage(text: str, number: int | None = None, revision: int = 1) -> Stage:
    """Read a stage's text. Only built-in stages have a number and a revision."""
    toml = text.replace("\xa0", " ")  # Text copied from a web page has no-break spaces.
    top = Entry(toml, (), read_document(toml))
    if not top.has("format"):
        raise top.fault(f"A stage file starts with the line format = {FORMAT}.")
    if (version := top.whole("format", 1, 9999)) > FORMAT:
        reason = f"Format {version} comes from a newer Pentacade. Update to open it."
        raise top.fault(reason, "format")
    top.allow_only("format", "name", "look", "par", "grid", "objects", "section")
    name, par = top.label("name", NAME_LENGTH), top.whole("par", 1, LONGEST_PAR)
    look = top.choice("look", LOOKS, LOOKS[0])
    columns: list[str] = []
    placed: list[Placed] = []
    for section in _sections(top):
        grid, left = Grid(section), len(columns)
        if left + grid.width > MOST_COLUMNS:
            reason = f"A stage is at most {MOST_COLUMNS:,} columns wide. End it before here."
            raise grid.fault(reason, MOST_COLUMNS - left, 0)
        columns += grid.columns()
        for each in _place(section, grid, left, look):
            if len(placed) == MOST_OBJECTS:
                raise each.fault(f"A stage holds at most {MOST_OBJECTS:,} objects. Remove some.")
            _check_footing(each, columns)
            placed.append(each)
    _check_ends(top, placed)
    placed.sort(key=lambda each: (each.kind != "start", each.thing.x, each.thing.y))
    return Stage(
        name=name,
        look=look,
        par=par,
        columns=columns,
        things=dict.fromkeys(each.thing for each in placed),  # One placed twice counts once.
        source=text,
        number=number,
        revision=revision,
    )


def _sections(top: Entry) -> list[Entry]:
    """List the entries that hold a grid, from left to right."""
    sections = top.entries("section")
    for section in sections:
        section.allow_only("grid", "objects")
    return [top, *sections] if top.has("grid") or top.has("objects") or not sections else sections


def _place(section: Entry, grid: Grid, left: int, look: str) -> Iterator[Placed]:
    def feet(column: int, row: int) -> tuple[int, int]:
        return (left + column) * TILE + TILE // 2, (ROWS - grid.height + row + 1) * TILE

    for letter, column, row in grid.letters():
        entry = Entry(section.source, section.route, LETTERS[letter])
        kind = entry.choice("kind", SETTINGS)
        thing = make(kind, entry, *feet(column, row), look)
        yield Placed(kind, thing, partial(grid.fault, column=column, row=row))
    for entry in section.entries("objects"):
        kind = entry.choice("kind", SETTINGS)
        entry.allow_only("kind", "column", "row", *SETTINGS[kind])
        column, row = entry.whole("column", 1, grid.width), entry.whole("row", 1, grid.height)
        yield Placed(kind, make(kind, entry, *feet(column - 1, row - 1), look), entry.fault)


def _check_footing(placed: Placed, columns: list[str]) -> None:
    kind, thing, fault = placed
    x = thing.x - thing.width // 2 if isinstance(thing, Raft) else thing.x  # as it was placed
    column, floor = columns[x // TILE], thing.y // TILE
    if kind != "gust" and column[floor - 1 : floor] in (SOLID, WATER):
        raise fault(f"This {kind} is in a wall or under water. Move it up.")
    if kind not in HEADROOM:
        return
    if column[floor : floor + 1] not in (SOLID, LEDGE):
        raise fault(f"The {kind} needs a floor. Put {SOLID} or {LEDGE} right under it.")
    if floor < HEADROOM[kind] or SOLID in column[floor - HEADROOM[kind] : floor]:
        raise fault(f"The {kind} needs {HEADROOM[kind]} tiles of room above its floor.")


def _check_ends(top: Entry, placed: list[Placed]) -> None:
    ends = []
    for kind, letter in (("start", "S"), ("boss", "B")):
        found = [each for each in placed if each.kind == kind]
        if not found:
            raise _sections(top)[0].fault(f"There is no {kind}. Put {letter} in a grid.", "grid")
        if len(found) > 1:
            raise found[1].fault(f"This is a second {kind}. Keep one.")
        ends.append(found[0])
    start, boss = ends
    if boss.thing.x <= start.thing.x:
        raise boss.fault("The boss must stand to the right of the start.")
