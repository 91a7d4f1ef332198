"""Finding a run that wins a stage: chart it, cross it, and fight the boss."""

from collections.abc import Callable, Sequence
from random import Random

from pentacade.core.errors import PentacadeError
from pentacade.core.progress import Progress, unwatched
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
    to_the_boss,
)
from pentacade.games.ninja.solver.terrain import Cell, cell_of
from pentacade.games.ninja.world.figures import BOSS_HEALTH
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.step import start
from pentacade.games.ninja.world.things import Pickup, Thing

PATIENCE = 200_000  # steps of search that bring the goal no nearer
BRIEF_PATIENCE = 20_000  # when the goal is known to be out of reach
CROSSING_SHARE = 0.7  # of the progress that is reported
LIMITS = "A jump goes 3 tiles up, or 6 across."


class NoWinFound(PentacadeError):
    """The search ended without a winning run. `inputs` lead to the cell where it got `stuck`."""

    inputs: tuple[Hold, ...] = ()
    stuck: Cell = (0, 0)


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
        raise _failure(
            crossing.best, f"The solver found no way on to {goal} from {{}}. Make it easier there."
        )
    duel = Search(Duel(crossing.best.world), crossing.best, luck)

    def report() -> None:
        progress("Fighting the boss", 1 - (1 - CROSSING_SHARE) * duel.left / BOSS_HEALTH)

    if not duel.run(PATIENCE, report):
        raise _failure(
            duel.best,
            f"The solver reached the boss, at {{}}, but left it {duel.left} health. "
            "Give the fight a wide, level floor, with nothing else on it.",
        )
    return replayed(stage, difficulty, seed, duel.best.inputs())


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
