import os

import pytest

from pentacade.core.players import Player
from pentacade.games.ninja.game import GAME
from pentacade.games.ninja.records import from_record
from pentacade.games.ninja.run import Playback
from pentacade.games.ninja.scene import open_scene
from pentacade.games.ninja.scene.camera import ZOOM
from pentacade.games.ninja.scene.framing import HERO, Frame, Framing, lowest_footing
from pentacade.games.ninja.stages import STAGE_NUMBERS
from pentacade.games.ninja.world.buttons import BUTTONS, DOWN, JUMP, LEFT, RIGHT, THROW
from pentacade.kit.geometry import Rect
from pentacade.kit.host import Start
from pentacade.kit.platform import events
from pentacade.pages.arcade import new_record
from pentacade.pages.game_host import GameHost
from tests.games.ninja.scene.player import POOL, own_stage, winning_run
from tests.games.ninja.yard import text_of

SIDEWAYS, UPRIGHT = (844, 390), (390, 844)


@pytest.fixture
def phone(player):
    player.turn(SIDEWAYS)
    player.start()
    return player


def thumb(phone, finger, move):
    """Put a finger on a move's button or at a point, or lift it."""
    point = phone.scene.thumbs.buttons[move].rect.center if isinstance(move, str) else move
    phone.send(events.Finger(finger, point and phone.app.frames.canvas().to_pixel(point)))


def held(phone, steps=2):
    phone.steps(steps)
    return phone.world.held


def test_several_fingers_hold_their_buttons_and_lift_one_by_one(phone):
    for finger, move in enumerate(("right", "jump", "throw")):
        thumb(phone, finger, move)
    assert held(phone) == RIGHT | JUMP | THROW
    thumb(phone, 1, None)
    assert held(phone) == RIGHT | THROW


def test_a_tap_between_two_steps_still_counts(phone):
    thumb(phone, 1, "jump")
    thumb(phone, 1, None)
    assert [held(phone, 1), held(phone, 1)] == [JUMP, 0]


def test_a_thumb_slides_over_crouch_without_crouching_unless_it_stays(phone):
    seen = []
    for move, steps in (("left", 2), ("down", 4), ("right", 2), ("down", 15)):
        thumb(phone, 1, move)
        seen.append(held(phone, steps))
    assert seen == [LEFT, 0, RIGHT, DOWN]


def test_a_thumb_that_lands_on_crouch_crouches_at_once(phone):
    thumb(phone, 1, "down")
    assert held(phone, 1) == DOWN


def test_a_thumb_between_jump_and_throw_holds_both(phone):
    thumb(phone, 1, phone.widget("Jump").rect.move(-4, 0).midleft)
    assert held(phone) == JUMP | THROW


def test_a_thumb_may_drift_a_little_off_its_button_but_not_far(phone):
    x, y = phone.widget("Run right").rect.midtop
    thumb(phone, 1, (x, y - 20))
    assert held(phone) == RIGHT
    thumb(phone, 1, (x, y - 90))
    assert held(phone) == 0


@pytest.mark.parametrize("mishap", ["pause", "turn", "hidden"])
def test_a_finger_whose_lifting_was_missed_holds_nothing(phone, mishap):
    thumb(phone, 1, "right")
    phone.steps(5)
    if mishap == "turn":
        phone.turn(UPRIGHT)
    else:
        phone.scene.pause() if mishap == "pause" else phone.send(events.Hidden(), events.Resumed())
        phone.click("Resume")
    phone.wait_for_pictures()
    phone.steps(30)
    assert phone.world.steps == 5
    thumb(phone, 2, "throw")
    assert held(phone) == THROW


def test_a_mouse_holds_a_button_and_a_screen_reader_taps_it(phone):
    pixel = phone.hover("Run right")
    phone.send(events.PointerDown(pixel))
    assert held(phone) == RIGHT
    phone.send(events.PointerUp(pixel))
    phone.widget("Jump").activate()
    assert [held(phone, 1), held(phone, 1)] == [JUMP, 0]


@pytest.mark.parametrize("device", ["press", "pad"])
def test_keys_or_a_gamepad_put_the_buttons_away_until_the_next_touch(phone, device):
    getattr(phone, device)("Down")
    assert "Checkpoint" not in [w.label for w in phone.scene.widgets if w.visible]
    assert not phone.scene.thumbs.shown
    phone.click((400, 200))
    assert phone.scene.thumbs.shown


