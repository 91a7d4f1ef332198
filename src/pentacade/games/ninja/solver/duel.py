"""The quest to beat the boss. It knows what any boss shows, and no boss's attacks."""

from collections.abc import Hashable
from random import Random

from pentacade.games.ninja.solver import moves
from pentacade.games.ninja.solver.moves import ARROWS, BEAT, FULL_JUMP, Move, side_of
from pentacade.games.ninja.world.buttons import JUMP, THROW
from pentacade.games.ninja.world.figures import HAND_HEIGHT
from pentacade.games.ninja.world.stage import AIR, WATER
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.throwing import THROW_RANGE
from pentacade.games.ninja.world.units import TILE
from pentacade.games.ninja.world.walls import ground_at

SPELL = 4 * BEAT  # Moments this close in time share a pile.
SPELL_WORTH = 2  # in tries: staying unhurt is progress, since only that earns an opening
HIT_WORTH = 12
RANGE = THROW_RANGE - TILE  # from which to throw


class Duel:
    """Throws while the boss is open. Otherwise it stands, and goes back to dodge if that hurts."""

    def __init__(self, first: World, penned: bool = False) -> None:
        """A hero who is `penned` keeps over the boss's floor, since hiding earns no opening."""
        self._began, self._penned = first.time, penned
        self._lowest = max(first.hero.y, first.boss.arena.floor) + TILE

    def place(self, world: World) -> tuple[Hashable, int] | None:
        boss, spell = world.boss, (world.time - self._began) // SPELL
        fled = world.hero.y > self._lowest or (spell > 2 and not boss.awake)
        fled |= self._penned and not boss.arena.left - TILE < world.hero.x < boss.arena.right + TILE
        if fled and not world.outcome:
            return None  # It would stay unhurt there for ever.
        return (spell, boss.health), HIT_WORTH * boss.health - SPELL_WORTH * spell

    def left(self, world: World) -> int:
        return world.boss.health

    def obvious(self, world: World) -> Move:
        boss = world.boss
        if boss.open or not boss.awake:
            return _armed(world, _attack(world))
        if boss.lure is not None and abs(boss.lure - world.hero.x) > TILE:
            return _armed(world, moves.stop_at(world, boss.lure))
        return _armed(world, _until_open(world, moves.stay(world, SPELL // BEAT)))

    def improvise(self, world: World, luck: Random, tries: int) -> Move:
        return _armed(world, _dodge(world, luck))


def _armed(world: World, move: Move) -> Move:
    for buttons in move:
        yield buttons | (THROW if world.boss.open or world.ninjas or world.foes else 0)


def _until_open(world: World, move: Move) -> Move:
    for buttons in move:
        yield buttons
        if world.boss.open:
            return


def _attack(world: World) -> Move:
    """Get within range, behind the boss if need be, and face it. Jump if it is high up."""
    hero, boss = world.hero, world.boss
    for _ in range(SPELL // BEAT):
        way = side_of(world, boss.x)
        in_front = boss.act.guard == "back" and (hero.x - boss.x) * boss.facing > -TILE
        if in_front:
            yield ARROWS[-boss.facing]
        elif hero.facing != way or (abs(boss.x - hero.x) > RANGE and _may_advance(world, way)):
            yield ARROWS[way]
        elif hero.y - HAND_HEIGHT > boss.y:
            yield JUMP if hero.jumping or not world.held & JUMP else 0
        else:
            yield 0


def _may_advance(world: World, way: int) -> bool:
    """Outside the arena, a hero keeps to the floor: the boss may be across a moat."""
    hero, (left, right, _) = world.hero, world.boss.arena
    ahead = ground_at(world, (hero.x + way * TILE) // TILE, hero.y // TILE)
    return left <= hero.x < right or ahead not in AIR + WATER


def _dodge(world: World, luck: Random) -> Move:
    """Perhaps wait a little, and then make some move at random."""
    hero, (left, right, _) = world.hero, world.boss.arena
    way = luck.choice((-1, 1))
    yield from moves.stay(world, luck.choice((0, 0, 1, 2, 3)))
    kind = luck.randrange(6)
    if kind == 0:
        yield from moves.roll(world, way)
    elif kind == 1:
        yield from moves.duck(luck.randint(2, 12))
    elif kind == 2:
        yield from moves.hold(ARROWS[way], luck.randint(1, 10))
    elif kind == 3:
        lifts = [e.x for e in world.stage.springs + world.stage.geysers if left < e.x < right]
        x = luck.choice([left, right, *lifts, luck.randint(left, right)])
        yield from moves.stop_at(world, x)
    else:
        x = hero.x + way * luck.choice((0, luck.randint(0, 8 * TILE)))
        yield from moves.fly(world, lambda: x, luck.choice((1, FULL_JUMP, FULL_JUMP)), way)
