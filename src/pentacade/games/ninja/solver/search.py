"""Finding a run that wins a stage: chart it, cross it, and fight the boss."""

from collections.abc import Callable, Sequence
from random import Random

from pentacade.core.errors import PentacadeError
from pentacade.core.progress import Progress, unwatched
from pentacade.core.words import plural
from pentacade.games.ninja.run import Hold, Run
from pentacade.games.ninja.solver.chart import Chart
from pentacade.games.ninja.solver.crossing import Crossing
from pentacade.games.ninja.solver.duel import Duel
from pentacade.games.ninja.solver.frontier import Moment, Search
from pentacade.games.ninja.solver.route import (
    Route,
    as_near_as_possible,
    by_way_of,
    by_way_of_all,
    is_in_arena,
    to_the_boss,
)
from pentacade.games.ninja.solver.terrain import Cell, cell_of
from pentacade.games.ninja.world.figures import BOSS_HEALTH, BOSS_HEIGHT
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.step import start
from pentacade.games.ninja.world.things import Pickup, Thing
from pentacade.games.ninja.world.units import TILE

PATIENCE = 200_000  # steps of search that bring the goal no nearer
PENNED_PATIENCE = 50_000  # in a fight that keeps to the arena
BRIEF_PATIENCE = 20_000  # when the goal is known to be out of reach
CROSSING_SHARE = 0.7  # of the progress that is reported
ROOMY_WIDTH, ROOMY_HEIGHT = 20, 11  # tiles of an arena
LIMITS = "A jump goes 3 tiles up, or 6 across."
NO_WAY_FOUND = "The solver found no way on to {} from {{}}. Make it easier there."
OUT_OF_REACH = (
    "The solver found no way from {} on to the boss's floor, and could not win by throwing from "
    f"there. {LIMITS}"
)


class NoWinFound(PentacadeError):
    """The search ended without a winning run. `inputs` lead to the cell where it got `stuck`."""

    inputs: tuple[Hold, ...] = ()
    stuck: Cell = (0, 0)
    in_fight = False  # Whether it was the boss that stopped it, and not the way there.


def find_win(
    stage: Stage,
    difficulty: int,
    seed: int,
    progress: Progress = unwatched,
    prizes: Sequence[Pickup] = (),
) -> Run:
    """Find an unassisted winning run that takes some prizes on the way, or raise `NoWinFound`."""
    first, luck = Moment(start(stage, difficulty, seed)), Random(seed)
    route = _plan(Chart(stage, difficulty, progress), prizes, first, luck)
    crossing = Search(Crossing(route), first, luck)
    crossed = crossing.run(PATIENCE, _crossing_reporter(crossing, progress))
    prize = route.rest(crossing.best.world).prize
    # A boss that has woken may be within a throw, even if its floor cannot be reached.
    if not crossed and (prize or not crossing.best.world.boss.awake):
        goal = _name(prize) if prize else "the boss"
        raise _failure(crossing.best, NO_WAY_FOUND.format(goal))
    arrival = (route.chart.locate(crossing.best.world) or route.chart.start)[:2]
    in_arena = is_in_arena(crossing.best.world.boss.arena, arrival)
    duel = _fight(crossing.best, luck, progress, in_arena)
    if not duel.left:
        return replayed(stage, difficulty, seed, duel.best.inputs())
    if not in_arena:
        raise _failure(crossing.best, OUT_OF_REACH, arrival)
    hits = BOSS_HEALTH - duel.left
    failure = _failure(
        duel.best,
        f"The solver fought the boss at {{}}, but landed only {hits} of {BOSS_HEALTH} hits. "
        f"{_advice_on_fight(duel.best.world)}",
    )
    failure.in_fight = True
    raise failure


def _fight(first: Moment, luck: Random, progress: Progress, in_arena: bool) -> Search:
    """Fight on the boss's own floor and, if that fails, afresh and from anywhere."""
    duels: list[Search] = []

    def report() -> None:
        left = min(duel.left for duel in duels)
        progress("Fighting the boss", 1 - (1 - CROSSING_SHARE) * left / BOSS_HEALTH)

    for penned in (True, False) if in_arena else (False,):
        duels.append(Search(Duel(first.world, penned), first, luck))
        if duels[-1].run(PENNED_PATIENCE if penned else PATIENCE, report):
            break
    return min(duels, key=lambda duel: duel.left)


def _advice_on_fight(world: World) -> str:
    """Name the first way in which an arena falls short of the built-in ones."""
    left, right, _ = world.boss.arena
    if (width := (right - left) // TILE) < ROOMY_WIDTH:
        return f"Its level floor is {plural(width, 'tile')} wide. Try {ROOMY_WIDTH} or more."
    if (height := (world.boss.room.headroom + BOSS_HEIGHT) // TILE) < ROOMY_HEIGHT:
        return f"Its roof is {height} tiles up. Try {ROOMY_HEIGHT} or more."
    return "Try fewer foes and traps near it, or more hearts before it."


def replayed(stage: Stage, difficulty: int, seed: int, inputs: Sequence[Hold]) -> Run:
    """Play some inputs from the start."""
    run = Run(stage, difficulty, seed)
    for buttons, steps in inputs:
        for _ in range(steps):
            run.step(buttons)
    return run


def _plan(chart: Chart, prizes: Sequence[Pickup], first: Moment, luck: Random) -> Route:
    """Find the route. If there is none, go to where it breaks off, and fail there."""

    def dead_end(goal: Thing, message: str) -> NoWinFound:
        nearest = as_near_as_possible(chart, cell_of(goal.x, goal.y))
        search = Search(Crossing(nearest), first, luck)
        search.run(BRIEF_PATIENCE, lambda: None)
        return _failure(search.best, message, nearest.end)

    last = to_the_boss(chart)
    if not last.exists:
        raise dead_end(chart.stage.lair, f"No way leads on to the boss from {{}}. {LIMITS}")
    if route := by_way_of_all(prizes, last):
        return route
    for prize in prizes:
        if not by_way_of(prize, last).exists:
            message = f"No way leads from {{}} to {_name(prize)}, and on to the boss. {LIMITS}"
            raise dead_end(prize, message)
    raise dead_end(prizes[-1], "Each scroll is in reach, but no one run can take all. See {}.")


def _crossing_reporter(search: Search, progress: Progress) -> Callable[[], None]:
    whole = max(search.left, 1)

    def report() -> None:
        world = search.best.world
        passed, flags = len(world.reached) - 1, len(world.stage.checkpoints) - 1
        task = f"Past checkpoint {passed} of {flags}" if passed else "Crossing the stage"
        progress(task, CROSSING_SHARE * (1 - search.left / whole))

    return report


def _name(prize: Pickup) -> str:
    return f"the {prize.kind} at {_place(cell_of(prize.x, prize.y))}"


def _place(cell: Cell) -> str:
    return f"column {cell[0] + 1}, row {cell[1] + 1}"


def _failure(best: Moment, message: str, dead_end: Cell | None = None) -> NoWinFound:
    """Make the error, with the place filled into its message."""
    column, row = dead_end or cell_of(best.world.hero.x, best.world.hero.y)
    stuck = column, min(max(row, 0), best.world.stage.height - 1)
    failure = NoWinFound(message.format(_place(stuck)))
    failure.inputs, failure.stuck = best.inputs(), stuck
    return failure
