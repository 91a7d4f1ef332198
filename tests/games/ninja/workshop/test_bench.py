import os

import pytest

from pentacade.games.ninja.stagefile.checks import problems
from pentacade.games.ninja.stagefile.pieces import KINDS, TILES
from pentacade.games.ninja.stagefile.plan import MOST_CELLS, MOST_OBJECTS, Piece
from pentacade.games.ninja.stagefile.reader import read_plan
from pentacade.games.ninja.workshop.bench import Bench, Tool
from pentacade.games.ninja.workshop.brushes import BRUSHES
from pentacade.games.ninja.workshop.draft import Refused
from pentacade.games.ninja.workshop.lookout import Lookout
from pentacade.games.ninja.workshop.templates import template
from tests.games.ninja.workshop.benches import (
    FLOOR,
    STANDING,
    Monkey,
    bench_of,
    cells_of,
    same,
    use,
)

ACTIONS = 20_000 if os.environ.get("CI") else 2_000


def picture(bench, columns, rows):
    return [bench.plan.rows[row][columns.start : columns.stop] for row in rows]


def test_there_is_a_brush_for_every_tile_and_every_kind_of_piece():
    assert {brush.tile for brush in BRUSHES if brush.tile} == set(TILES) - {"."}
    assert {brush.name for brush in BRUSHES if not brush.tile} == set(KINDS)
    assert len({brush.label for brush in BRUSHES}) == len(BRUSHES)


@pytest.mark.parametrize("kind", KINDS)
def test_a_new_piece_makes_no_problem(kind):
    bench = bench_of()
    use(bench, Tool.DRAW, (10, 12), name=kind)
    assert 10 in [column for column, _ in cells_of(bench, kind)]
    assert problems(bench.plan) == []


def test_a_quick_stroke_leaves_no_holes_and_is_one_edit():
    bench = bench_of()
    use(bench, Tool.DRAW, (5, 10), (9, 10), (11, 12), name="ledge")
    assert picture(bench, range(4, 13), range(10, 13)) == [".=====...", "......=..", ".......=."]
    assert len(bench.draft.done) == 1


def test_a_box_follows_its_corner_in_any_direction():
    bench = bench_of()
    use(bench, Tool.BOX, (8, 11), (20, 2), (6, 10), name="wall")
    assert picture(bench, range(5, 10), range(9, 13)) == [".....", ".###.", ".###.", "....."]
    assert "".join(bench.plan.rows[:FLOOR]).count("#") == 6


def test_coins_fill_only_free_air():
    bench = bench_of()
    use(bench, Tool.BOX, (0, STANDING), (2, FLOOR), name="coin")
    use(bench, Tool.DRAW, (0, STANDING), name="coin")
    assert cells_of(bench, "coin") == [(0, STANDING), (2, STANDING)]


@pytest.mark.parametrize(
    ("kind", "tapped", "rests"),
    [
        ("guard", 3, STANDING),
        ("guard", FLOOR + 1, STANDING),
        ("ninja", STANDING - 2, STANDING),
        ("ninja", STANDING - 3, STANDING - 3),
        ("crow", STANDING - 1, STANDING - 1),
    ],
)
def test_a_piece_comes_to_rest_where_it_was_meant(kind, tapped, rests):
    bench = bench_of()
    use(bench, Tool.DRAW, (10, tapped), name=kind)
    assert cells_of(bench, kind) == [(10, rests)]


@pytest.mark.parametrize("tapped", [10, 11, 12, 13])
def test_an_icicle_hangs_from_a_ceiling_that_is_near(tapped):
    bench = bench_of()
    use(bench, Tool.DRAW, (10, 10), name="wall")
    use(bench, Tool.DRAW, (10, tapped), name="icicle")
    assert cells_of(bench, "icicle") == [(10, 11)]


def test_a_second_start_moves_the_first():
    bench = bench_of()
    use(bench, Tool.DRAW, (10, STANDING), name="start")
    assert cells_of(bench, "start") == [(10, STANDING)]


def test_a_wall_lifts_a_piece_and_buries_a_coin():
    bench = bench_of()
    use(bench, Tool.DRAW, (2, STANDING), name="coin")
    use(bench, Tool.BOX, (3, STANDING - 1), (0, STANDING), name="wall")
    assert (cells_of(bench, "start"), cells_of(bench, "coin")) == ([(1, STANDING - 2)], [])


def test_any_brush_carries_a_piece_by_its_head():
    bench = bench_of()
    use(bench, Tool.DRAW, (37, STANDING - 4), (27, STANDING - 4), name="spikes")
    assert cells_of(bench, "boss") == [(26, STANDING)]
    assert "^" not in "".join(bench.plan.rows)


def test_a_tap_on_a_piece_chooses_it_and_is_no_edit():
    bench = bench_of()
    use(bench, Tool.DRAW, (1, STANDING - 1))
    assert (bench.chosen, bench.draft.done) == (Piece("start", 1, STANDING), [])


@pytest.mark.parametrize(
    ("cells", "starts", "floor"),
    [
        ([(1, STANDING), (1, FLOOR)], 0, "#"),
        ([(1, FLOOR), (1, STANDING)], 1, "."),
        ([(1, 10), (1, FLOOR)], 0, "."),
    ],
)
def test_the_rubber_takes_only_the_kind_of_thing_that_it_began_on(cells, starts, floor):
    bench = bench_of()
    use(bench, Tool.ERASE, *cells)
    assert (len(cells_of(bench, "start")), bench.plan.rows[FLOOR][1]) == (starts, floor)


