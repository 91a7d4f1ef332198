"""Small stages on a bench, and a maker who does things at random."""

import random
from contextlib import suppress
from dataclasses import replace

from pentacade.games.ninja.stagefile.pieces import KINDS, LOOK
from pentacade.games.ninja.stagefile.plan import Piece
from pentacade.games.ninja.workshop.bench import Bench, Tool
from pentacade.games.ninja.workshop.brushes import BRUSHES
from pentacade.games.ninja.workshop.draft import Refused
from pentacade.games.ninja.workshop.edits import with_setting

FLOOR = 21  # the top row of FIELD's ground
STANDING = FLOOR - 1
FIELD = (".S" + "." * 34 + "B...", "#" * 40, "#" * 40)
AWKWARD = ('"""', "'''", "a\\b", "{jump}", "{", "é 忍 🥷", "# x = 1", "[[section]]", "x" * 30)


def text_of(*rows, objects=""):
    grid = "\n".join(rows)
    return f"format = 2\nname = \"Yard\"\ngrid = '''\n{grid}\n'''\nobjects = [{objects}]\n"


def bench_of(*rows, objects=""):
    return Bench(text_of(*rows or FIELD, objects=objects))


def brush(name):
    return next(each for each in BRUSHES if each.name == name)


def use(bench, tool, *cells, name=None):
    """Press in the first cell, go through the others, and let go."""
    bench.tool, bench.brush = tool, brush(name) if name else bench.brush
    bench.press(cells[0])
    for cell in cells[1:]:
        bench.move_to(cell)
    bench.release()


def cells_of(bench, kind):
    return sorted((piece.column, piece.row) for piece in bench.plan.pieces if piece.kind == kind)


def same(plan, other):
    """A file keeps no order of pieces."""

    def key(piece):
        return piece.column, piece.row, piece.kind, repr(sorted(piece.settings.items()))

    tidy = (replace(p, pieces=tuple(sorted(p.pieces, key=key))) for p in (plan, other))
    return next(tidy) == next(tidy)


class Monkey:
    """Calls the bench's methods in any order, in the middle of gestures too."""

    def __init__(self, bench, seed):
        self.bench, self.random = bench, random.Random(seed)
        self._deeds = {
            self._press: 20,
            lambda: bench.move_to(self._cell()): 25,
            bench.release: 10,
            lambda: setattr(bench, "tool", self.random.choice([*Tool, Tool.DRAW])): 8,
            lambda: setattr(bench, "brush", self.random.choice(BRUSHES)): 10,
            **dict.fromkeys((bench.copy, bench.paste, bench.undo, self._set), 3),
            **dict.fromkeys((bench.cut, bench.delete, bench.redo, bench.cancel, self._resize), 2),
            self._dress: 1,
        }

    def act(self):
        (deed,) = self.random.choices(list(self._deeds), list(self._deeds.values()))
        with suppress(Refused):
            deed()

    def _cell(self):
        plan, near = self.bench.plan, self.random.random() < 0.8
        if near:
            return tuple(place + self.random.randint(-4, 4) for place in self.bench.cursor)
        return self.random.randint(-2, plan.width + 1), self.random.randint(-2, plan.height + 1)

    def _press(self):
        self.bench.press(self._cell(), boxed=self.random.random() < 0.1)

    def _resize(self):
        bench, count = self.bench, self.random.choice((-40, -5, -1, 1, 5, 20))
        if self.random.random() < 0.5:
            bench.widen(self.random.randint(0, bench.plan.width), count)
        else:
            bench.heighten(self.random.randint(0, bench.plan.height), count)

    def _set(self):
        self.bench.release()
        piece = self.bench.chosen
        if isinstance(piece, Piece) and (settings := KINDS[piece.kind].settings):
            setting = self.random.choice(settings)
            numbers = range(setting.least, setting.most + 1)
            value = self.random.choice(AWKWARD if setting.longest else setting.choices or numbers)
            self.bench.set_piece(with_setting(piece, setting, value))

    def _dress(self):
        name, look = self.random.choice(AWKWARD), self.random.choice(LOOK.choices)
        self.bench.release()
        self.bench.apply(replace(self.bench.plan, name=name, look=look))
