"""What every boss does around its own attacks: it takes a stance, waits, throws, and reacts."""

from pentacade.games.ninja.world.bosses import bullfrog, catfish, ember, frost, kitsune, tengu
from pentacade.games.ninja.world.bosses.script import Script
from pentacade.games.ninja.world.bosses.shapes import Shape
from pentacade.games.ninja.world.difficulty import SHORTEST_BOSS_WAIT
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.movement import RUN_SPEED
from pentacade.games.ninja.world.stage import WALLS
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import SECOND, TILE

FIGHTERS = {
    "ember": ember.FIGHTER,
    "bullfrog": bullfrog.FIGHTER,
    "frost": frost.FIGHTER,
    "tengu": tengu.FIGHTER,
    "catfish": catfish.FIGHTER,
    "kitsune": kitsune.FIGHTER,
}
STANCE = 10 * TILE  # from the hero, so that a throw can be seen coming
LEAST_STANCE = 8 * TILE
WIND_UP = 12  # steps; it has to fit in the shortest wait
WALL_TILES = 3  # how near a wall, and how high it has to be, to hide up it
ROAR_STEPS = 80
RECOVERY_STEPS = 24
GLOAT_STEPS = SECOND * 2 // 3


def wait(world: World) -> int:
    """Draw the steps for which the boss waits, before each throw and before its attack."""
    return max(world.draw(world.difficulty.boss_waits), SHORTEST_BOSS_WAIT)


def next_move(world: World) -> Script:
    """Lay down the next move: each bout is the boss's throws, and then its own moves in turn."""
    boss, script = world.boss, Script(world)
    fighter = FIGHTERS[world.stage.lair.kind]
    bouts = fighter.phases[boss.phase]
    if boss.cue > len(bouts[boss.bout % len(bouts)]):
        boss.bout, boss.cue = boss.bout + 1, 0
    if boss.cue == 1 and _up_a_wall(world) and not script.gentle:
        _dislodge(script, fighter.debris)
        return script
    if boss.cue:
        bouts[boss.bout % len(bouts)][boss.cue - 1](script)
    else:
        boss.scored, boss.hits, script.lure = False, 0, None
        fighter.travel(script, _stance(script, crossing=boss.bout % 2 == 1))
        _throws(world, script)
    boss.cue += 1
    return script


def _up_a_wall(world: World) -> bool:
    hero, (left, right, floor) = world.hero, world.boss.arena
    wall = left - TILE if hero.x - left < right - hero.x else right
    walled = world.stage.tile(wall // TILE, floor // TILE - WALL_TILES) in WALLS
    near = 0 < min(hero.x - left, right - hero.x) < WALL_TILES * TILE
    return walled and near and not hero.grounded


def _dislodge(boss: Script, debris: Shape) -> None:
    """Shake things down a wall, since most attacks would pass under a hero who stayed up it."""
    boss.signal("howl", "Leave the wall!", extra=WALL_TILES * TILE // RUN_SPEED)
    for tile in range(WALL_TILES):
        boss.drop(debris, boss.end(-boss.inwards) + boss.inwards * (TILE // 2 + tile * TILE))
    boss.see_out("slam", event=Kind.BOSS_SLAM)


def _stance(boss: Script, crossing: bool) -> int:
    """Keep its distance on one side of the hero, or on the other if that is too cramped."""
    if not boss.left <= boss.hero_x <= boss.right:
        return boss.hero_x  # The hero may have no way in, so it has to come within a throw.
    side = 1 if (boss.x > boss.hero_x) != crossing else -1
    wanted, other = (boss.within(boss.hero_x + way * STANCE) for way in (side, -side))
    room, other_room = abs(wanted - boss.hero_x), abs(other - boss.hero_x)
    return wanted if room >= min(LEAST_STANCE, other_room) else other


def _throws(world: World, boss: Script) -> None:
    """Throw once, or twice in the last phase. The wind-up is the end of a wait."""
    pose = "idle"
    for _ in range(2 if boss.phase == 2 and not boss.gentle else 1):
        boss.hold(pose, wait(world) - WIND_UP, facing=0)
        boss.hold("wind-up", WIND_UP, facing=0)
        pose = "release"
    boss.hold(pose, wait(world), facing=0)


def roar(world: World, event: Kind) -> Script:
    """Begin the fight, or a new phase of it."""
    boss = Script(world)
    boss.hold("roar", ROAR_STEPS, event=event)
    return boss


def gloat(world: World) -> Script:
    """Laugh, in place of an opening that has not been earned."""
    boss = Script(world)
    boss.hold("gloat", GLOAT_STEPS, event=Kind.BOSS_GLOAT)
    return boss


def recover(world: World) -> Script:
    """Raise its guard, having taken all the hits that an opening allows."""
    boss = Script(world)
    boss.hold("guard", RECOVERY_STEPS)
    return boss


def retire(world: World) -> Script:
    """Go back to the lair, since the hero has left."""
    boss = Script(world)
    boss.leap(boss.home)
    return boss
