"""What foes share: noticing the hero, signalling, and walking along a floor."""

from pentacade.games.ninja.world.camera import in_view
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import FOE_SIZES, Foe
from pentacade.games.ninja.world.stage import CRACKED, LEDGE, SOLID, VEIL, WALLS
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import TILE
from pentacade.games.ninja.world.walls import ground_at, stands

OPAQUE = WALLS.replace(CRACKED, VEIL)


def may_attack(world: World, foe: Foe) -> bool:
    """No foe starts on a hero who is down or sheltered, or from where it cannot be seen."""
    if world.hero.down or world.sheltered:
        return False
    return in_view(world, foe.x, foe.y, FOE_SIZES[foe.kind][0])


def sees_along_floor(world: World, foe: Foe, sight: int) -> bool:
    """Say whether the hero is near, on the foe's floor or in a jump above it, with no wall between.

    A foe is not fooled by a cracked wall, which is how a boar is brought to break one.
    """
    hero = world.hero
    if abs(hero.x - foe.x) > sight or not 0 <= foe.y - hero.y < 4 * TILE:
        return False
    first, last = sorted((hero.x // TILE, foe.x // TILE))
    row, columns = foe.y // TILE - 1, world.stage.columns
    hidden = any(columns[column][row] in OPAQUE for column in range(first, last + 1))
    return not hidden and may_attack(world, foe)


def side_of_hero(world: World, foe: Foe) -> int:
    """Return 1 if the hero is to the foe's right, and otherwise -1."""
    return 1 if world.hero.x > foe.x else -1


def warn(world: World, foe: Foe) -> None:
    """Begin the signal that comes before every attack."""
    foe.begin("warn", world.difficulty.warning)
    world.report(Kind.FOE_WARNING, foe.x, foe.y)


def attack(world: World, foe: Foe, steps: int) -> None:
    """Begin the attack itself."""
    foe.begin("attack", steps)
    world.report(Kind.FOE_ATTACK, foe.x, foe.y)


def has_floor(world: World, x: int, y: int) -> bool:
    """Say whether a foe could stand at a place."""
    return ground_at(world, x // TILE, y // TILE) in (SOLID, LEDGE)


def walk(world: World, foe: Foe, speed: int) -> bool:
    """Step the way that the foe faces, and say whether there was floor and room to."""
    nose = foe.x + foe.facing * (FOE_SIZES[foe.kind][0] + speed)
    column, row = nose // TILE, foe.y // TILE
    walled = stands(world, column, row - 1) or stands(world, column, row - 2)
    if walled or not has_floor(world, nose, foe.y):
        return False
    foe.x += foe.facing * speed
    return True