@pytest.mark.parametrize("small", [False, True])
def test_a_laptop_shows_the_buttons_only_once_its_screen_is_touched(player, small):
    player.turn((1366, 650), touch=False, small=small)
    player.start()
    player.click((400, 300))
    assert not player.scene.thumbs.shown
    thumb(player, 1, (400, 300))
    player.advance()
    assert player.scene.thumbs.shown


def test_back_still_leaves_a_screen_that_has_no_bar(phone):
    phone.press("Esc")
    assert phone.page == "Lobby"


def test_signs_speak_of_the_buttons(phone):
    sign = '{ kind = "sign", column = 3, row = 1, text = "Run! {roll} helps, as does {jump}" }'
    phone.start(own_stage(".S....", "######", objects=sign))
    thumb(phone, 1, "down")
    assert "Run! The Roll button helps, as does the Jump button" in phone.texts()


def test_the_pause_page_goes_to_the_checkpoint(phone):
    start = phone.world.hero.x
    thumb(phone, 1, "right")
    phone.steps(30)
    assert phone.world.hero.x > start
    phone.click("Pause")
    phone.click("Go to checkpoint")
    assert (phone.page, phone.world.hero.x) == ("Play", start)


def test_thumbs_win_a_stage_just_as_its_record_does(phone):
    run, down = winning_run(1, 5), 0
    phone.start("1", 5, run.seed)
    for buttons, steps in run.inputs:
        for move, button in BUTTONS.items():
            if (buttons ^ down) & button:
                thumb(phone, button, move if buttons & button else None)
        down = buttons
        phone.steps(steps)
    assert phone.world == run.world


@pytest.mark.parametrize("stage", STAGE_NUMBERS if os.environ.get("CI") else [1, 4])
def test_the_hero_is_always_in_view_and_clear_of_the_thumbs(stage):
    playback, frame = Playback(winning_run(stage, 5)), Frame(Rect(0, 0, 880, 400), 60, 97)
    framing, lowest = Framing(frame, playback.world), lowest_footing(playback.world.stage)
    while not playback.finished:
        playback.step()
        framing.follow(playback.world, 1 / 60)
        hero, camera_y = playback.world.hero, playback.world.camera_y
        feet = ((hero.y - camera_y) * ZOOM - framing.top) * frame.zoom
        assert HERO * frame.zoom - 0.01 <= feet
        assert feet <= 400 - 97 or hero.y * ZOOM > lowest  # down a pit


def test_a_stage_is_opened_from_the_device(phone, tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(phone.platform.files, "ask", lambda kinds: asked.append(kinds) or True)
    (tmp_path / "yard.toml").write_text(text_of("..S", "###"))
    phone.open_map()
    phone.click("Stage file")
    assert asked == [[".toml"]]
    phone.drop(tmp_path / "yard.toml")
    phone.click("Play")
    assert phone.world.stage.name == "Yard"


def test_assists_chosen_on_a_small_screen_show_on_a_wide_one(phone):
    phone.open_map()
    for label in ("Assists", "God mode", "Close"):
        phone.click(label)
    phone.turn((1280, 720), touch=False)
    assert phone.widget("Play").detail == "Assisted"


def test_the_run_is_the_picked_persons_with_their_own_difficulty(player):
    player.drown(difficulty=7)
    player.open_map()
    player.click("Mia")
    player.arcade.switch_profile("Theo")
    player.click("Close")
    player.advance(1)
    player.click("Back")  # Theo has not seen the story.
    player.advance(1)
    player.click("Play")
    assert (player.arcade.profile, player.world.difficulty.level) == ("Theo", 3)


def test_whoever_starts_a_run_can_hear_its_result_in_place_of_the_results_page(player):
    heard, record = [], new_record(GAME, {"stage": POOL, "difficulty": "7"}, [Player("Ada")], 5)
    player.app.push(open_scene(GameHost(player.arcade, GAME), Start(record, on_end=heard.append)))
    player.wait_for_pictures()
    player.key_down("Right")
    player.advance(10)
    (ended,) = heard
    assert (player.page, ended.seed, from_record(ended).world.outcome) == ("Play", 5, "lost")
