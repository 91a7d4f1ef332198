import pytest

from pentacade.core.progress import unwatched
from pentacade.core.thinking import InlineThinker, Report
from pentacade.games.ninja.game import GAME
from pentacade.games.ninja.records import from_record, to_record
from pentacade.games.ninja.run import Hold
from pentacade.games.ninja.scene.editor import Templates
from pentacade.games.ninja.scene.keys import MOVES
from pentacade.games.ninja.solver.verdict import Verdict, can_it_be_won
from pentacade.games.ninja.stagefile.reader import parse_stage, read_plan
from pentacade.games.ninja.stages import built_in
from pentacade.games.ninja.world.buttons import BUTTONS, RIGHT
from pentacade.games.ninja.world.units import TILE
from pentacade.kit.platform import events
from tests.games.ninja.scene.builder import Builder, host_of
from tests.games.ninja.scene.player import NinjaPlayer
from tests.games.ninja.workshop.benches import text_of

STANDING = 16
DUEL = text_of(".S" + "." * 16 + "B.....", *["#" * 24] * 6)
RUN_RIGHT = (Hold(RIGHT, 60),)


class Slow(InlineThinker):
    closed = False

    def poll(self):
        self.progress = Report("Searching", 0.4)
        return True

    def close(self):
        self.closed = True


@pytest.fixture
def builder():
    with Builder() as builder:
        yield builder


def answer(builder, **parts):
    """Have the solver give a verdict at once. Its own tests check how it comes to one."""
    verdict = Verdict(3, 0, RUN_RIGHT, "So it is.", **parts)
    thinker = InlineThinker()
    thinker.ask = lambda *_, **replies: InlineThinker.ask(thinker, lambda _: verdict, **replies)
    builder.platform.thinker = lambda: thinker


def said(builder):
    note = builder.editor.bubble.note
    return note and f"{note.title} {note.text}"


def test_a_problem_is_marked_as_it_arises_and_goes_when_it_is_mended(builder):
    builder.click("Erase")
    builder.drag((3, STANDING + 1))
    assert "The start needs a floor. Put a wall or a ledge right under it." in said(builder)
    assert builder.editor.judge.alarms() == [(3, STANDING)]
    builder.press("F2")
    assert (said(builder), builder.editor.judge.alarms()) == (None, [])


def test_a_missing_start_is_marked_where_it_stood(builder):
    builder.press("Del")
    assert "There is no start. Add one." in said(builder)
    assert builder.editor.judge.alarms() == [(3, STANDING)]


def test_one_key_goes_round_the_problems(builder):
    builder.press("End", "Del", "Home", "Del")
    for missing in ("start", "boss", "start"):
        assert f"There is no {missing}" in said(builder)
        builder.press("N")


@pytest.mark.parametrize("key", ["C", "S"])
def test_a_stage_with_a_problem_is_neither_solved_nor_shared_but_shows_it(builder, key):
    builder.press("End", "Del", "Home", key)
    assert "There is no boss" in said(builder)
    assert builder.lens.seen.holds(builder.editor.judge.alarms()[0])
    assert (builder.editor.judge.check, builder.shared) == (None, [])


def test_sharing_hands_over_the_latest_text(builder):
    builder.drag((8, 13))
    builder.press("S")
    assert builder.shared == builder.saved


def test_one_key_plays_from_the_mouse_and_comes_back_to_the_same_spot_with_a_trail(builder):
    builder.scroll()
    corner = builder.lens.corner
    builder.send(events.PointerMoved(builder.pixel((30, 10))))
    builder.press("P")
    builder.wait_for_pictures()
    assert builder.scene.world.hero.x // TILE == 30
    builder.key_down("Right")
    builder.advance(1)
    builder.press("P")
    assert (builder.scene, builder.lens.corner) == (builder.editor, corner)
    dots = builder.editor.judge.trail.dots
    assert 30 < dots[0][0] < 31 < 36 < dots[-1][0]


def test_a_stage_with_no_start_and_no_boss_can_still_be_tried():
    with Builder(text_of("." * 30, "#" * 30)) as builder:
        builder.press("P")
        builder.wait_for_pictures()
        builder.key_down("Right")
        builder.advance(0.5)
        builder.draw()
        assert builder.scene.world.hero.x > 2 * TILE


