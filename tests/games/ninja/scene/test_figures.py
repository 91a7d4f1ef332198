"""What the picture tells a player about foes, secrets and icicles."""

import pygame
import pytest

from pentacade.games.ninja.scene import artwork, foes, hero, poses
from pentacade.games.ninja.scene.camera import ZOOM, Camera
from pentacade.games.ninja.scene.foe_poses import FRAMES
from pentacade.games.ninja.scene.portraits import portrait, tile_portrait
from pentacade.games.ninja.scene.view import View
from pentacade.games.ninja.stagefile.pieces import KINDS, TILES
from pentacade.games.ninja.stagefile.reader import parse_stage
from pentacade.games.ninja.world.buttons import JUMP, RIGHT
from pentacade.games.ninja.world.step import start, step
from pentacade.games.ninja.world.units import TILE
from pentacade.kit.preferences import Preferences
from pentacade.kit.theme import CREAM, INK
from pentacade.window.sprites import sprite_of
from tests.games.ninja.scene.test_view import picture
from tests.games.ninja.yard import play, text_of

STILL = Camera(0, 0, 0, 0, calm=True)


def field(*rows, objects=""):
    text = text_of(*rows, objects=objects).replace("format = 1", "format = 2")
    return start(parse_stage(text), 1, 0)


def seen(world, update=0):
    view = View(world, Preferences(reduced_motion=True))
    view.update(update)
    return pygame.image.tobytes(picture(view), "RGB")


def edge(art):
    """List the colours met down from the top of a figure's head, at four times its size."""
    surface, left, _ = sprite_of(art, 4)
    column = (surface.get_at((-left, y)) for y in range(surface.height))
    return [colour for colour in column if colour.a > 127]


def test_the_hero_has_two_units_of_ink_round_three_of_cream():
    colours = edge(artwork.ninja("hero", poses.Pose()))
    assert colours[1:7] == [pygame.Color(INK)] * 6
    assert colours[9:19] == [pygame.Color(CREAM)] * 10
    assert colours[21] != pygame.Color(CREAM)


def test_an_enemy_has_two_units_of_ink():
    colours = edge(foes.figure("guard", FRAMES["guard"]["idle"][0]))
    assert colours[1:7] == [pygame.Color(INK)] * 6
    assert colours[9] != pygame.Color(INK)


@pytest.mark.parametrize("letter", "GPV")
def test_a_foe_looks_different_as_it_waits_warns_attacks_and_rests(letter):
    air, floor = ("V", ".") if letter == "V" else (".", letter)
    world = field(f"..........{air}.....", *["." * 16] * 3, f"S.........{floor}.....", "#" * 16)
    world.hero.x, world.hero.safe = 7 * TILE, 10**6
    (foe,), shown = world.foes, {}
    for _ in range(400):
        shown.setdefault(foe.state, foes.pose_of(foe, False, STILL))
        step(world, 0)
    assert len({shown[state] for state in ("idle", "warn", "attack", "rest")}) == 4


def test_a_boars_lane_ends_at_a_wall_or_an_edge():
    for rows in (("S..#....P", "#########"), ("S.......P", "###.#####")):
        world = field(*rows)
        assert foes.rush(world, world.foes[0]) == 5 * TILE


def test_a_slide_and_a_kick_have_their_own_poses():
    world = field(*["....#"] * 6, ".S..#", "#####")
    play(world, RIGHT | JUMP, 30)
    assert hero.pose_of(world.hero, STILL) in poses.SLIDE
    play(world, RIGHT, 1)
    play(world, RIGHT | JUMP, 2)
    assert hero.pose_of(world.hero, STILL) == poses.KICK


def test_the_hero_stoops_in_a_low_passage():
    world = field("...###", "......", "S.....", "######")
    assert hero.shape_of(world, STILL, 1) == (1, 1)
    world.hero.x = 4 * TILE
    height = hero.DRAWN_HEIGHT * ZOOM * hero.shape_of(world, STILL, 1)[1]
    assert height <= 2 * TILE * ZOOM


def test_a_false_wall_hides_what_is_in_it_until_the_hero_steps_in():
    rows = "....????", "S...????", "########"
    coin = '{kind="coin", column=7, row=2}'
    with_coin, without = field(*rows, objects=coin), field(*rows)
    assert seen(with_coin, 1) == seen(without, 1)
    with_coin.hero.x = without.hero.x = 4 * TILE
    assert seen(with_coin, 1) != seen(without, 1)


@pytest.mark.parametrize("kind", ["hammer", "icicle"])
def test_what_belongs_to_a_higher_difficulty_is_not_drawn(kind):
    rows = "########", "........", "S.......", "########"

    def with_one_from(level):
        row = 2 if kind == "icicle" else 3
        return seen(
            field(*rows, objects=f'{{kind="{kind}", column=6, row={row}, difficulty={level}}}')
        )

    assert with_one_from(2) == with_one_from(3) != with_one_from(1)


def test_every_object_and_tile_has_a_picture_of_its_own():
    arts = [portrait(kind, "falls") for kind in KINDS if kind != "boss"]
    arts += [tile_portrait(tile, "falls") for tile in TILES]
    pictures = {pygame.image.tobytes(sprite_of(art, 0.5).surface, "RGBA") for art in arts}
    assert len(pictures) == len(arts)
