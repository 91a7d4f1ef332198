import pytest

from pentacade.games.ninja.stagefile.reader import parse_stage
from pentacade.games.ninja.world.buttons import JUMP, LEFT, RIGHT, THROW
from pentacade.games.ninja.world.figures import HERO_HALF_WIDTH
from pentacade.games.ninja.world.jumping import SLIDE_SPEED
from pentacade.games.ninja.world.step import start
from pentacade.games.ninja.world.units import TILE, VIEW_HEIGHT
from tests.games.ninja.yard import FLOOR, HEAD, afield, play, until, yard

WALL = (*["......#"] * 19, "....S.#", "#######")


def high_on_the_wall(gap=0):
    world = yard(*WALL)
    hero = world.hero
    hero.x, hero.y, hero.grounded = 6 * TILE - HERO_HALF_WIDTH - gap, FLOOR - 14 * TILE, False
    return world


def tower(width, *top):
    """Make a shaft 60 rows high, with the boss out of the way beside its top."""
    rows = [*top, *["#" + "." * width + "#"] * 60, "#S".ljust(width + 1, ".") + "#"]
    grid = "\n".join([*["."] * 5, "." * 60 + "B", "." * 50 + "#" * 11, *rows, "#" * (width + 2)])
    return start(parse_stage(f"{HEAD}grid = '''\n{grid}\n'''"), 1, 0)


def climb(world, kicks):
    """Jump, and then tap jump at each wall. Return the height of each kick, in tiles."""
    floor, heights = world.hero.y, []
    play(world, JUMP | RIGHT, 12)
    while len(heights) < kicks and not world.hero.grounded:
        hero = world.hero
        way = RIGHT if hero.facing > 0 else LEFT
        tap = JUMP if hero.wall_grace and not world.held & JUMP else 0
        if "wall-jump" in play(world, way | tap | (JUMP if hero.jumping and hero.vy < 0 else 0), 1):
            heights.append((floor - hero.y) / TILE)
    return heights


@pytest.mark.parametrize(("buttons", "slides"), [(RIGHT, True), (0, False)])
def test_pressing_against_a_wall_slows_a_fall_to_a_slide(buttons, slides):
    world = high_on_the_wall()
    play(world, buttons, 25)
    assert (world.hero.vy == SLIDE_SPEED) == (world.hero.pose == "slide") == slides


@pytest.mark.parametrize("direction", [0, LEFT, RIGHT])
def test_a_kick_goes_up_and_away_whichever_way_is_held(direction):
    world = high_on_the_wall()
    x, y = world.hero.x, world.hero.y
    assert play(world, JUMP | direction, 1) == ["wall-jump"]
    play(world, direction, 14)
    assert x - world.hero.x > 2 * TILE
    assert y - world.hero.y > 2 * TILE


@pytest.mark.parametrize(("late", "kicks"), [(6, True), (7, False)])
def test_a_kick_works_for_a_tenth_of_a_second_after_leaving_the_wall(late, kicks):
    world = high_on_the_wall()
    play(world, RIGHT, 5)
    world.hero.x -= TILE
    play(world, 0, late - 1)
    assert ("wall-jump" in play(world, JUMP, 1)) == kicks


@pytest.mark.parametrize(("early", "kicks"), [(5, True), (6, False)])
def test_a_kick_pressed_just_before_reaching_the_wall_is_remembered(early, kicks):
    world = high_on_the_wall(gap=TILE)
    play(world, JUMP, 1)
    play(world, 0, early - 1)
    world.hero.x += TILE
    assert ("wall-jump" in play(world, 0, 3)) == kicks


def test_a_press_just_above_the_floor_is_a_jump_and_not_a_kick():
    world = high_on_the_wall()
    play(world, RIGHT, until(world.copy(), RIGHT, "land") - 3)
    assert play(world, RIGHT | JUMP, 6) == ["land", "jump"]


@pytest.mark.parametrize("rhythm", range(2, 12))
def test_one_wall_cannot_be_climbed(rhythm):
    world, kicks = high_on_the_wall(), []
    for number in range(300):
        if "wall-jump" in play(world, RIGHT | (0 if number % rhythm else JUMP), 1):
            kicks.append(world.hero.y)
    assert len(kicks) > 3
    assert min(kicks) == kicks[0]


def test_the_end_of_a_stage_gives_no_hold():
    world = yard("S", "#")
    assert "wall-jump" not in play(world, JUMP | LEFT, 9) + play(world, 0, 1) + play(world, JUMP, 9)


@pytest.mark.parametrize(("width", "gain"), [(2, 1.5), (3, 2.5), (4, 3), (5, 2.5), (6, 1)])
def test_a_shaft_is_climbed_by_kicks(width, gain):
    heights = climb(tower(width), 6)
    assert (heights[-1] - heights[0]) / 5 > gain


def test_the_view_follows_a_climb_and_a_fall_and_progress_counts_height():
    world = tower(4)
    assert world.stage.upward
    floor = world.hero.y
    for _ in range(12):
        climb_on(world)
        assert 8 * TILE < world.hero.y - world.camera_y < VIEW_HEIGHT
    while not world.hero.grounded:
        play(world, 0, 1)
        assert 8 * TILE < world.hero.y - world.camera_y <= VIEW_HEIGHT
    share = (floor + world.furthest) / (floor - world.stage.lair.y)
    assert (world.damage, world.progress) == (0, pytest.approx(0.8 * share))
    assert share > 0.5


def climb_on(world):
    if world.hero.grounded:
        play(world, JUMP | RIGHT, 20)
    while not world.hero.wall_grace or world.held & JUMP:
        play(world, RIGHT if world.hero.facing > 0 else LEFT, 1)
    play(world, JUMP, 1)


def test_an_enemy_on_a_storey_out_of_view_is_left_alone():
    world = tower(4, "#1.V.#")
    assert (world.ninjas, world.foes) == ([], [])


def test_a_throw_breaks_a_whole_patch_of_cracked_wall_and_no_other():
    world = yard("...XX.X", "S..XX.X", "#######")
    before = world.copy()
    assert (play(world, THROW, 1) + play(world, RIGHT, 90)).count("break") == 4
    play(before, RIGHT, 90)
    assert (world.hero.x // TILE, before.hero.x // TILE) == (5, 2)


def test_a_false_wall_is_walked_through():
    world = afield("......??.", "S...s.??.", "#########")
    play(world, RIGHT, 40)
    assert world.hero.x > 8 * TILE
