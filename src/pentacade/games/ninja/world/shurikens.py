"""The enemies' shurikens."""

from math import isqrt

from pentacade.games.ninja.world import health
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import HERO_HALF_WIDTH, Shuriken
from pentacade.games.ninja.world.stage import SOLID
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import ROWS, TILE, UNIT, VIEW_WIDTH

ENEMY_SHURIKEN_RADIUS = 2 * UNIT  # smaller than it looks, so that near misses go the player's way


def throw_at_hero(world: World, x: int, y: int) -> None:
    """Throw an enemy's shuriken straight at where the hero is now."""
    hero, speed = world.hero, world.difficulty.shuriken_speed
    across, down = hero.x - x, hero.y - hero.height * 2 // 3 - y
    distance = isqrt(across * across + down * down)
    vx, vy = (speed * across // distance, speed * down // distance) if distance else (0, speed)
    world.shurikens.append(Shuriken(x, y, vx, vy))
    world.report(Kind.ENEMY_THROW, x, y)


def fly(world: World) -> None:
    """Move them until they strike, are spent or leave the view. They pass over a roll."""
    hero, ground = world.hero, world.ground
    left = max(world.camera - TILE, 0)
    right = min(world.camera + VIEW_WIDTH + TILE, world.stage.width * TILE)
    highest, lowest = world.camera_y, world.camera_y + ROWS * TILE
    reach = 0 if hero.rolling or hero.down else HERO_HALF_WIDTH + ENEMY_SHURIKEN_RADIUS
    top, bottom = hero.y - hero.height - ENEMY_SHURIKEN_RADIUS, hero.y + ENEMY_SHURIKEN_RADIUS
    flying = []
    for shuriken in world.shurikens:
        x = shuriken.x = shuriken.x + shuriken.vx
        y = shuriken.y = shuriken.y + shuriken.vy
        shuriken.life -= 1
        if not (left <= x < right and highest <= y < lowest):
            continue
        strikes = -reach < x - hero.x < reach and top < y < bottom
        if ground[x // TILE][y // TILE] == SOLID:
            world.report(Kind.HIT, x, y)
        elif not shuriken.life or (strikes and world.sheltered):
            world.report(Kind.FIZZLE, x, y)
        elif strikes:
            health.hurt(world)
        else:
            flying.append(shuriken)
    world.shurikens = flying
