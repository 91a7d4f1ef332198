"""Running a fight: a boss is guarded until an attack of its own misses, and then open for a bit."""

from pentacade.games.ninja.world import health
from pentacade.games.ninja.world.boss import PHASES, STILL, Act, Boss
from pentacade.games.ninja.world.bosses import arena, bouts
from pentacade.games.ninja.world.bosses.script import GENTLEST, Script
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import (
    BOSS_HALF_WIDTH,
    BOSS_HAND_HEIGHT,
    Shuriken,
)
from pentacade.games.ninja.world.shurikens import throw_at_hero
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.state import World

HITS = 3  # that one opening allows
GENTLE_HITS = 4
CONSOLATION = {1: 2, 2: 1, 3: 1}  # hits that these difficulties allow after an attack has landed
FLINCH = 10  # steps
NEVER = 10**9


def place(stage: Stage) -> Boss:
    """Stand the boss in its lair."""
    floor, room = arena.survey(stage)
    return Boss(stage.lair.x, stage.lair.y, arena=floor, room=room)


def rest(world: World) -> None:
    """Put the boss back in its lair, asleep, with its wounds."""
    boss, lair = world.boss, world.stage.lair
    _break_off(boss)
    boss.x, boss.y, boss.awake = lair.x, lair.y, False


def move(world: World) -> None:
    """Take the boss and its hazards through one step."""
    boss, hero = world.boss, world.hero
    if not boss.awake:
        if boss.act is not STILL:
            _act(world)
        elif not hero.down and arena.wakes(world.stage, boss.arena, hero.x, hero.y):
            _wake(world)
        return
    if not (hero.down or arena.holds(world.stage, boss.arena, hero.x, hero.y)):
        _break_off(boss)
        boss.awake = False
        _perform(world, bouts.retire(world))
        return
    if boss.flinch or boss.parry:
        boss.flinch, boss.parry = max(boss.flinch - 1, 0), max(boss.parry - 1, 0)
    _act(world)
    if boss.hazards:
        _harm(world)


def _wake(world: World) -> None:
    world.boss.awake = True
    _perform(world, bouts.roar(world, Kind.BOSS_AWAKE))


def _break_off(boss: Boss) -> None:
    """Drop whatever it is doing. It will go on with its next bout."""
    boss.act, boss.acts, boss.hazards, boss.lure = STILL, (), (), None
    boss.bout, boss.cue = boss.bout + bool(boss.cue), 0
    boss.wind = boss.flinch = boss.parry = 0


def _act(world: World) -> None:
    boss, act = world.boss, world.boss.act
    boss.x, boss.y = act.at(world.time)
    boss.facing = act.facing or (1 if world.hero.x > boss.x else -1)
    # The wind ends with the floor, so it blows nobody into a pit.
    boss.wind = act.wind if boss.arena.left < world.hero.x < boss.arena.right else 0
    if world.time < act.ends:
        return
    if act.pose == "wind-up":
        _throw(world)
    if boss.acts:
        _begin(world, *boss.acts)
    elif boss.awake:
        _perform(world, bouts.next_move(world))
    else:
        boss.act = STILL


def _perform(world: World, script: Script) -> None:
    boss = world.boss
    boss.hazards += tuple(script.hazards)
    boss.lure = script.lure
    _begin(world, *script.acts)


def _begin(world: World, act: Act, *later: Act) -> None:
    boss = world.boss
    boss.act, boss.acts = act, later
    boss.facing = act.facing or boss.facing
    if boss.open and not hits_left(world):
        _perform(world, bouts.gloat(world))
    elif act.event:
        world.report(act.event, boss.x, boss.y)


def _throw(world: World) -> None:
    boss = world.boss
    if not (world.hero.down or world.sheltered):
        throw_at_hero(world, boss.x + boss.facing * BOSS_HALF_WIDTH, boss.y - BOSS_HAND_HEIGHT)


def _harm(world: World) -> None:
    boss, hero, time = world.boss, world.hero, world.time
    before, spent = world.health, False
    for hazard in boss.hazards:
        if time >= hazard.ends:
            spent = True
            if hazard.to_y > hazard.y:
                world.report(Kind.HIT, hazard.to_x, hazard.to_y)
        elif hazard.catches(hero, time):
            health.hurt(world)
    if spent:
        boss.hazards = tuple(hazard for hazard in boss.hazards if time < hazard.ends)
    if world.health < before:
        boss.scored = True
        if boss.open and not hits_left(world):
            _perform(world, bouts.gloat(world))


def hits_left(world: World) -> int:
    """Count the hits that this bout's opening still allows. None runs on into the next phase."""
    boss, level = world.boss, world.difficulty.level
    earned = GENTLE_HITS if level <= GENTLEST else HITS
    allowed = CONSOLATION.get(level, 0) if boss.scored else earned
    return max(min(allowed - boss.hits, boss.health - (*PHASES, 0)[boss.phase + 1]), 0)


def strike(world: World, shuriken: Shuriken) -> bool:
    """Take the hero's shuriken, which has met the boss, and say whether it is used up."""
    boss = world.boss
    if boss.act.guard == "gone":
        return False
    if boss.act.guard == "open" or (boss.open and shuriken.vx * boss.facing > 0):
        world.report(Kind.BOSS_HIT, shuriken.x, shuriken.y)
        _wound(world)
        return True
    world.report(Kind.BLOCK, shuriken.x, shuriken.y)
    if boss.awake:
        boss.parry = FLINCH
    elif boss.act is STILL and arena.holds(world.stage, boss.arena, world.hero.x, world.hero.y):
        _wake(world)
    return True


def _wound(world: World) -> None:
    boss, phase = world.boss, world.boss.phase
    boss.health, boss.hits = boss.health - 1, boss.hits + 1
    if not boss.health:
        _break_off(boss)
        world.outcome, world.shurikens = "won", []
        world.report(Kind.BOSS_DOWN, boss.x, boss.y)
        return
    if boss.phase > phase:
        _break_off(boss)
        boss.bout = 0
        _perform(world, bouts.roar(world, Kind.BOSS_PHASE))
    elif not hits_left(world):
        _perform(world, bouts.recover(world))
    boss.flinch = FLINCH


def as_seen(world: World, noticed: int) -> None:
    """Strip a copy of the world of signals given after a time, and of throws and moves to come."""
    boss = world.boss
    if boss.awake:
        boss.hazards = tuple(hazard for hazard in boss.hazards if hazard.born <= noticed)
        *_, last = acts = boss.act, *boss.acts
        wait = Act("idle", last.ends, NEVER, last.to_x, last.to_y, last.to_x, last.to_y)
        first, *later = (a._replace(pose="idle") if a.pose == "wind-up" else a for a in acts)
        boss.act, boss.acts = first, (*later, wait)
