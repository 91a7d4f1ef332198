import pygame
import pytest

from pentacade.games.ninja.game import GAME
from pentacade.games.ninja.records import from_record
from pentacade.games.ninja.run import Hold
from pentacade.games.ninja.scene.keys import MOVES
from pentacade.games.ninja.scene.legend import WIDE_TOP
from pentacade.games.ninja.world.buttons import JUMP, LEFT, RIGHT, ROLL, THROW
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.state import Assists
from pentacade.kit.controls import Press
from pentacade.kit.platform import events
from tests.games.ninja.scene.player import DUEL, FIELD, POOL, own_stage, winning_run

SIGN = '{kind="sign", column=13, row=1, text="{roll} rolls"}'


def test_a_recorded_win_played_with_real_keys_reaches_the_results(player):
    run = winning_run(1, 3)
    player.start("1", 3, run.seed)
    player.follow(run)
    assert player.world == run.world
    assert "Victory!" in player.texts()
    player.see_results()
    assert "You beat Lord Ember" in player.texts()
    (saved,) = player.saved()
    assert (saved.finished, saved.winners, saved.assisted) == (True, (0,), False)
    player.click("Next stage")
    player.click("Skip")  # the story
    assert player.world.stage.number == 4


def test_the_world_waits_for_the_first_key(player):
    player.start()
    player.advance(3)
    assert player.world.steps == 0
    player.press("Right")
    assert player.world.steps == 2


def test_a_stall_is_not_caught_up_or_charged(player):
    player.start()
    player.press("Down")
    before = player.world.steps
    player.scene.update(5.0)
    assert player.world.steps - before == 6
    assert player.world.hero.grounded


