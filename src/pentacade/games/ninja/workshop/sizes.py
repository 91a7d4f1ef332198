"""Making a stage longer, shorter, taller or lower, at an edge or anywhere between."""

from dataclasses import replace

from pentacade.games.ninja.stagefile.plan import Plan
from pentacade.games.ninja.workshop.clips import shifted
from pentacade.games.ninja.world.units import ROWS

NARROWEST, LOWEST = 10, ROWS


def within(before: int, count: int, size: int, least: int, most: int) -> tuple[int, int]:
    """Cut a change of size down to what the limits allow, and keep it inside the stage."""
    count = min(count, most - size) if count > 0 else max(count, min(0, least - size))
    return min(before, size + min(count, 0)), count


def widen(plan: Plan, before: int, count: int) -> Plan:
    """Put in columns before one, each like its neighbour. A negative count takes them out."""
    rows = tuple(
        row[:before] + row[max(before - 1, 0)] * count + row[before - min(count, 0) :]
        for row in plan.rows
    )
    pieces = (
        piece if piece.column < before else shifted(piece, count, 0)
        for piece in plan.pieces
        if not before <= piece.column < before - count
    )
    comments = (c._replace(column=_moved(c.column, before, count)) for c in plan.comments)
    return replace(plan, rows=rows, pieces=tuple(pieces), comments=tuple(comments))


def heighten(plan: Plan, before: int, count: int) -> Plan:
    """Put in rows above one, each like the row above. A negative count takes them out."""
    added = (plan.rows[max(before - 1, 0)],) * count
    rows = plan.rows[:before] + added + plan.rows[before - min(count, 0) :]
    pieces = (
        piece if piece.row < before else shifted(piece, 0, count)
        for piece in plan.pieces
        if not before <= piece.row < before - count
    )
    comments = (c._replace(row=_moved(c.row, before, count)) for c in plan.comments)
    return replace(plan, rows=rows, pieces=tuple(pieces), comments=tuple(comments))


def _moved(place: int, before: int, count: int) -> int:
    """A comment outlasts its own column or row, and goes to the next."""
    return place if place < before else max(before, place + count)
