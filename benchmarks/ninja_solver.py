"""How long the solver takes: on the built-in stages, and on such as a child might make."""

from benchmarks.figure import Figure, cpu_seconds
from pentacade.core.progress import unwatched
from pentacade.games.ninja.solver.search import find_win
from pentacade.games.ninja.solver.verdict import can_it_be_won
from pentacade.games.ninja.stagefile.pieces import BOSSES
from pentacade.games.ninja.stagefile.plan import MOST_COLUMNS
from pentacade.games.ninja.stages import STAGE_NUMBERS, built_in

LEVEL = 3  # the default difficulty


def level_stage(gap: int, length: int = 100, who: str = "ember") -> str:
    """Write a stage with one stretch of water, a guard and a ninja."""
    top = ("..S" + "." * 37 + "G" + "." * 9 + "1").ljust(length, ".")
    floor = ("#" * 20 + "~" * gap).ljust(length, "#")
    boss = f'{{kind = "boss", who = "{who}", column = {length - 8}, row = 1}}'
    return f"format = 2\nname = 'Level'\ngrid = '''\n{top}\n{floor}\n'''\nobjects = [{boss}]"


def answering(source: str) -> float:
    """Time the answer to "Can it be won?"."""
    return cpu_seconds(can_it_be_won, source, LEVEL, unwatched)


def measure() -> list[Figure]:
    """Time wins and failures."""
    stages = map(built_in, STAGE_NUMBERS)
    slowest = max(cpu_seconds(find_win, each, 10, 0, unwatched, each.scrolls) for each in stages)
    small = max(answering(level_stage(4, who=who)) for who in BOSSES)
    return [
        Figure("Slowest built-in stage at difficulty 10, with its scrolls", slowest, "CPU-s", 10),
        Figure("A stage of 100 columns, with the slowest boss", small, "CPU-s", at_most=2),
        Figure(
            "The same with a gap of 12, which is plainly too wide",
            answering(level_stage(12)),
            "CPU-s",
            0.5,
        ),
        Figure("A level stage of 4,000 columns", answering(level_stage(4, MOST_COLUMNS)), "CPU-s"),
    ]
