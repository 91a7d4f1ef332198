"""The answer to "Can it be won?", as plain data that can come back from another process."""

import math
from dataclasses import dataclass

from pentacade.core.progress import Progress
from pentacade.games.ninja.run import Hold, Run
from pentacade.games.ninja.solver.search import NoWinFound, find_win, replayed
from pentacade.games.ninja.stagefile.reader import parse_stage
from pentacade.games.ninja.world.stage import Stage

PAR_MARGIN = 1.4  # A person stops to look, and misses some of the boss's openings.
PAR_STEP = 5  # seconds


@dataclass(frozen=True)
class Verdict:
    """A winning run and a par time, or else the best try and the tile where it got stuck."""

    difficulty: int
    seed: int
    inputs: tuple[Hold, ...]
    message: str
    par: int | None = None  # seconds
    stuck: tuple[int, int] | None = None  # a column and a row of the whole stage, from 0
    in_fight: bool = False  # whether the boss stopped it

    @property
    def won(self) -> bool:
        return self.stuck is None

    def run(self, stage: Stage) -> Run:
        """Play the inputs on the stage that was asked about."""
        return replayed(stage, self.difficulty, self.seed, self.inputs)


def can_it_be_won(source: str, difficulty: int, progress: Progress) -> Verdict:
    """Search the stage in a file's text. This is a question for a `Thinker`."""
    try:
        run = find_win(parse_stage(source), difficulty, 0, progress)
    except NoWinFound as failure:
        stuck, in_fight = failure.stuck, failure.in_fight
        return Verdict(difficulty, 0, failure.inputs, str(failure), None, stuck, in_fight)
    inputs = tuple(hold for hold in run.inputs if isinstance(hold, Hold))
    seconds = run.world.seconds
    message = f"It can be won. The solver took {seconds:.0f} seconds."
    return Verdict(difficulty, 0, inputs, message, par=suggested_par(seconds))


def suggested_par(seconds: float) -> int:
    """Turn the solver's time into one that a person can hope for."""
    return math.ceil(seconds * PAR_MARGIN / PAR_STEP) * PAR_STEP
