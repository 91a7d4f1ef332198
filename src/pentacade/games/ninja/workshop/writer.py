"""Writes a plan as a stage file that is pleasant to edit by hand."""

from collections.abc import Sequence

import tomli_w

from pentacade.games.ninja.stagefile.pieces import KINDS, LETTERS
from pentacade.games.ninja.stagefile.plan import FORMAT, Piece, Plan
from pentacade.games.ninja.workshop.cells import Block, Cell
from pentacade.games.ninja.world.stage import AIR
from pentacade.games.ninja.world.units import ROWS

SECTION_WIDTH = 80  # columns, which fit a text editor
SECTION_HEIGHT = ROWS  # of a tower's
GRID = "grid\n"  # It stands in for one: Tomli-W is slow at long texts, and tiles need no escapes.
SECTION_BYTES, PIECE_BYTES = 60, 64  # at most, without the tiles and the settings

Content = tuple[list[str], list[Piece]]


class Writer:
    """Writes one plan after another, and each time only the sections that have changed."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._cut = plan, _sections(plan)
        self._contents: dict[Block, Content] = {}
        self._written: dict[Block, str] = {}
        self._text = ""
        self.follow(plan)

    def follow(self, plan: Plan) -> None:
        """Take another plan, and find the sections that are to be written again."""
        last, self._plan, self._text = self._plan, plan, ""
        if last.pieces is not plan.pieces or Block.of(last) != Block.of(plan):
            self._cut = _sections(plan)
        old, self._contents = self._contents, {}
        for block, pieces in self._cut:
            left, right = block.left, block.columns.stop
            rows = [row[left:right] for row in plan.rows[block.top : block.rows.stop]]
            self._contents[block] = rows, pieces
        self._written = {
            block: text
            for block, text in self._written.items()
            if self._contents.get(block) == old[block] and plan.height == last.height
        }

    @property
    def unwritten(self) -> int:
        """How many sections are still to be written."""
        return len(self._contents) - len(self._written)

    def write(self, most: int | None = None) -> None:
        """Write some of those, or all."""
        # The reader adds air above a stage of the usual height, so that need not be written.
        trim = self._plan.height == ROWS
        for block in [block for block in self._contents if block not in self._written][:most]:
            self._written[block] = _section(block, *self._contents[block], trim)

    def text(self) -> str:
        if not self._text:
            self.write()
            plan = self._plan
            head: dict[str, object] = {"format": FORMAT, "name": plan.name, "look": plan.look}
            head |= {"par": plan.par} if plan.par else {}
            head |= {"grows": "up"} if _grows_up(plan) else {}
            sections = [self._written[block] for block in self._contents]
            for lines, column, row in reversed(plan.comments):
                number = _section_at(plan, Block.of(plan).nearest((column, row)))
                sections[number] = lines + sections[number]
            self._text = "\n".join([plan.preface + tomli_w.dumps(head), *sections])
        return self._text

    def most_bytes(self) -> int:
        """Return a size that the text cannot pass, without writing it."""
        plan = self._plan
        grids = sum((block.width + 1) * block.height + SECTION_BYTES for block in self._contents)
        settings = ascii([plan.name, *(p.settings for p in plan.pieces if p.settings)])
        comments = "".join([plan.preface, *(comment.lines for comment in plan.comments)])
        words = 2 * len(settings) + len(comments.encode())
        return SECTION_BYTES + grids + PIECE_BYTES * len(plan.pieces) + words


def write_plan(plan: Plan) -> str:
    """Return the text of a plan's file."""
    return Writer(plan).text()


def _grows_up(plan: Plan) -> bool:
    return plan.height > max(plan.width, ROWS)


def _section_at(plan: Plan, cell: Cell) -> int:
    if _grows_up(plan):
        return (plan.height - 1 - cell[1]) // SECTION_HEIGHT
    return cell[0] // SECTION_WIDTH


def _sections(plan: Plan) -> list[tuple[Block, list[Piece]]]:
    return _floors(plan) if _grows_up(plan) else _stretches(plan)


def _stretches(plan: Plan) -> list[tuple[Block, list[Piece]]]:
    """Cut a stage into sections from left to right."""
    whole = Block.of(plan)
    sections: list[tuple[Block, list[Piece]]] = [
        (Block(left, 0, SECTION_WIDTH, whole.height).clip(whole), [])
        for left in whole.columns[::SECTION_WIDTH]
    ]
    for piece in plan.pieces:
        sections[piece.column // SECTION_WIDTH][1].append(piece)
    return sections


def _floors(plan: Plan) -> list[tuple[Block, list[Piece]]]:
    """Cut a tower into sections from the bottom up."""
    whole = Block.of(plan)
    sections: list[tuple[Block, list[Piece]]] = [
        (Block(0, last + 1 - SECTION_HEIGHT, whole.width, SECTION_HEIGHT).clip(whole), [])
        for last in whole.rows[::-SECTION_HEIGHT]
    ]
    for piece in plan.pieces:
        sections[(whole.height - 1 - piece.row) // SECTION_HEIGHT][1].append(piece)
    return sections


def _section(block: Block, tiles: Sequence[str], pieces: Sequence[Piece], trim: bool) -> str:
    rows, listed = list(tiles), []
    for piece in sorted(pieces, key=lambda piece: (piece.column, piece.row)):
        column, row = piece.column - block.left, piece.row - block.top
        if (letter := _letter(piece)) and rows[row][column] == AIR:
            rows[row] = rows[row][:column] + letter + rows[row][column + 1 :]
        else:
            listed.append((piece, column, row))
    used = [number for number, row in enumerate(rows) if row.strip(AIR)]
    sky = min([len(rows) - 1, *used, *(row for _, _, row in listed)]) if trim else 0
    section: dict[str, object] = {"grid": GRID}
    if listed:
        section["objects"] = [
            {"kind": piece.kind, "column": column + 1, "row": row + 1 - sky, **_settings(piece)}
            for piece, column, row in listed
        ]
    text = tomli_w.dumps({"section": [section]}, multiline_strings=True)
    return text.replace(GRID, "\n".join([*rows[sky:], ""]), 1)


def _letter(piece: Piece) -> str:
    if not piece.settings:
        return KINDS[piece.kind].letter
    meaning = piece.kind, piece.settings
    return next((letter for letter, means in LETTERS.items() if means == meaning), "")


def _settings(piece: Piece) -> dict[str, object]:
    """Put a piece's settings in the order of the manual."""
    names = (setting.name for setting in KINDS[piece.kind].settings)
    return {name: piece.settings[name] for name in names if name in piece.settings}
