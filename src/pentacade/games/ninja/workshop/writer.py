"""Writes a plan as a stage file that is pleasant to edit by hand."""

from collections.abc import Sequence

import tomli_w

from pentacade.games.ninja.stagefile.pieces import KINDS, LETTERS
from pentacade.games.ninja.stagefile.plan import FORMAT, Piece, Plan
from pentacade.games.ninja.workshop.cells import Block
from pentacade.games.ninja.world.stage import AIR
from pentacade.games.ninja.world.units import ROWS

SECTION_WIDTH = 80  # columns, which fit a text editor
SECTION_HEIGHT = ROWS  # of a tower's

Content = tuple[list[str], list[Piece]]


class Writer:
    """Remembers the sections that it wrote last, since an edit changes few of them."""

    def __init__(self) -> None:
        self._written: dict[Block, tuple[Content, str]] = {}
        self._last: Plan | None = None
        self._cut: list[tuple[Block, list[Piece]]] = []

    def text(self, plan: Plan) -> str:
        whole = Block.of(plan)
        tower = whole.height > max(whole.width, ROWS)
        head = {"format": FORMAT, "name": plan.name, "look": plan.look}
        head |= ({"par": plan.par} if plan.par else {}) | ({"grows": "up"} if tower else {})
        last, self._written = self._written, {}
        for block, pieces in self._sections(plan, tower):
            left, right = block.left, block.columns.stop
            content = [row[left:right] for row in plan.rows[block.top : block.rows.stop]], pieces
            same = block in last and last[block][0] == content
            # The reader adds air above a stage of the usual height, so that need not be written.
            text = last[block][1] if same else _section(block, *content, whole.height == ROWS)
            self._written[block] = content, text
        return "\n".join([tomli_w.dumps(head), *(text for _, text in self._written.values())])

    def _sections(self, plan: Plan, tower: bool) -> list[tuple[Block, list[Piece]]]:
        last, self._last = self._last, plan
        if not (last and last.pieces is plan.pieces and Block.of(last) == Block.of(plan)):
            self._cut = _floors(plan) if tower else _stretches(plan)
        return self._cut


def write_plan(plan: Plan) -> str:
    """Return the text of a plan's file."""
    return Writer().text(plan)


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
    section: dict[str, object] = {"grid": "".join(f"{row}\n" for row in rows[sky:])}
    if listed:
        section["objects"] = [
            {"kind": piece.kind, "column": column + 1, "row": row + 1 - sky, **_settings(piece)}
            for piece, column, row in listed
        ]
    return tomli_w.dumps({"section": [section]}, multiline_strings=True)


def _letter(piece: Piece) -> str:
    if not piece.settings:
        return KINDS[piece.kind].letter
    meaning = piece.kind, piece.settings
    return next((letter for letter, means in LETTERS.items() if means == meaning), "")


def _settings(piece: Piece) -> dict[str, object]:
    """Put a piece's settings in the order of the manual."""
    names = (setting.name for setting in KINDS[piece.kind].settings)
    return {name: piece.settings[name] for name in names if name in piece.settings}