def test_the_same_inputs_at_any_frame_rate_give_the_same_world(player):
    worlds = []
    for rate in (30, 60, 144):
        player.start("1", 10)
        player.scene.clock.blend = 0.25  # Keeps rounding away from the edge of a step.
        for key in ("Right", "Up", "M", "Space", "Up", "Left"):
            player.key_down(key)
            for _ in range(rate // 6):
                player.app.step(1 / rate)
                player.app.draw()
            if key != "Right":
                player.key_up(key)
        worlds.append(player.world)
    assert worlds[0].steps == 60
    assert worlds[0].hero.x > worlds[0].checkpoint.x
    assert worlds[0] == worlds[1] == worlds[2]


def test_a_tap_shorter_than_a_frame_is_not_lost(player):
    player.start()
    player.key_down("Up")
    player.key_up("Up")
    player.app.step(0.001)
    player.steps(2)
    assert player.scene.run.inputs == [Hold(JUMP, 1), Hold(0, 1)]


def test_letting_go_and_pressing_again_within_a_frame_is_a_new_press(player):
    player.start()
    player.key_down("Up")
    player.steps(3)
    player.key_up("Up")
    player.key_down("Up")
    player.steps(3)
    assert player.scene.run.inputs == [Hold(JUMP, 3), Hold(0, 1), Hold(JUMP, 2)]


def test_losing_the_focus_pauses_with_no_key_left_held(player):
    player.start()
    player.key_down("Right")
    player.steps(10)
    player.send(events.FocusLost())
    player.advance(2)
    assert (player.page, player.world.steps) == ("Pause", 10)
    player.click("Resume")
    player.advance(1)
    assert player.world.steps == 10
    player.press("M")
    assert player.world.held == 0


@pytest.mark.parametrize(("left", "jump", "throw"), ["qz,", "фць"], ids=["AZERTY", "Cyrillic"])
def test_movement_follows_key_positions(player, left, jump, throw):
    player.start()
    for position, letter in (("A", left), ("W", jump), ("M", throw)):
        player.key_down(position, prints=letter)
    player.key_down("Q", prints="a")
    player.steps(2)
    assert player.world.held == LEFT | JUMP | THROW


def test_a_rebound_key_works_and_is_shown(player):
    def legend():
        strip = player.app.frames.canvas().to_pixels((0, WIDE_TOP, 1280, 42))
        return pygame.image.tobytes(player.pixels().subsurface(strip), "RGB")

    player.start()
    player.advance(1)
    before = legend()
    assert legend() == before
    player.app.controls.rebind(MOVES["roll"], Press("keys", "K"), ())
    assert legend() != before
    player.key_down("K")
    player.steps(1)
    assert player.world.held == ROLL


def test_a_sign_names_the_players_own_key_once_the_banner_has_gone(player):
    player.app.controls.rebind(MOVES["roll"], Press("keys", "K"), ())
    player.start(own_stage(".S" + "." * 14, "#" * 16, objects=SIGN))
    assert "K rolls" not in player.texts()
    player.press("M")
    assert "K rolls" in player.texts()


def test_an_unplugged_gamepad_pauses_and_works_again(player):
    player.start()
    player.stick(x=1)
    assert player.world.held == RIGHT
    player.send(events.PadRemoved())
    assert player.page == "Pause"
    player.pad("A", "X")
    assert (player.page, player.world.held) == ("Play", 0)
    player.stick(x=-1)
    assert player.world.held == LEFT


def test_the_gamepads_roll_button_does_not_leave_the_run(player):
    player.start()
    player.pad("B")
    assert player.world.hero.rolling


def test_resizing_the_window_stops_the_world_until_a_key(player):
    player.start()
    player.press("Right")
    player.resize((640, 480))
    assert player.world.steps == 2
    assert "Ready?" in player.texts()


def test_god_mode_shows_a_banner_and_marks_only_this_run_assisted(player):
    player.start()
    player.press("Right", "T")
    assert "God mode: you cannot die" in player.texts()
    player.press("T", "Esc")
    assert player.saved()[0].assisted
    player.start()
    player.press("T", "Right")
    player.start()
    assert not player.world.assisted


def test_an_assist_switched_off_before_the_first_step_does_not_count(player):
    player.start()
    player.press("T", "T", "Right", "Esc")
    assert not player.saved()[0].assisted


def test_assists_can_be_switched_in_the_middle_of_a_run(player):
    player.start()
    player.press("Right", "F4")
    player.widget("Game speed").adjust(1)
    player.widget("Hearts").adjust(-1)
    player.click("Resume")
    assert (player.world.assists, player.world.hearts) == (Assists(hearts=7, speed=50), 7)
    before = player.world.steps
    player.key_down("Right")
    player.steps(60)
    assert player.world.steps - before == 30


def test_a_run_left_midway_goes_on_from_the_very_same_world(player):
    player.start("1")
    player.key_down("Right")
    player.press("T", "Up", "M")
    left = player.world
    player.press("Esc")
    player.open_map()
    player.click("Continue")
    assert player.world is not left
    assert player.world == left


def test_a_run_is_saved_as_it_goes(player):
    player.start()
    player.press("Right")
    player.advance(10)
    kept = from_record(player.arcade.store.record(player.saved()[0].id))
    assert 0 <= player.world.seconds - kept.world.seconds <= 3


def test_a_run_that_never_began_is_not_kept(player):
    player.start()
    player.press("Esc")
    assert not player.saved()


def test_the_best_run_races_as_a_ghost_at_its_own_difficulty_only(player):
    player.win_duel()
    player.start(DUEL, difficulty=1, seed=2)
    player.press("Left")
    player.steps(8)
    assert player.scene.view.ghost.world.steps == player.world.steps
    assert "Best" in player.texts()
    player.start(DUEL, difficulty=2)
    assert player.scene.view.ghost is None


def test_the_music_follows_the_stage_the_boss_and_the_victory(player, monkeypatch):
    heard = []
    monkeypatch.setattr(
        player.app.speaker, "music", lambda path, loop=True: heard.append(path.stem)
    )
    player.win_duel()
    assert heard == ["theme", "boss", "victory"]


def test_events_are_heard(player, monkeypatch):
    heard = []
    monkeypatch.setattr(player.app.speaker, "effect", lambda path: heard.append(path.stem))
    player.start(POOL, difficulty=7)
    player.key_down("Right")
    player.advance(1)
    assert {"splash", "heart-lost", "game-over"} <= set(heard)


def test_every_event_has_a_sound():
    assert set(Kind) <= {path.stem for path in (GAME.folder / "sounds").glob("*.tune")}


def test_the_boss_bar_shows_only_once_the_boss_is_awake(player):
    player.start(FIELD)
    player.press("Down")
    assert "20 / 20" not in player.texts()
    player.start(DUEL)
    player.press("M")
    player.steps(20)
    assert "20 / 20" in player.texts()
