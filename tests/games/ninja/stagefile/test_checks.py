from dataclasses import replace
from pathlib import Path

import pytest

from pentacade.games.ninja.stagefile.building import build
from pentacade.games.ninja.stagefile.checks import problems
from pentacade.games.ninja.stagefile.pieces import KINDS, TILES
from pentacade.games.ninja.stagefile.plan import Piece
from pentacade.games.ninja.stagefile.reader import read_plan
from pentacade.games.ninja.world.buttons import JUMP, RIGHT, THROW
from pentacade.games.ninja.world.step import start
from tests.games.ninja.yard import HEAD, play, text_of

GUIDE = (Path(__file__).parents[4] / "docs" / "stages.md").read_text(encoding="utf-8")
UNFINISHED = read_plan(f"{HEAD}grid = '''\nC.P.\n.#.#\n'''")


def test_an_unfinished_stage_is_read_and_all_its_problems_are_listed_with_their_cells():
    plan = replace(UNFINISHED, pieces=(*UNFINISHED.pieces, Piece("coin", 9, 0)))
    assert [(problem.reason.split(".")[0], problem.cell) for problem in problems(plan)] == [
        ("The checkpoint needs a floor", (0, 21)),
        ("The boar needs a floor", (2, 21)),
        ("This coin is outside the stage", (9, 0)),
        ("There is no start", None),
        ("There is no boss", None),
    ]


def test_an_unfinished_stage_can_be_tried():
    world = start(build(UNFINISHED), 10, 0, at=(1, 21))
    assert "jump" in play(world, 0, 1) + play(world, RIGHT | JUMP | THROW, 120)


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
@pytest.mark.parametrize("end", [0, -1])
def test_every_kind_plays_with_its_settings_at_either_end_of_their_range(kind, end):
    settings = {
        each.name: (
            each.choices or ("x" * each.longest or each.least, "y" * each.longest or each.most)
        )[end]
        for each in kind.settings
    }
    plan = read_plan(text_of("S" + "." * 19, "#" * 20))
    others = tuple(piece for piece in plan.pieces if piece.kind != kind.name)
    plan = replace(plan, pieces=(*others, Piece(kind.name, 5, 21, settings)))
    assert problems(plan) == []
    assert "throw" in play(start(build(plan), 10, 0), RIGHT | THROW, 120)


@pytest.mark.parametrize("tile", TILES.values(), ids=lambda tile: tile.name)
def test_the_guide_lists_every_tile(tile):
    assert f"\n| `{tile.sign}` |" in GUIDE


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_the_guide_lists_every_kind_with_its_letter_settings_and_limits(kind):
    (row,) = (line for line in GUIDE.splitlines() if line.startswith(f"| `{kind.name}` |"))
    assert not kind.letter or f"| `{kind.letter}`" in row
    for setting in kind.settings:
        if not setting.hidden:
            assert all(f"`{word}`" in row for word in (setting.name, *setting.choices))
            shared = setting.name in ("difficulty", "phase")
            assert shared or setting.choices or str(setting.most or setting.longest) in row
