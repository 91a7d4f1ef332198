"""Where one simulated player loses health. See `python -m benchmarks.ninja_trial --help`."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import mean

import click

from benchmarks.ninja_player import Person
from pentacade.games.ninja.game import STAGE
from pentacade.games.ninja.solver.terrain import cell_of
from pentacade.games.ninja.stages import stage_of
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.stage import SPIKES, Stage
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import SECOND, TILE

NEAR = 3 * TILE
STRETCH = 8  # tiles; losses this close together are counted as one place
WORST = 10  # places that are listed


@dataclass
class Log:
    """Watches one run."""

    losses: Counter[tuple[str, int, int]] = field(default_factory=Counter)  # by cause and cell
    fighting: int = 0  # steps
    damage: int = 0
    footing: tuple[int, int] = (0, 0)

    def __call__(self, world: World) -> None:
        self.fighting += world.boss.awake
        if world.hero.grounded:
            self.footing = cell_of(world.hero.x, world.hero.y)
        if world.damage > self.damage:
            cause = _cause(world)
            lair = world.stage.lair
            cell = cell_of(lair.x, lair.y) if world.boss.awake else self.footing
            self.losses[cause, *cell] += world.damage - self.damage
            self.damage = world.damage


def _cause(world: World) -> str:
    """Guess what has just hurt the hero, from what is near."""
    hero, time = world.hero, world.time
    if all(event.kind is not Kind.HURT for event in world.events):
        return "a fall"
    if world.stage.tile(*cell_of(hero.x, hero.y)) == SPIKES:
        return "spikes"
    for hazard in world.boss.hazards:
        if hazard.starts <= time and hero.touches(
            *hazard.at(time), hazard.half_width, hazard.height
        ):
            return f"the boss's {hazard.name}"
    near = (name for name, x, y in _suspects(world) if abs(x - hero.x) + abs(y - hero.y) < NEAR)
    return next(near, "a shuriken")


def _suspects(world: World) -> Iterator[tuple[str, int, int]]:
    hero, difficulty = world.hero, world.difficulty
    yield from (("an icicle", icicle.x, hero.y) for icicle in world.loose)
    yield from ((f"a {foe.kind}", foe.x, foe.y) for foe in world.foes)
    yield from (("a ninja", n.x, n.y) for n in world.ninjas if abs(n.x - hero.x) < TILE)
    for hammer in world.stage.hammers:
        if hammer.level <= difficulty.level:
            yield "a hammer", *hammer.head(world.time, difficulty.hammer_speed)


def trial(stage: Stage, difficulty: int, reaction: int, seed: int) -> tuple[World, Log]:
    """Play one run, and log it."""
    person = Person(stage, difficulty, reaction, seed)
    person.body.on_step = log = Log()
    return person.play(), log


@click.command()
@click.argument("stages", nargs=-1, required=True)
@click.option("--difficulty", type=click.IntRange(1, 10), default=1, show_default=True)
@click.option("--reaction", default=1100, show_default=True, help="In milliseconds.")
@click.option("--runs", type=click.IntRange(1), default=5, show_default=True)
def main(stages: tuple[str, ...], difficulty: int, reaction: int, runs: int) -> None:
    """Play STAGES, each a number or a file. Columns and rows count from 1, at the top left."""
    for name in stages:
        stage = stage_of(STAGE.enter(name))
        played = [trial(stage, difficulty, reaction, seed) for seed in range(runs)]
        wins = [(world, log) for world, log in played if world.outcome == "won"]
        print(f"{stage.name}: {len(wins)} of {runs} won", end=", ")
        print(f"{mean(world.damage for world, _ in played):.1f} health lost a run")
        if wins:
            fight = mean(log.fighting for _, log in wins) / SECOND
            seconds = mean(world.seconds for world, _ in wins)
            print(f"  A win takes {seconds:.0f} s, {fight:.0f} at the boss. Par is {stage.par}.")
        for world, log in played:
            if not world.outcome:
                print(f"  Gave up at column {log.footing[0] + 1}, row {log.footing[1] + 1}.")
        _print_losses([log for _, log in played])


def _print_losses(logs: list[Log]) -> None:
    places: dict[tuple[str, int, int], tuple[str, int, int]] = {}
    losses: Counter[tuple[str, int, int]] = Counter()
    for place, health in sum((log.losses for log in logs), Counter()).most_common():
        cause, column, row = place
        losses[places.setdefault((cause, column // STRETCH, row // STRETCH), place)] += health
    for (cause, column, row), health in losses.most_common(WORST):
        print(f"  {health / len(logs):4.1f} to {cause}, column {column + 1}, row {row + 1}")


if __name__ == "__main__":
    main()
