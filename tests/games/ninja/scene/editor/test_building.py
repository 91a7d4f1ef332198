import os
from functools import partial

import pytest

from pentacade.core.errors import PentacadeError
from pentacade.games.ninja.stagefile.pieces import KINDS
from pentacade.games.ninja.stagefile.reader import read_plan
from pentacade.games.ninja.workshop.brushes import BRUSHES
from pentacade.games.ninja.workshop.templates import template
from pentacade.games.ninja.workshop.writer import write_plan
from pentacade.kit.platform import events
from pentacade.kit.platform.drawing import Layer
from tests.games.ninja.scene.builder import Builder
from tests.games.ninja.scene.editor.monkey import Monkey
from tests.games.ninja.workshop.benches import brush, same, text_of

ACTIONS = 1_500 if os.environ.get("CI") else 300
STANDING, FLOOR = 16, 17  # rows of the flat template


@pytest.fixture
def builder():
    with Builder() as builder:
        yield builder


@pytest.fixture
def tablet():
    with Builder(size=(1024, 768), touch=True) as builder:
        yield builder


def test_each_edit_is_saved_at_once_even_if_it_spoils_the_stage(builder):
    builder.click("Ledge")
    builder.drag((8, 13), (10, 13))
    builder.click("Erase")
    builder.drag((3, STANDING))
    first, second = map(read_plan, builder.saved)
    assert first.rows[13][7:12] == ".===."
    assert "start" not in [piece.kind for piece in second.pieces]


def test_a_stroke_is_kept_if_the_window_closes_in_the_middle_of_it(builder):
    builder.send(events.PointerDown(builder.pixel((8, 13))), events.Quit())
    assert read_plan(builder.saved[-1]).rows[13][8] == "#"


def test_a_failed_save_is_shown_and_tried_again(builder):
    builder.full_disk = PentacadeError("The disk is full.")
    builder.drag((8, 13))
    assert {"Not saved", "The stage is not saved. The disk is full."} <= set(builder.texts())
    builder.full_disk = None
    builder.advance(2.2)
    assert "Saved" in builder.texts()
    assert same(read_plan(builder.saved[-1]), builder.plan)


def test_undo_and_redo_are_saved_and_show_where(builder):
    builder.drag((8, 13))
    builder.press("End", "F2")
    assert (builder.saved[-1], builder.lens.seen.holds((8, 13))) == (template("flat"), True)
    builder.press("Z", command=True, shift=True)
    assert builder.saved[-1] == builder.saved[0]


def test_space_held_while_the_arrows_move_is_a_stroke(builder):
    builder.press("W", "Up", "Up", "Up", "Right")
    builder.key_down("Space")
    builder.press("Right", "Right")
    builder.key_up("Space")
    builder.press("Right")
    assert (builder.plan.rows[13][3:8], len(builder.saved)) == (".===.", 1)


def test_shift_makes_a_box_of_drawing_and_of_erasing(builder):
    builder.key_down("Shift")
    builder.drag((8, 12), (11, 14))
    builder.click("Erase")
    builder.drag((9, 12), (10, 13))
    assert [row[8:12] for row in builder.plan.rows[12:15]] == ["#..#", "#..#", "####"]


def test_keys_select_copy_and_paste(builder):
    builder.press("A", "Down", "Right")
    builder.key_down("Space")
    builder.press("Right")
    builder.key_up("Space")
    builder.press("C", command=True)
    builder.press("Up", shift=True)
    builder.press("V", command=True)
    assert builder.plan.rows[FLOOR - 8][4:8] == ".##."


def test_a_gamepad_builds_too(builder):
    builder.pad("Right", "Right", "A")
    assert builder.tile(5, STANDING) == "#"


def test_after_tab_space_presses_a_button_and_an_arrow_goes_back_to_the_stage(builder):
    builder.scene.focus = builder.widget("Spikes")
    builder.press("Space")
    assert (builder.bench.brush.name, builder.saved) == ("spikes", [])
    builder.press("Right", "Space")
    assert builder.tile(4, STANDING) == "^"


def test_escape_lets_go_of_what_is_chosen_before_it_leaves(builder):
    builder.drag((3, STANDING))
    builder.press("Esc")
    assert (builder.bench.chosen, builder.closed) == (None, [])
    builder.press("Esc")
    assert (builder.page, builder.closed) == ("Lobby", [1])


@pytest.mark.parametrize("size", [(360, 640), (1024, 768)])
def test_every_brush_can_be_picked_by_touch_and_then_stays_at_hand(size):
    with Builder(size=size, touch=True) as builder:
        for shelf, name in (("Ground", "raft"), ("Foes", "icicle"), ("Things", "sign")):
            builder.click("More pieces")
            builder.click(shelf)
            builder.click(brush(name).label)
            assert builder.bench.brush.name == name
        assert all(builder.widget(label) for label in ("Raft", "Icicle", "Sign"))


def test_the_keys_go_round_every_brush(builder):
    for each in BRUSHES:
        assert builder.widget(each.label).checked
        builder.press("W")


def pinch(builder, start, end):
    """Send what a browser does for two fingers, each pair being cells."""
    (one, other), moved = map(builder.pixel, start), list(map(builder.pixel, end))
    builder.send(events.Finger(1, one), events.PointerDown(one))
    builder.send(events.Finger(2, other), events.PointerDown(other))
    builder.send(*(events.Finger(n, at) for n, at in enumerate(moved, 1)))
    builder.send(events.PointerMoved(moved[1]), events.Finger(1, None), events.Finger(2, None))
    builder.send(events.PointerUp(moved[1]), events.PointerMoved(None))
    builder.advance()


