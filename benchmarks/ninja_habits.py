"""Whether a boss has to be fought: fixed habits against players who react."""

import random
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import product
from statistics import median

from benchmarks.figure import Figure
from benchmarks.ninja_duel import Duellist, towards
from pentacade.games.ninja.stages import STAGE_NUMBERS, built_in
from pentacade.games.ninja.world import camera
from pentacade.games.ninja.world.buttons import DOWN, JUMP, LEFT, RIGHT, ROLL, THROW, Buttons
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.step import start, step
from pentacade.games.ninja.world.units import SECOND, TILE

PATIENCE = 3 * 60 * SECOND  # A fight that lasts longer is not won.
HABIT_LEVELS = (4, 6, 10)
HABIT_SEEDS = range(20)
PLAYERS = {1100: 1, 900: 2, 650: 3, 500: 4, 400: 6, 300: 7, 200: 9}  # reaction in ms: difficulty
PLAYER_SEEDS = range(20)

Player = Callable[[World], Buttons]


def keep(tiles: int, world: World) -> Buttons:
    """Keep within so many tiles of the boss, face it, and throw."""
    gap = world.boss.x - world.hero.x
    return THROW | (towards(gap) if abs(gap) > tiles * TILE or gap * world.hero.facing < 0 else 0)


def tap(button: Buttons, tiles: int, world: World) -> Buttons:
    """Keep that distance, and press a button over and over."""
    return keep(tiles, world) | (button if world.steps % 46 < 26 else 0)


def crouch(tiles: int, world: World) -> Buttons:
    """Keep that distance, and crouch whenever there."""
    buttons = keep(tiles, world)
    return buttons | (DOWN if buttons == THROW else 0)


def hide(way: int, button: Buttons, world: World) -> Buttons:
    """Stay at one end of the arena, crouching or jumping at the wall, until the boss is open."""
    left, right, _ = world.boss.arena
    if world.boss.open:
        return keep(7, world)
    if abs((right if way > 0 else left) - world.hero.x) > TILE:
        return towards(way)
    return DOWN if button == DOWN else towards(way) | (button if world.steps % 30 < 24 else 0)


def perch(world: World) -> Buttons:
    """Stay on a spring's ledge or a geyser, or else keep jumping, until the boss is open."""
    places = world.boss.room.springs + world.boss.room.geysers
    if world.boss.open or not places:
        return crouch(7, world) if world.boss.open else tap(JUMP, 7, world)
    gap = places[0] - world.hero.x
    return THROW | (towards(gap) if abs(gap) > TILE // 3 else 0)


def shuttle(button: Buttons, world: World) -> Buttons:
    """Run to and fro, with a button tapped or not, until the boss is open."""
    (left, right, _), hero = world.boss.arena, world.hero
    if world.boss.open:
        return keep(7, world)
    way = 1 if hero.x < left + 2 * TILE else -1 if hero.x > right - 2 * TILE else hero.facing
    return THROW | towards(way) | (button if world.steps % 46 < 26 else 0)


def mash(world: World) -> Buttons:
    """Press anything, afresh five times a second."""
    dice = random.Random(world.steps // 12 + world.luck)
    return THROW | dice.choice((0, LEFT, RIGHT)) | dice.choice((0, JUMP, ROLL, DOWN))


HABITS: dict[str, list[Player]] = {
    "Walk up and hold throw": [partial(keep, 0)],
    "Stand and throw, 1 to 9 tiles away": [partial(keep, tiles) for tiles in range(1, 10)],
    "Jump and throw": [partial(tap, JUMP, tiles) for tiles in (2, 5, 8)],
    "Roll and throw": [partial(tap, ROLL, tiles) for tiles in (2, 5, 8)],
    "Crouch and throw": [partial(crouch, tiles) for tiles in (2, 5, 8)],
    "Hide at one end": [partial(hide, *how) for how in product((-1, 1), (DOWN, JUMP))],
    "Hide up high": [perch],
    "Run to and fro": [partial(shuttle, button) for button in (0, JUMP, ROLL)],
    "Press anything": [mash],
}


def enter(world: World) -> None:
    """Put the hero in the arena, at the end further from the boss."""
    (left, right, floor), lair = world.boss.arena, world.stage.lair
    x = left + 3 * TILE if lair.x - left > right - lair.x else right - 3 * TILE
    world.hero.x, world.hero.y = x, floor
    camera.cut(world)


def fight(stage: Stage, level: int, seed: int, player: Player) -> World:
    """Fight a stage's boss with full hearts. A hero who leaves or respawns is put straight back."""
    world = start(stage, level, seed)
    while not world.outcome and world.steps < PATIENCE:
        if not (world.boss.awake or world.hero.down):
            enter(world)
        step(world, player(world))
    return world


def duels(stage: Stage, level: int, reaction_ms: int, seeds: Iterable[int]) -> list[World]:
    """Let a simulated person fight a stage's boss once for each seed."""
    return [fight(stage, level, seed, Duellist(reaction_ms, seed).buttons) for seed in seeds]


def share_won(fights: list[World]) -> float:
    """Return the percentage of fights won."""
    return 100 * sum(world.outcome == "won" for world in fights) / len(fights)


def _habits(stages: list[Stage]) -> Iterator[Figure]:
    for name, players in HABITS.items():
        best = max(
            share_won([fight(stage, level, seed, player) for seed in HABIT_SEEDS])
            for stage, level, player in product(stages, HABIT_LEVELS, players)
        )
        yield Figure(f"{name}: wins in its best case", best, "%", at_most=5)


def _players(stages: list[Stage]) -> Iterator[Figure]:
    times = []
    for reaction, level in PLAYERS.items():
        results = [duels(stage, level, reaction, PLAYER_SEEDS) for stage in stages]
        name = f"{reaction:,} ms at difficulty {level}: wins against the hardest boss"
        yield Figure(name, min(map(share_won, results)), "%", at_least=90 if level == 1 else None)
        wins = ([world.seconds for world in each if world.outcome == "won"] for each in results)
        times += map(median, filter(None, wins))
    yield Figure("Shortest median win of any player and boss", min(times), "s", at_least=30)
    yield Figure("Longest median win of any player and boss", max(times), "s", at_most=90)


def measure() -> list[Figure]:
    """Fight every boss with every habit and every player."""
    stages = [built_in(number) for number in STAGE_NUMBERS]
    return [*_habits(stages), *_players(stages)]
