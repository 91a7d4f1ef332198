"""How the hero runs, jumps, crouches and rolls.

No speed here reaches a tile a step, and floors are found by the line that the feet cross, so
nothing can pass through anything.
"""

from pentacade.games.ninja.world.buttons import DOWN, JUMP, LEFT, RIGHT, ROLL, Buttons
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import HERO_HALF_WIDTH, HERO_HEIGHT, LOW_HEIGHT, Hero
from pentacade.games.ninja.world.stage import ICE, LEDGE, SOLID
from pentacade.games.ninja.world.state import ICE_HOLDS, World
from pentacade.games.ninja.world.things import Gust, Raft
from pentacade.games.ninja.world.units import ROWS, TILE, UNIT, UNITS_A_SECOND, approach

RUN_SPEED = 135 * UNITS_A_SECOND
ROLL_SPEED = 210 * UNITS_A_SECOND
JUMP_SPEED = 320 * UNITS_A_SECOND
HOP_SPEED = 140 * UNITS_A_SECOND  # what is left of a jump when the key is let go
FALL_SPEED = 420 * UNITS_A_SECOND
WIND_SPEED = 65 * UNITS_A_SECOND

GROUND_ACCELERATION = 90  # subpixels a step, each step
AIR_ACCELERATION = 60
RISING_GRAVITY = 56
FALLING_GRAVITY = 72

GRACE = 6  # steps after leaving a ledge in which a jump still works
JUMP_BUFFER = 5  # steps before landing in which a jump is remembered
ROLL_STEPS = 20
ROLL_COOLDOWN = 18  # steps after a roll
CORNER_NUDGE = 6 * UNIT


def move(world: World, held: Buttons, pressed: Buttons) -> None:
    """Take the hero through one step."""
    hero = world.hero
    direction = (1 if held & RIGHT else 0) - (1 if held & LEFT else 0)
    _roll(world, direction, pressed)
    hero.crouching = bool(held & DOWN) and hero.grounded
    _run(hero, direction)
    _jump(world, held, pressed)
    _slide(world, hero.vx + _drift(world))
    if hero.vy < 0:
        _rise(world)
    else:
        _fall(world, dropping=bool(held & DOWN))


def _fits(world: World, x: int, y: int, height: int) -> bool:
    return not world.stage.blocked(x - HERO_HALF_WIDTH, y - height, x + HERO_HALF_WIDTH, y)


def _roll(world: World, direction: int, pressed: Buttons) -> None:
    hero = world.hero
    if hero.rolling == 1 and not _fits(world, hero.x, hero.y, HERO_HEIGHT):
        # With no room to stand the roll goes on, and can be steered out of a dead end.
        hero.facing = direction or hero.facing
    elif hero.rolling:
        hero.rolling -= 1
    elif hero.roll_cooldown:
        hero.roll_cooldown -= 1
    elif pressed & ROLL and hero.grounded:
        hero.facing = direction or hero.facing
        hero.rolling, hero.roll_cooldown = ROLL_STEPS, ROLL_COOLDOWN
        world.report(Kind.ROLL, hero.x, hero.y)


def _run(hero: Hero, direction: int) -> None:
    if hero.rolling:
        hero.vx = hero.facing * ROLL_SPEED
        return
    hero.facing = direction or hero.facing
    wanted = 0 if hero.crouching else direction * RUN_SPEED
    if hero.vx != wanted:
        acceleration = GROUND_ACCELERATION if hero.grounded else AIR_ACCELERATION
        hero.vx = approach(hero.vx, wanted, acceleration)


def _jump(world: World, held: Buttons, pressed: Buttons) -> None:
    hero = world.hero
    if pressed & JUMP:
        hero.jump_buffer = JUMP_BUFFER + 1
    if hero.grounded:
        hero.grace = GRACE + 1
    if hero.jump_buffer and hero.grace and _fits(world, hero.x, hero.y, HERO_HEIGHT):
        launch(hero, JUMP_SPEED)
        hero.jumping = True
        world.report(Kind.JUMP, hero.x, hero.y)
    if hero.jump_buffer:
        hero.jump_buffer -= 1
    if hero.grace:
        hero.grace -= 1
    if hero.jumping and not held & JUMP:
        hero.vy, hero.jumping = max(hero.vy, -HOP_SPEED), False
    hero.vy += RISING_GRAVITY if hero.vy < 0 else FALLING_GRAVITY
    if hero.vy > FALL_SPEED:
        hero.vy = FALL_SPEED


