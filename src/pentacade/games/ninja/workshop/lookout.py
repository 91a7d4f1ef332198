"""Keeps a plan's problems up to date, looking again only at the pieces that an edit may touch."""

from dataclasses import replace

from pentacade.games.ninja.stagefile.checks import Problem, problems
from pentacade.games.ninja.stagefile.plan import Piece, Plan
from pentacade.games.ninja.workshop.bodies import footing
from pentacade.games.ninja.workshop.cells import Block, Cell, cell_of
from pentacade.games.ninja.workshop.edits import UNIQUE

COUNTED = (*UNIQUE, "scroll")  # Whether one of these is a problem depends on the others.
MOST_ROWS = 8  # After an edit of more, comparing them is slower than checking every piece.


class Lookout:
    """Every problem has a cell. A missing start or boss has that where it last stood."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._ends: dict[str, Cell] = {}
        self.problems = self._check(plan.pieces)

    def follow(self, plan: Plan) -> None:
        """Take the plan as an edit has left it."""
        before, self._plan = self._plan, plan
        self.problems = self._check(self._suspects(before))

    def _suspects(self, before: Plan) -> tuple[Piece, ...]:
        """A piece is judged by itself and by the tiles of its own column."""
        plan = self._plan
        changed = [
            (old, new) for old, new in zip(before.rows, plan.rows, strict=False) if old != new
        ]
        if Block.of(before) != Block.of(plan) or len(changed) > MOST_ROWS:
            return plan.pieces
        columns = {
            p.column for old, new in changed for p in plan.pieces if old[p.column] != new[p.column]
        }
        columns.update(problem.piece.column for problem in self.problems if problem.piece)
        if plan.pieces is not before.pieces:
            known = set(map(id, before.pieces))
            columns |= {piece.column for piece in plan.pieces if id(piece) not in known}
        return tuple([p for p in plan.pieces if p.column in columns or p.kind in COUNTED])

    def _check(self, pieces: tuple[Piece, ...]) -> list[Problem]:
        plan = self._plan
        found = {piece.kind: cell_of(piece) for piece in pieces if piece.kind in UNIQUE}
        self._ends |= found
        corners = (1, plan.height - 1), (plan.width - 2, plan.height - 1)
        gaps = (
            Block.of(plan).nearest(self._ends.get(kind) or footing(plan, corner) or corner)
            for kind, corner in zip(UNIQUE, corners, strict=True)
            if kind not in found
        )
        return [
            problem if problem.cell else problem._replace(cell=next(gaps, None))
            for problem in problems(replace(plan, pieces=pieces))
        ]
