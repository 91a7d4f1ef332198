import random

import pygame
import pytest

from pentacade.games.ninja.run import Playback
from pentacade.games.ninja.scene import effects, hero, poses
from pentacade.games.ninja.scene.camera import Camera
from pentacade.games.ninja.scene.framing import Frame, Framing, draw_bars
from pentacade.games.ninja.scene.view import View
from pentacade.games.ninja.stagefile.pieces import TILES
from pentacade.games.ninja.stagefile.reader import parse_stage
from pentacade.games.ninja.world.buttons import DOWN, JUMP, RIGHT, ROLL, THROW
from pentacade.games.ninja.world.events import Event, Kind
from pentacade.games.ninja.world.stage import LOOKS
from pentacade.games.ninja.world.step import start, step
from pentacade.kit.preferences import Preferences
from tests.games.ninja.scene.player import SMALL, winning_run
from tests.games.ninja.yard import text_of, yard
from tests.window.pixels import blank

UNPAINTED = (255, 0, 255)
STILL = Camera(0, 0, 0, 0, calm=False)


def picture(view, size=SMALL, blend=1):
    canvas = blank(size, clear=False)
    canvas.surface.pixels.fill(UNPAINTED)
    draw_bars(canvas, canvas.design)
    with Framing(Frame(canvas.design), view.world).stage(canvas) as stage:
        view.draw(stage, blend)
    return canvas.surface.pixels


def pixels(view, **options):
    return pygame.image.tobytes(picture(view, **options), "RGB")


def has_gaps(surface):
    return pygame.mask.from_threshold(surface, UNPAINTED, (1, 1, 1)).count() > 0


@pytest.mark.parametrize("stage", [1, 2, 3])
def test_every_part_of_a_stage_is_drawn_without_a_gap(stage):
    playback = Playback(winning_run(stage, 5))
    view = View(playback.world, Preferences())
    while not playback.finished:
        events = view.step(playback.step)
        view.update(1 / 60)
        if playback.world.steps % 50 == 0 or any(e.kind.startswith("boss") for e in events):
            assert not has_gaps(picture(view)), playback.world.steps
    assert playback.world.outcome == "won"


@pytest.mark.parametrize("look", LOOKS)
def test_any_grid_can_be_drawn_in_any_look(look):
    rng = random.Random(look)
    rows = ["".join(rng.choices([*TILES, *"###"], k=34)) + "......" for _ in range(21)]
    text = text_of(*rows, "." * 35 + "S..B.", "#" * 40).replace("par", f'look = "{look}"\npar', 1)
    assert not has_gaps(picture(View(start(parse_stage(text), 1, 0), Preferences())))


def test_a_taller_window_shows_the_same_view_between_bars():
    view = View(yard(), Preferences())
    tall = picture(view, size=(640, 480))
    assert not has_gaps(tall)
    inside = pygame.Rect(0, 4, 640, 352)  # The sky's outermost rows are blended into the bars.
    parts = tall.subsurface(inside.move(0, 60)), picture(view).subsurface(inside)
    assert len({pygame.image.tobytes(part, "RGB") for part in parts}) == 1


def test_each_thing_that_the_hero_does_has_its_own_pose():
    def pose_after(buttons, steps):
        world = yard("..S.......", "##########")
        for _ in range(steps):
            step(world, buttons)
        return hero.pose_of(world.hero, STILL)

    doings = [(0, 1), (RIGHT, 9), (JUMP, 3), (JUMP, 30), (DOWN, 2), (ROLL, 3), (THROW, 2)]
    shown = {pose_after(*doing) for doing in doings}
    assert len(shown) == len(doings)
    assert shown <= set(poses.HERO)


def test_every_sound_has_a_visible_twin():
    shown_by_a_pose = {
        Kind.THROW,
        Kind.WIND_UP,
        Kind.FOE_WARNING,
        Kind.ENEMY_THROW,
        Kind.BOSS_WARNING,
    }
    shown_by_a_pose |= {Kind.BOSS_WIND, Kind.BOSS_GLOAT}
    shown_by_a_panel = {Kind.BOSS_AWAKE, Kind.GAME_OVER}
    assert set(effects.BURSTS) | shown_by_a_pose | shown_by_a_panel == set(Kind)


def test_frames_between_two_steps_differ():
    world = yard("..S.......", "##########")
    view = View(world, Preferences())
    for _ in range(20):
        view.step(lambda: step(world, RIGHT))
    assert pixels(view, blend=0) != pixels(view, blend=0.9)


@pytest.mark.parametrize("reduced", [False, True])
def test_the_water_and_the_weather_move_unless_motion_is_reduced(reduced):
    world = yard(".S......", *["###~~~~~"] * 4)
    world.hero.crouching = True  # A standing hero breathes.
    view = View(world, Preferences(reduced_motion=reduced))
    before = pixels(view)
    view.update(0.5)
    assert (pixels(view) == before) == reduced


def test_words_that_come_together_share_one_label(player):
    player.start()
    hero = player.world.hero
    for kind in (Kind.PICKUP, Kind.CHECKPOINT, Kind.CHECKPOINT):
        player.scene.view.step(lambda kind=kind: [Event(kind, hero.x, hero.y)])
    assert [text for text in player.texts() if "Health!" in text] == ["Health!  Checkpoint!"]
    player.advance(2)
    assert not any("Health!" in text for text in player.texts())