def test_two_fingers_slide_and_zoom_and_draw_nothing(tablet):
    pinch(tablet, [(15, 12), (19, 12)], [(5, 12), (9, 12)])
    assert (round(tablet.lens.corner[0]), tablet.lens.cell) == (10, 20)
    pinch(tablet, [(20, 12), (24, 12)], [(19, 12), (25, 12)])
    assert (tablet.lens.cell, tablet.saved) == (32, [])


def test_a_tap_that_slips_a_little_draws_one_square(tablet):
    x, y = tablet.app.frames.canvas().to_pixel(tablet.lens.point_at((8.95, 13.5)))
    tablet.send(events.PointerDown((x, y)), events.PointerMoved((x + 5, y)))
    tablet.send(events.PointerUp((x + 5, y)))
    assert tablet.plan.rows[13].count("#") == 2  # The other is the wall behind the boss.


def test_a_stroke_held_at_the_edge_scrolls_on(tablet):
    last = tablet.lens.seen.columns[-1]
    tablet.send(events.PointerDown(tablet.pixel((10, 12))))
    tablet.send(events.PointerMoved(tablet.pixel((last, 12))))
    tablet.advance(1)
    assert tablet.plan.rows[12][10 : last + 8] == "#" * (last - 2)


def test_the_overview_goes_to_any_part_and_the_cursor_comes_along(tablet):
    area = tablet.widget("Whole stage").rect
    tablet.click((area.right - 10, area.centery))
    assert tablet.lens.seen.columns[-1] == tablet.plan.width - 1
    assert tablet.lens.seen.holds(tablet.bench.cursor)


@pytest.mark.parametrize("kind", [name for name, kind in KINDS.items() if kind.settings])
def test_every_setting_of_a_piece_can_be_changed(builder, kind):
    builder.bench.brush = brush(kind)
    builder.drag((10, STANDING))
    builder.press("O")
    for setting in (each for each in KINDS[kind].settings if not each.hidden):
        before = builder.bench.chosen.value(setting.name)
        builder.type("Hi") if setting.longest else builder.press("Right")
        assert builder.bench.chosen.value(setting.name) != before
        builder.press("Tab")
    assert builder.bench.chosen in read_plan(builder.saved[-1]).pieces


def test_a_typed_name_is_one_edit_and_is_never_empty(builder):
    builder.press("G", "Bksp")
    assert builder.plan.name == "Flat Ground"
    builder.type(" Moon  Run ")
    assert read_plan(builder.saved[-1]).name == builder.plan.name == "Moon Run"
    builder.press("Esc", "F2")
    assert builder.plan.name == "Flat Ground"


def test_longer_makes_room_before_the_boss_and_taller_can_make_a_tower(builder):
    (boss,) = builder.cells_of("boss")
    builder.click("Size")
    builder.click("Longer")
    assert builder.cells_of("boss") == [(boss[0] + 10, boss[1])]
    for _ in range(9):
        builder.click("Taller")
    builder.press("Esc")
    overview = builder.widget("Whole stage").rect
    assert (builder.plan.height, overview.height > overview.width) == (113, True)
    assert builder.lens.seen.holds(builder.cells_of("start")[0])


def chunks(builder):
    builder.app.draw()  # Only if the editor has asked for a frame.
    layers = builder.platform.screen.frame.images(Layer)
    return {layer.key for layer in layers if layer.key[0][0] == "chunk"}


def test_an_edit_repaints_its_own_chunk_at_once_and_its_neighbours_soon_after(builder):
    before = chunks(builder)
    builder.press("E")
    builder.advance(1)  # Nothing else is then asking for frames.
    builder.drag((15, FLOOR))
    assert len(chunks(builder) - before) == 1
    for _ in range(10):
        builder.advance()
        builder.app.draw()
    caught_up = chunks(builder)
    with Builder(builder.saved[-1]) as fresh:
        assert caught_up == chunks(fresh)
    assert 1 < len(caught_up - before) < len(before)


def test_random_input_never_crashes_and_can_all_be_undone(builder):
    monkey = Monkey(builder, seed=1)
    for _ in range(ACTIONS):
        monkey.act()
    assert all(map(read_plan, builder.saved[::10]))
    assert monkey.undo_all() > ACTIONS / 30
    assert builder.saved[-1] == template("flat")
    assert {"Trial", "Form", "Sizing"} <= monkey.pages


@pytest.mark.parametrize("frames", [0, 5], ids=["quit", "wait"])
def test_a_new_size_is_saved_over_some_frames_or_at_once_on_leaving(frames):
    with Builder(text_of(".S" + "." * 796 + "B.", "###=" * 200)) as builder:
        builder.scene.commands.do(partial(builder.bench.widen, 0, -1))
        assert (builder.saved, builder.scene.commands.safe) == ([], False)
        for _ in range(frames):
            builder.app.draw()
            builder.app.step(1 / 60)
        if not frames:
            builder.send(events.Quit())
        assert builder.saved == [write_plan(builder.bench.plan)]


def test_a_setting_of_a_large_stage_is_saved_while_its_page_is_still_open():
    with Builder(text_of(".S" + "." * 996 + "B.", "#" * 1000)) as builder:
        builder.press("G")
        builder.widget("Scenery").activate()
        assert read_plan(*builder.saved).look == "bamboo"