@pytest.mark.parametrize(
    ("keys", "counts"), [(["Right", "R"], True), (["P"], True), (["Right", "P"], False)]
)
def test_only_a_win_from_the_start_is_handed_over_and_none_is_stored(keys, counts):
    with Builder(DUEL) as builder:
        builder.press(*keys)
        builder.wait_for_pictures()
        builder.press("Right")
        builder.scene.world.outcome = "won"
        builder.until(lambda: builder.scene is builder.editor)
        assert [run.stage.source for run in builder.wins] == [DUEL] * counts
        assert not builder.arcade.store.games(GAME.id)


def test_a_test_run_takes_real_keys_and_its_win_replays():
    verdict = can_it_be_won(DUEL, 3, unwatched)
    with Builder(DUEL) as builder:
        builder.press("R")
        builder.wait_for_pictures()
        trial = builder.scene
        trial.waiting, down = False, 0
        for buttons, steps in verdict.inputs:
            for name, button in BUTTONS.items():
                if (buttons ^ down) & button:
                    (builder.key_down if buttons & button else builder.key_up)(MOVES[name].keys[0])
            down = buttons
            builder.advance(steps / 60, 1 / 60)
        builder.until(lambda: builder.scene is builder.editor)
        (run,) = builder.wins
        assert "You won it!" in said(builder)
        assert from_record(GAME.complete(to_record(run, "Mia"))).world.outcome == "won"


@pytest.mark.parametrize("stopper", ["C", "Space", "Esc", "P"])
def test_the_search_shows_its_progress_and_stops_on_a_key_an_edit_or_leaving(builder, stopper):
    thinker = Slow()
    builder.platform.thinker = lambda: thinker
    builder.press("Right", "C")
    assert builder.editor.bubble.note.progress() == 0.4
    assert builder.widget("Stop")
    builder.press(stopper)
    assert thinker.closed


def test_a_win_is_traced_can_be_watched_and_offers_a_par():
    with Builder(DUEL) as builder:
        answer(builder, par=45)
        builder.press("C")
        builder.advance(0.2)
        assert said(builder).startswith("Yes!")
        assert builder.editor.judge.trail.dots
        builder.press("V")
        assert builder.page == "Watch"
        builder.press("Esc", "U")
        assert read_plan(builder.saved[-1]).par == 45
        assert not builder.arcade.store.games(GAME.id)


def test_where_the_solver_got_stuck_is_marked_until_the_next_edit(builder):
    answer(builder, stuck=(70, 12))
    builder.press("C")
    assert said(builder) == "I got stuck here So it is."
    assert builder.editor.judge.alarms() == [(70, 12)]
    assert builder.lens.seen.holds((70, 12))
    builder.press("Space")
    assert builder.editor.judge.alarms() == []


@pytest.mark.parametrize(("in_fight", "title"), [(False, "Too far"), (True, "The boss beat me")])
def test_a_gap_is_not_blamed_for_a_lost_fight(in_fight, title):
    with Builder(text_of(".S" + "." * 20 + "B.", *["#" * 8 + "." * 12 + "####"] * 6)) as builder:
        answer(builder, stuck=(7, STANDING), in_fight=in_fight)
        builder.press("C")
        assert said(builder).startswith(title)


def test_the_real_solver_finds_a_gap_and_the_owl_measures_it_without_hiding_it():
    rows = ".S" + "." * 30 + "B.....", *["#" * 8 + "." * 12 + "#" * 18] * 6
    with Builder(text_of(*rows), size=(844, 390), touch=True) as builder:
        builder.click("Can it be won?")
        builder.until(lambda: "Too far" in said(builder))
        assert said(builder).endswith("This gap is 12 squares wide. Try a ledge in the middle.")
        (cell,) = builder.editor.judge.alarms()
        assert cell == (7, STANDING)
        assert not builder.editor.bubble.rect.collidepoint(builder.lens.point_at((7, STANDING - 1)))


def test_a_new_stage_can_be_a_copy_of_a_built_in_one():
    with NinjaPlayer() as player:
        picked, stage = [], built_in(4)
        player.app.push(Templates(host_of(player), picked.append))
        player.click(f"Copy of {stage.name}")
        copy = parse_stage(*picked)
        assert (copy.name, copy.columns) == (f"My {stage.name}", stage.columns)
