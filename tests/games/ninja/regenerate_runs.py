"""Solves again each stored run that no longer wins: python -m tests.games.ninja.regenerate_runs"""

from pathlib import Path

from pentacade.catalog import load_record
from pentacade.core.errors import PentacadeError
from pentacade.games.ninja.answers import SOLVER
from pentacade.games.ninja.records import from_record, to_record
from pentacade.games.ninja.solver.search import find_win
from pentacade.games.ninja.stages import STAGE_NUMBERS, built_in
from pentacade.games.ninja.world import PHYSICS
from pentacade.games.ninja.world.difficulty import HARDEST, LEVELS

RUNS = Path(__file__).parent / "runs"
COMBINATIONS = [(stage, level) for stage in STAGE_NUMBERS for level in LEVELS]


def run_file(stage, level, physics=PHYSICS):
    return RUNS / f"physics-{physics}" / f"stage-{stage}-difficulty-{level}.txt"


def prizes(stage, level):
    """List the scrolls and, at the hardest, the extra hearts, in the order that they lie."""
    wanted = ("scroll", "heart") if level == HARDEST else ("scroll",)
    return [pickup for pickup in stage.pickups if pickup.kind in wanted]


def proves(path, stage, level):
    """Say whether a file holds an unassisted win of today's stage, with every prize."""
    try:
        run = from_record(load_record(path))
    except PentacadeError:
        return False
    world = run.world
    current = (run.physics, run.stage.source, run.difficulty) == (PHYSICS, stage.source, level)
    won = world.outcome == "won" and not world.assisted
    return current and won and world.taken >= set(prizes(stage, level))


def renew(path, stage, level):
    """Find a new run for a file, unless it still holds a proof. Return the run, or None."""
    if proves(path, stage, level):
        return None
    run = find_win(stage, level, seed=level, prizes=prizes(stage, level))
    path.parent.mkdir(exist_ok=True)
    path.write_text(str(to_record(run, SOLVER)), encoding="utf-8", newline="\n")
    return run


if __name__ == "__main__":
    for number, level in COMBINATIONS:
        if found := renew(run_file(number, level), built_in(number), level):
            print(f"Stage {number}, difficulty {level}: {found.world.seconds:.0f} s", flush=True)
