"""Rooms to fight a boss in, as anyone might build them."""

from functools import cache

from benchmarks.ninja_habits import enter
from pentacade.games.ninja.stagefile.reader import parse_stage
from pentacade.games.ninja.stages import built_in
from pentacade.games.ninja.world.bosses import PHASES
from pentacade.games.ninja.world.bosses.bouts import FIGHTERS
from pentacade.games.ninja.world.health import assist
from pentacade.games.ninja.world.state import Assists
from pentacade.games.ninja.world.step import start, step
from pentacade.games.ninja.world.units import TILE

KINDS = tuple(FIGHTERS)
HALL = ("S.....................................B.......", "#" * 46)
ODD_ROOMS = {
    "endless floor": ("S" + "." * 60 + "B" + "." * 60, "#" * 122),
    "at the stage's end": ("S.............B", "#" * 15),
    "low corridor": ("#" * 30, *["." * 30] * 4, "S.....................B.......", "#" * 30),
    "island out of reach": ("S................B" + "." * 22, "#" * 9 + "~" * 8 + "#" * 23),
    "cupboard": (*["....#......#"] * 8, "...........#", "S.......B..#", "#" * 12),
    "pillar over water": ("S...........B..", "########~~~~#~~"),
    "pedestal": ("..............B.", ".............###", "S............###", "#" * 16),
    "ledge": ("..............B...", "..........========", "S.................", "#" * 18),
    "crumbling ice": ("S..........B....", "####%%%%%%%#%%##", "#" * 16),
    "left of the start": ("..B..........................S", "#" * 30),
}


def stage_of(rows, who):
    """Build a stage whose boss stands at the B."""
    row, column = next((n, line.index("B")) for n, line in enumerate(rows, 1) if "B" in line)
    grid = "\n".join(rows).replace("B", ".")
    boss = f'{{kind = "boss", who = "{who}", column = {column + 1}, row = {row}}}'
    return parse_stage(f"format = 2\nname = 'Room'\ngrid = '''\n{grid}\n'''\nobjects = [{boss}]")


def duel(who="ember", level=5, seed=0, god=False, rows=HALL):
    """Start a world with the hero nine tiles from the boss, which has just woken."""
    world = start(stage_of(rows, who), level, seed)
    assist(world, Assists(god=god))
    world.hero.x = world.boss.x - 9 * TILE
    step(world, 0)
    assert world.boss.awake
    return world


def wait_for(world, condition, buttons=0, limit=3000):
    """Hold some buttons until something is true of the boss."""
    for _ in range(limit):
        if condition(world.boss):
            return
        step(world, buttons)
    raise AssertionError(f"not in {limit} steps")


@cache
def repertoire(number, level, phase):
    """List the acts and hazards of one phase of a built-in boss, against an idle hero."""
    world = start(built_in(number), level, seed=0)
    assist(world, Assists(god=True))
    enter(world)
    boss, acts, hazards = world.boss, set(), set()
    boss.health = PHASES[phase]
    while boss.bout < len(FIGHTERS[world.stage.lair.kind].phases[phase]):
        step(world, 0)
        acts.add(boss.act)
        hazards.update(boss.hazards)
    return acts, hazards