def with_hut():
    """Return a bench on which a little roof, with a sign on it, is chosen."""
    bench = bench_of()
    use(bench, Tool.DRAW, (5, 15), (7, 15), name="ledge")
    use(bench, Tool.DRAW, (6, 14), name="sign")
    use(bench, Tool.SELECT, (5, 12), (7, 15))
    return bench


def test_a_copy_has_the_tiles_and_the_pieces_with_their_settings():
    bench = with_hut()
    bench.copy()
    bench.move_to((20, 10))
    bench.paste()
    assert picture(bench, range(19, 24), [10]) == [".===."]
    signs = [piece for piece in bench.plan.pieces if piece.kind == "sign"]
    assert [(s.column, s.row, s.text("text")) for s in signs] == [
        (6, 14, "This way!"),
        (21, 9, "This way!"),
    ]


def test_moving_a_pasted_copy_on_uncovers_what_it_hid():
    bench = with_hut()
    bench.copy()
    bench.move_to((20, FLOOR + 1))
    bench.paste()
    assert bench.plan.rows[FLOOR][20:23] == "..."
    use(bench, Tool.SELECT, (20, FLOOR), (20, 5))
    assert (bench.plan.rows[FLOOR], bench.plan.rows[6][20:23]) == ("#" * 40, "===")


def test_a_chosen_area_moves_with_all_that_is_in_it():
    bench = with_hut()
    use(bench, Tool.SELECT, (5, 13), (15, 13))
    assert (bench.plan.rows[15].index("==="), cells_of(bench, "sign")) == (15, [(16, 14)])


def test_the_start_is_pasted_only_if_it_was_cut():
    for take, column in ((Bench.copy, 1), (Bench.cut, 11)):
        bench = bench_of()
        use(bench, Tool.SELECT, (0, 15), (3, STANDING))
        take(bench)
        bench.move_to((10, STANDING))
        bench.paste()
        assert cells_of(bench, "start") == [(column, STANDING)]


def test_new_columns_carry_the_ground_on_and_push_the_rest_along():
    bench = bench_of()
    bench.widen(10, 5)
    assert (bench.plan.rows[FLOOR], cells_of(bench, "boss")) == ("#" * 45, [(41, STANDING)])
    bench.widen(0, 2)
    assert cells_of(bench, "start") == [bench.cursor] == [(3, STANDING)]


def test_rows_come_and_go_at_the_top_and_at_the_bottom():
    bench = bench_of()
    bench.heighten(0, 10)
    bench.heighten(33, 3)
    assert [row[0] for row in bench.plan.rows[29:]] == list("..#####")
    bench.heighten(0, -40)
    assert (bench.plan.height, cells_of(bench, "start")) == (23, [(1, 17)])


def test_a_stage_grows_up_to_its_limit_and_then_says_so():
    bench = bench_of()
    bench.widen(40, 10_000)
    bench.heighten(0, 10)
    assert bench.plan.width * bench.plan.height == MOST_CELLS
    with pytest.raises(Refused, match="23 to 25 squares high"):
        bench.heighten(0, 1)
    assert same(read_plan(bench.draft.text), bench.plan)


def test_too_many_pieces_are_refused_and_change_nothing():
    bench = bench_of()
    bench.widen(10, 200)
    before = bench.draft.text
    with pytest.raises(Refused, match=f"{MOST_OBJECTS:,} pieces"):
        use(bench, Tool.BOX, (2, 0), (200, 19), name="coin")
    assert (bench.draft.text, cells_of(bench, "coin")) == (before, [])


def test_a_file_too_large_to_open_again_is_refused():
    bench = bench_of()
    signs = [Piece("sign", n % 40, 5, {"text": "忍" * 60}) for n in range(1200)]
    with pytest.raises(Refused, match="bytes"):
        bench.apply(type(bench.plan)("Signs", "peak", 0, bench.plan.rows, tuple(signs)))
    assert bench.plan.name == "Yard"


def test_a_new_edit_forgets_what_was_undone():
    bench = bench_of()
    use(bench, Tool.DRAW, (5, 5))
    bench.undo()
    use(bench, Tool.DRAW, (6, 5))
    bench.redo()
    assert bench.plan.rows[5][5:7] == ".#"


def test_a_tile_can_make_and_mend_the_problem_of_a_piece_near_it():
    bench = bench_of()
    use(bench, Tool.DRAW, (10, STANDING), name="guard")
    lookout = Lookout(bench.plan)
    for change, cells in (
        (lambda: use(bench, Tool.ERASE, (10, FLOOR)), [(10, STANDING)]),
        (lambda: use(bench, Tool.DRAW, (20, 5), name="wall"), [(10, STANDING)]),
        (lambda: use(bench, Tool.DRAW, (10, FLOOR)), []),
    ):
        change()
        lookout.follow(bench.plan)
        assert [problem.cell for problem in lookout.problems] == cells


def test_random_actions_keep_the_file_readable_the_problems_true_and_can_all_be_undone():
    first = template("river")
    bench = Bench(first)
    monkey, lookout = Monkey(bench, seed=1), Lookout(bench.plan)
    for action in range(ACTIONS):
        monkey.act()
        lookout.follow(bench.draft.plan)
        if action % 100 == 0:
            found = [problem.reason for problem in lookout.problems]
            assert found == [problem.reason for problem in problems(bench.draft.plan)]
            assert same(read_plan(bench.draft.text), bench.draft.plan)
    bench.cancel()
    last, edits = bench.draft.text, len(bench.draft.done)
    assert edits > ACTIONS / 20
    for _ in range(edits):
        bench.undo()
    assert (bench.plan, bench.draft.text) == (read_plan(first), first)
    for _ in range(edits):
        bench.redo()
    assert bench.draft.text == last
