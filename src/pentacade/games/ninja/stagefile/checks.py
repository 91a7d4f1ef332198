"""What keeps a plan from being played, with the cell of each problem."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pentacade.core.words import listed, quoted
from pentacade.games.ninja.stagefile.pieces import KINDS, MOST_SCROLLS
from pentacade.games.ninja.stagefile.plan import MOST_OBJECTS, Piece, Plan, size_fault
from pentacade.games.ninja.world.buttons import BUTTONS
from pentacade.games.ninja.world.stage import CRACKED, LEDGE, SOLID, WALLS, WATER

FASTEST_RAFT = 4  # tiles a second, on average
PLACEHOLDER = re.compile(r"\{\w*\}|[{}]")
KEYS = [f"{{{name}}}" for name in BUTTONS]
TOO_MANY = f"A stage holds at most {MOST_OBJECTS:,} objects. Remove some."


class Problem(NamedTuple):
    """Something to mend, and the piece or the setting at fault if there is one."""

    reason: str
    cell: tuple[int, int] | None = None  # its column and row
    piece: Piece | None = None
    setting: str | None = None


def problems(plan: Plan) -> list[Problem]:
    """List every problem. A plan with none is a stage that can be played."""
    found = [Problem(reason)] if (reason := size_fault(plan.width, plan.height)) else []
    found += (_at(piece, TOO_MANY) for piece in plan.pieces[MOST_OBJECTS : MOST_OBJECTS + 1])
    for piece in plan.pieces:
        if reason := _misplaced(plan, piece):
            found.append(_at(piece, reason))
        found += _unsettled(piece)
    return [*found, *_miscounted(plan)]


def _at(piece: Piece, reason: str, setting: str | None = None) -> Problem:
    return Problem(reason, (piece.column, piece.row), piece, setting)


def _misplaced(plan: Plan, piece: Piece) -> str | None:
    kind, column, row = piece.kind, piece.column, piece.row
    if not plan.holds(piece):
        return f"This {kind} is outside the stage. Move it in."
    tile = plan.rows[row][column]
    if kind != "gust" and (tile in WALLS or (tile == WATER and kind != "geyser")):
        return f"This {kind} is in a wall or under water. Move it up."
    room = KINDS[kind].headroom
    if not room:
        return None
    floor = plan.rows[row + 1][column] if row + 1 < plan.height else WATER
    if floor not in WALLS + LEDGE:
        return (
            f"The {kind} needs a floor. Put a wall ({SOLID}) or a ledge ({LEDGE}) right under it."
        )
    if floor == CRACKED and kind not in ("guard", "boar"):
        return f"The {kind} needs a floor that cannot break. Put a wall ({SOLID}) right under it."
    if row + 1 < room or any(each[column] in WALLS for each in plan.rows[row + 1 - room : row]):
        return f"The {kind} needs {room} tiles of room above its floor."
    return None


def _unsettled(piece: Piece) -> Iterator[Problem]:
    """Check what no setting's range can."""
    if piece.kind == "raft":
        quickest = -(-2 * max(piece.number("travel"), piece.number("rise")) // FASTEST_RAFT)
        if 0 < piece.number("seconds") < quickest:
            reason = f"This raft is too fast. Give it from {quickest} to 120 seconds."
            yield _at(piece, reason, "seconds")
    elif piece.kind == "sign":
        if not piece.text("text").strip():
            yield _at(piece, "This sign says nothing. Give it a text.", "text")
        for found in PLACEHOLDER.findall(piece.text("text")):
            if found.lower() not in KEYS:
                reason = f"{quoted(found)} names no button. Use {listed(KEYS, 'or')}."
                yield _at(piece, reason, "text")


def _miscounted(plan: Plan) -> Iterator[Problem]:
    for kind in ("start", "boss"):
        found = [piece for piece in plan.pieces if piece.kind == kind]
        if not found:
            yield Problem(f"There is no {kind}. Add one ({KINDS[kind].letter} in a grid).")
        yield from (_at(piece, f"This is a second {kind}. Keep one.") for piece in found[1:])
    scrolls = [piece for piece in plan.pieces if piece.kind == "scroll"]
    for piece in scrolls[MOST_SCROLLS:]:
        yield _at(piece, f"A stage hides at most {MOST_SCROLLS} scrolls. Remove this one.")