def launch(hero: Hero, speed: int) -> None:
    """Send the hero upwards."""
    hero.vy = -speed
    hero.grounded = hero.crouching = hero.jumping = False
    hero.grace = hero.jump_buffer = 0
    hero.raft = None
    hero.rolling = min(hero.rolling, 1)  # It ends on the next step with room to stand.


def _drift(world: World) -> int:
    """Return how far a raft and the wind carry the hero. Crouching holds fast against the wind."""
    hero, time = world.hero, world.time
    drift = hero.raft.middle(time) - hero.raft.middle(time - 1) if hero.raft else 0
    for gust in world.stage.carriers_near[hero.x // TILE]:
        if isinstance(gust, Gust) and gust.blowing(time) and 0 <= hero.x - gust.x < gust.width:
            return drift if hero.crouching else drift + gust.direction * WIND_SPEED
    return drift


def _slide(world: World, distance: int) -> None:
    hero = world.hero
    if not distance:
        return
    x = hero.x + distance
    if not _fits(world, x, hero.y, LOW_HEIGHT if hero.rolling else HERO_HEIGHT):
        hero.vx = 0
        if distance > 0:
            x = (x + HERO_HALF_WIDTH - 1) // TILE * TILE - HERO_HALF_WIDTH
        else:
            x = ((x - HERO_HALF_WIDTH) // TILE + 1) * TILE + HERO_HALF_WIDTH
    hero.x = x


def _rise(world: World) -> None:
    hero = world.hero
    y, height = hero.y + hero.vy, hero.height
    if _fits(world, hero.x, y, height):
        hero.y = y
        return
    for nudge in range(UNIT, CORNER_NUDGE + 1, UNIT):
        for x in (hero.x + nudge, hero.x - nudge):
            if _fits(world, x, y, height):
                hero.x, hero.y = x, y
                return
    hero.y, hero.vy = ((y - height) // TILE + 1) * TILE + height, 0


def _fall(world: World, dropping: bool) -> None:
    hero = world.hero
    row = -(-hero.y // TILE)  # Every floor is the top of a row, and this is the next one down.
    floor = row * TILE
    hero.raft = None
    if hero.y + hero.vy < floor or not _find_footing(world, row, dropping):
        hero.y += hero.vy
        hero.grounded = hero.crouching = False
        return
    if not hero.grounded:
        world.report(Kind.LAND, hero.x, floor)
    hero.y, hero.vy, hero.grounded, hero.jumping = floor, 0, True, False


def _find_footing(world: World, row: int, dropping: bool) -> bool:
    """Say whether anything at the top of a row holds the hero, boarding a raft or cracking ice."""
    hero, stage = world.hero, world.stage
    if not 0 < row < ROWS:
        return False
    left, right = (hero.x - HERO_HALF_WIDTH) // TILE, (hero.x + HERO_HALF_WIDTH - 1) // TILE
    under = stage.columns[left][row] + stage.columns[right][row]
    if SOLID in under or (LEDGE in under and not dropping):
        return True
    # Down does not drop through ice or rafts: it is how one ducks there, above a long fall.
    if ICE in under and _tread_ice(world, left, row) | _tread_ice(world, right, row):
        return True
    for raft in stage.carriers_near[hero.x // TILE]:
        if (
            isinstance(raft, Raft)
            and raft.y == row * TILE
            and abs(hero.x - raft.middle(world.time)) < raft.width // 2 + HERO_HALF_WIDTH
        ):
            hero.raft = raft
            return True
    return False


def _tread_ice(world: World, column: int, row: int) -> bool:
    """Step on a tile, and say whether it is ice that still holds."""
    if world.stage.columns[column][row] != ICE:
        return False
    age = world.crumbling(column, row)
    if not age:
        recent = {cell: time for cell, time in world.cracks.items() if world.crumbling(*cell)}
        world.cracks = recent | {(column, row): world.time}
        world.report(Kind.CRACK, column * TILE + TILE // 2, row * TILE)
    return age <= ICE_HOLDS
