"""What `advise ninja` and `solve ninja` say."""

from fractions import Fraction

from pentacade.core.errors import ImpossiblePosition
from pentacade.core.game import Answer
from pentacade.core.options import YES, Options
from pentacade.core.progress import Progress
from pentacade.core.words import plural
from pentacade.games.ninja.advisers import Result, recommend
from pentacade.games.ninja.records import summarise, to_record
from pentacade.games.ninja.solver.search import find_win
from pentacade.games.ninja.solver.verdict import suggested_par
from pentacade.games.ninja.stages import stage_of
from pentacade.games.ninja.world.difficulty import HEART

SOLVER = "Solver"


def advise(options: Options, position: Options) -> Answer:
    """Give both advisers' next difficulty after a run."""
    advice = recommend(_result(options, position))
    return Answer(
        {name: each.difficulty for name, each in advice.items()},
        [f"{name.capitalize()}: {level}. {reason}" for name, (level, reason) in advice.items()],
    )


def _result(options: Options, position: Options) -> Result:
    won, hearts = position["won"] == YES, int(position["hearts"])
    if won == (position["lost"] == YES):
        raise ImpossiblePosition("Say how the run ended, with either --won or --lost.")
    if won and not hearts:
        raise ImpossiblePosition("A win leaves at least one heart. Say how many with --hearts.")
    result = Result(
        difficulty=int(options["difficulty"]),
        won=won,
        minutes=Fraction(position["minutes"]),
        health=int(position["health"] or hearts * HEART),
        progress=float(position["progress"]),
        par=stage_of(options["stage"]).par,
        damage=int(position.get("damage", 0)),
    )
    if result.hearts != hearts:
        raise ImpossiblePosition(
            f"A heart holds {HEART} health, so {result.health} health is "
            f"{plural(result.hearts, 'heart')}, not {hearts}. Correct --health or --hearts."
        )
    return result


def solve(options: Options, seed: int, progress: Progress) -> Answer:
    """Search for a winning run, which may have to take every scroll."""
    stage, with_scrolls = stage_of(options["stage"]), options.get("scrolls") == YES
    prizes = stage.scrolls if with_scrolls else ()
    run = find_win(stage, int(options["difficulty"]), seed, progress, prizes)
    (seconds,) = summarise(run).scores
    lines = [
        f"{run.stage.name} can be won at difficulty {run.difficulty}, without assists.",
        f"The run found takes {seconds:.2f} seconds and {plural(len(run.inputs), 'input')}, "
        f"and ends with {plural(run.world.hearts, 'heart')}. A quicker one may exist.",
    ]
    if with_scrolls:
        taken = f"It takes every scroll, {len(prizes)} in all."
        lines.append(taken if prizes else "The stage has no scrolls.")
    par = suggested_par(seconds)
    if stage.number is None and not with_scrolls:
        lines.append(f"A fair par is {par} seconds.")
    fields = {"value": seconds, "scrolls": len(run.world.scrolls), "par": par}
    return Answer(fields, lines, to_record(run, SOLVER))
