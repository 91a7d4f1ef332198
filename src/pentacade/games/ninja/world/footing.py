"""Falling, and all that a hero can land on: tiles, ice, floes and rafts."""

from pentacade.games.ninja.world import icicles
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import HERO_HALF_WIDTH, HERO_HEIGHT, LOW_HEIGHT
from pentacade.games.ninja.world.stage import AIR, ICE, LEDGE, SOLID
from pentacade.games.ninja.world.state import ICE_HOLDS, World
from pentacade.games.ninja.world.things import Raft
from pentacade.games.ninja.world.units import TILE, UNIT
from pentacade.games.ninja.world.walls import fits

LIFT_CATCH = 8 * UNIT  # A rising deck scoops up feet that it has passed by this much.


def fall(world: World, dropping: bool) -> None:
    """Move the hero down, as far as the first thing that holds."""
    hero = world.hero
    raft = _raft_below(world) if world.stage.rafts else None
    lowest = raft.deck(world.time) if raft else hero.y + hero.vy
    row = -(-hero.y // TILE)  # Every other floor is the top of a row, and this is the next down.
    if lowest >= row * TILE and (floor := _floor(world, row, dropping)):
        _land(world, row * TILE, floor, None)
    elif raft:
        _land(world, lowest, AIR, raft)
    else:
        hero.y, hero.raft = lowest, None
        hero.grounded = hero.crouching = False


def _land(world: World, y: int, floor: str, raft: Raft | None) -> None:
    hero = world.hero
    if not hero.grounded:
        world.report(Kind.LAND, hero.x, y)
        hero.grounded, hero.jumping, hero.wall = True, False, 0
    hero.y, hero.vy, hero.floor, hero.raft = y, 0, floor, raft


def _raft_below(world: World) -> Raft | None:
    """Find a raft that the hero rides or meets in this step. One that would crush lets go."""
    hero, time = world.hero, world.time
    for raft in world.stage.carriers_near[hero.x // TILE]:
        if not isinstance(raft, Raft):
            continue
        deck = raft.deck(time)
        was_above = hero.y <= (raft.deck(time - 1) + LIFT_CATCH if raft.rise else deck)
        if (
            was_above
            and (raft is hero.raft or hero.y + hero.vy >= deck)
            and abs(hero.x - raft.middle(time)) < raft.width // 2 + HERO_HALF_WIDTH
            and fits(world, hero.x, deck, LOW_HEIGHT if hero.rolling else HERO_HEIGHT)
        ):
            return raft
    return None


def _floor(world: World, row: int, dropping: bool) -> str | None:
    """Name the tile that holds the hero at the top of a row: air for a floe, None for nothing."""
    hero, ground = world.hero, world.ground
    if not 0 < row < world.stage.height:
        return None
    left, right = (hero.x - HERO_HALF_WIDTH) // TILE, (hero.x + HERO_HALF_WIDTH - 1) // TILE
    for column in (hero.x // TILE, left, right):
        tile = ground[column][row]
        if tile == SOLID or (tile == LEDGE and not dropping):
            return world.stage.columns[column][row]
    # Down does not drop through ice or rafts: it is how one ducks there, above a long fall.
    if _tread_ice(world, left, row) | _tread_ice(world, right, row):
        return ICE
    return AIR if world.loose and icicles.floe_holds(world, row * TILE) else None


def _tread_ice(world: World, column: int, row: int) -> bool:
    """Step on a tile, and say whether it is ice that still holds."""
    if world.ground[column][row] != ICE:
        return False
    age = world.crumbling(column, row)
    if not age:
        recent = {cell: time for cell, time in world.cracks.items() if world.crumbling(*cell)}
        world.cracks = recent | {(column, row): world.time}
        world.report(Kind.CRACK, column * TILE + TILE // 2, row * TILE)
    return age <= ICE_HOLDS
