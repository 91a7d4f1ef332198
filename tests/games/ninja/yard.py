"""Small stages to try rules in, and ways to play them."""

from pentacade.games.ninja.stagefile.reader import parse_stage
from pentacade.games.ninja.world.step import start, step
from pentacade.games.ninja.world.units import ROWS, TILE

FLOOR = (ROWS - 1) * TILE
HEAD = 'format = 2\nname = "Yard"\npar = 60\n'


def text_of(*rows, objects=""):
    """Write a stage of these rows. Unless they hold the boss, it waits far out of sight."""
    grid = "\n".join(rows)
    text = f"{HEAD}grid = '''\n{grid}\n'''\nobjects = [{objects}]\n"
    if "B" not in grid and "boss" not in objects:
        text += f"[[section]]\ngrid = '''\n{'.' * 79}B\n{'#' * 80}\n'''\n"
    return text


def yard(*rows, objects="", level=1, seed=0):
    return start(parse_stage(text_of(*rows or ("..S", "###"), objects=objects)), level, seed)


def afield(*rows, **settings):
    """Stand the hero where the rows have an `s`, away from the shelter of the start at `S`."""
    (column, row), *_ = ((r.index("s"), n) for n, r in enumerate(rows) if "s" in r)
    world = yard(*(r.replace("s", ".") for r in rows), **settings)
    world.hero.x = column * TILE + TILE // 2
    world.hero.y = (world.stage.height - len(rows) + row + 1) * TILE
    return world


def play(world, buttons, steps):
    """Hold some buttons, and return the kinds of event."""
    return [event.kind for _ in range(steps) for event in step(world, buttons)]


def until(world, buttons, kind, limit=2000):
    """Hold some buttons until an event, and return the steps that it took."""
    for steps in range(1, limit):
        if kind in play(world, buttons, 1):
            return steps
    raise AssertionError(f"no {kind} in {limit} steps")
