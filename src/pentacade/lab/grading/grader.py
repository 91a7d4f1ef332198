"""Grading a class, one student at a time, so that its size decides the time and not the memory."""

import math
import os
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial

from pentacade.botfile import MOVE_SECONDS
from pentacade.core.errors import BadFile, BadOption
from pentacade.core.output_files import File
from pentacade.core.progress import Progress, unwatched
from pentacade.core.textfile import typed_path
from pentacade.core.words import plural, printable
from pentacade.lab.api import conditions_for
from pentacade.lab.bot_cache import BotCache
from pentacade.lab.entrants import PERFECT, Entrant, from_work
from pentacade.lab.grading import setting
from pentacade.lab.grading.gradebook import Gradebook
from pentacade.lab.grading.measuring import Exam, Measurement, measure
from pentacade.lab.grading.output import Output
from pentacade.lab.handins import Handin, Work, handins_in, one_handin, work_of
from pentacade.lab.tournament import GAMES
from pentacade.lab.workers import Workers, start_workers
from pentacade.lab.workers.jobs import Job

POINTS = 100.0
STEP_SECONDS = 180.0
SEED = 0  # Fixed, so that a late student meets the luck that the others met.


def grade(
    game: str,
    source: File,
    out: File,
    *,
    against: str = PERFECT,
    points: float = POINTS,
    scale: str | None = None,
    steps: bool = False,
    withhold: Sequence[str] = (),
    gradescope: bool = False,
    time_limit: float = STEP_SECONDS,
    options: Mapping[str, object] | None = None,
    games: int = GAMES,
    seed: int = SEED,
    exact: bool | None = None,
    coach: bool = True,
    move_time: float = MOVE_SECONDS,
    jobs: int | None = None,
    scheduler: str | None = None,
    csv: File | None = None,
    report: File | None = None,
    save_games: File | None = None,
    progress: Progress = unwatched,
) -> Gradebook:
    """Grade a download, and write the results into `out`. The keywords are the command's options.

    Ctrl-C among the students returns, and writes, the rows so far.
    """
    conditions = conditions_for(game, options, seed, move_time)
    if not 0 < time_limit < math.inf:
        raise BadOption(f"--time-limit must be more than 0 seconds, not {time_limit:g}.")
    if exact and not conditions.trials.has_exact:
        raise BadOption(
            f"There is no exact figure. {conditions.trials.no_exact} Leave out --exact."
        )
    withheld = setting.withheld(conditions, withhold)
    marks = setting.marks(conditions, against, points, scale, steps)
    opponent = setting.opponent(conditions, against)
    is_exact = exact is not False and conditions.trials.has_exact
    exam = Exam(conditions, opponent, games, is_exact, coach, time_limit, save_games is not None)
    path = typed_path(os.fspath(source))
    with ExitStack() as stack:
        handins = [one_handin(path)] if gradescope else stack.enter_context(handins_in(path))
        if not handins:
            raise BadFile(f"There is no student's work in {printable(str(path))}.")
        output = Output(out, path, gradescope, csv, report, save_games)
        conditions.game.coaching.prepare(conditions.options, progress)
        workers = stack.enter_context(start_workers(jobs, scheduler))
        rule = setting.points_rule(exam, marks, points, steps, workers, progress)
        book = Gradebook(exam, withheld, len(handins), rule)
        with suppress(KeyboardInterrupt):
            task = f"Grading {plural(len(handins), 'student')}"
            progress(task, 0)
            for graded in _measured(book, handins, output, workers):
                book.entries.append(output.write_student(book, *graded))
                progress(task, len(book.entries) / len(handins))
    output.write_class(book)
    return book


def _measured(
    book: Gradebook, handins: Sequence[Handin], output: Output, workers: Workers
) -> Iterator[tuple[Handin, str, Work, Measurement | None]]:
    """Read each hand-in only when a worker is about to need it."""
    waiting = deque[tuple[Handin, str, Work]]()

    def jobs() -> Iterator[Job[Measurement | None]]:
        for handin in handins:
            stem, work = output.stem_for(handin), work_of(handin)
            if work.bot:
                work = replace(work, bot=replace(work.bot, withheld=book.withheld))
            waiting.append((handin, stem, work))
            yield partial(_measure_if_any, book.exam, from_work(stem, work))

    for found in workers.map(jobs()):
        yield *waiting.popleft(), found


def _measure_if_any(exam: Exam, entrant: Entrant | None, run: BotCache) -> Measurement | None:
    return measure(exam, entrant, run) if entrant else None
