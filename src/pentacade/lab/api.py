"""The lab's three commands, as functions."""

import math
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from numbers import Integral
from pathlib import Path

from pentacade import catalog
from pentacade.botfile import MOVE_SECONDS
from pentacade.botfile.loading import is_inside_a_bot
from pentacade.core.draws import new_seed
from pentacade.core.errors import BadOption
from pentacade.core.keywords import from_keywords
from pentacade.core.output_files import File, check_writable, write_text
from pentacade.core.progress import Progress, unwatched
from pentacade.core.textfile import typed_path
from pentacade.core.trials import example_named
from pentacade.lab import saved_games
from pentacade.lab.conditions import Conditions
from pentacade.lab.csv_table import write_csv
from pentacade.lab.display import Results, Tuning
from pentacade.lab.entrants import PERFECT, Entrant, Spec, enter, named_apart
from pentacade.lab.results import Interrupted
from pentacade.lab.tournament import GAMES, Tournament, against_the_last, round_robin
from pentacade.lab.tuning import candidates, pick_best, read_range
from pentacade.lab.workers import Workers, start_workers

LONGEST_MOVE = 3600  # seconds


def run(
    game: str,
    *strategies: Spec,
    against: Spec | None = None,
    options: Mapping[str, object] | None = None,
    games: int = GAMES,
    seed: int | None = None,
    exact: bool = False,
    coach: bool | None = None,
    move_time: float = MOVE_SECONDS,
    jobs: int | None = None,
    scheduler: str | None = None,
    csv: File | None = None,
    report: File | None = None,
    save_games: File | None = None,
    progress: Progress = unwatched,
) -> Results:
    """Play strategies against each other, or on the same luck in a game for one.

    A strategy is a built-in name, a bot's file, a folder of them, or a function of
    `(view, moves, rng)`. A lone strategy that needs an opponent meets `optimal`, and with
    `against` each meets only that one. The coach goes through the games of bots and functions;
    `coach=True` adds the built-in strategies, and `coach=False` leaves it out. The other arguments
    are the command's options.
    """
    # An exact run's luck is only in the coach's games, which should not change from run to run.
    conditions = conditions_for(game, options, 0 if exact and seed is None else seed, move_time)
    entrants = enter(conditions, strategies)
    if not entrants:
        raise BadOption("Name at least one strategy, such as a bot's file or optimal.")
    among_themselves = against is None and len(entrants) >= conditions.trials.seats
    opponents = [] if among_themselves else _opponents(conditions, against)
    tournament = _tournament(conditions, entrants, opponents, progress)
    folder = None if save_games is None else saved_games.make_folder(save_games)
    _check_files(csv, report)
    costliest: list[list[saved_games.SavedGame]] = []

    def afterwards(workers: Workers) -> None:
        if coach is not False:
            tournament.coach(bool(coach), games, workers)
        if report is not None:
            tournament.gather_chart_data(workers)
        if folder:
            costliest.extend(saved_games.find_costliest(tournament, games, workers))

    found = tournament.results(
        not _run_to_the_end(tournament, games, exact, jobs, scheduler, afterwards)
    )
    files = saved_games.write_games(folder, tournament, costliest) if folder else ()
    results = Results(**vars(replace(found, saved_games=tuple(map(str, files)))))
    if csv is not None:
        write_csv(csv, results)
    if report is not None:
        from pentacade.lab.report import page

        write_text(report, page(conditions, results, tournament.chart_data))
    if results.interrupted:
        raise Interrupted(results)
    return results


def tune(
    game: str,
    strategy: Spec,
    values: Iterable[float] | None = None,
    *,
    step: float | None = None,
    against: Spec | None = None,
    target: float | None = None,
    options: Mapping[str, object] | None = None,
    games: int = GAMES,
    seed: int | None = None,
    exact: bool = False,
    move_time: float = MOVE_SECONDS,
    jobs: int | None = None,
    scheduler: str | None = None,
    csv: File | None = None,
    progress: Progress = unwatched,
) -> Tuning:
    """Try each value of a parameter on the same luck, and pick the best or the nearest to `target`.

    Write a range, as in `hold-at:10..40` or `bot.py:LIMIT=10..40`, or give `values`. A function
    is given each value as its fourth argument.
    """
    conditions = conditions_for(game, options, seed, move_time)
    if values is None:
        if callable(strategy):
            raise BadOption("Give the values to try, as in values=range(10, 41).")
        strategy, values = read_range(str(strategy), step)
    tried = list(dict.fromkeys(int(v) if isinstance(v, Integral) else float(v) for v in values))
    if not tried:
        raise BadOption("Give at least one value to try.")
    _check_target(conditions, target)
    opponents = _opponents(conditions, against)
    entrants = candidates(conditions, strategy, tried)
    tournament = _tournament(conditions, entrants, opponents, progress)
    _check_files(csv)
    finished = _run_to_the_end(tournament, games, exact, jobs, scheduler)
    results = tournament.results(not finished, candidates=len(tried))
    opponent = opponents[0].name if opponents else None
    tuning = Tuning(**vars(pick_best(results, tournament.board, tried, opponent, target)))
    if csv is not None:
        write_csv(csv, tuning)
    if not finished:
        raise Interrupted(tuning)
    return tuning


def new(game: str, file: File, *, options: Mapping[str, object] | None = None) -> Path:
    """Write a commented bot to start from, and return its path. No file is ever overwritten."""
    path, trials = Path(file), conditions_for(game, options, 0, MOVE_SECONDS).trials
    if path.suffix.lower() != ".py":
        raise BadOption(f"A bot's name must end in .py, as in {path.stem or 'mybot'}.py.")
    text = example_named(trials, path.name) if path.stem.isidentifier() else trials.example_bot
    write_text(path, text, mode="x")
    return path


def conditions_for(
    name: str, options: Mapping[str, object] | None, seed: int | None, move_time: float
) -> Conditions:
    """Check what every command of the lab is given, and pick a seed if there is none."""
    if is_inside_a_bot():  # It would load itself without end.
        raise BadOption('Start the lab from another file, or under `if __name__ == "__main__":`')
    game = catalog.table_game(str(name))
    if not isinstance(seed, Integral | None):
        raise BadOption(f"The seed must be a whole number, not {seed!r}.")
    if not 0 < move_time <= LONGEST_MOVE:
        raise BadOption(f"The move time must be more than 0 and at most {LONGEST_MOVE:,} seconds.")
    given = from_keywords(game.options, options or {})
    seed = new_seed() if seed is None else int(seed)
    return Conditions(game.id, game.settle(given), seed, move_time)


def _opponent(conditions: Conditions, against: Spec | None) -> list[Spec]:
    if conditions.trials.seats > 1:
        return [PERFECT if against is None else against]
    if against is not None:
        raise BadOption(
            f"In {conditions.game.title} each strategy plays alone. Leave out --against."
        )
    return []


def _opponents(conditions: Conditions, against: Spec | None) -> list[Entrant]:
    opponents = enter(conditions, _opponent(conditions, against))
    if any(opponent.from_folder for opponent in opponents):
        raise BadOption("--against takes one strategy, not a folder of them.")
    return opponents


def _tournament(
    conditions: Conditions, entrants: list[Entrant], opponents: list[Entrant], progress: Progress
) -> Tournament:
    schedule = against_the_last if opponents else round_robin
    return Tournament(conditions, named_apart([*entrants, *opponents]), schedule, progress)


def _check_files(*files: File | None) -> None:
    paths = [typed_path(os.fspath(file)) for file in files if file is not None]
    if len({path.absolute() for path in paths}) < len(paths):
        raise BadOption("The table and the report need a file each.")
    for path in paths:
        check_writable(path)


def _check_target(conditions: Conditions, target: float | None) -> None:
    if target is None:
        return
    if conditions.game.scale.is_chance and not 0 <= target <= 1:
        raise BadOption(f"The target is a chance from 0 to 1, such as 0.25, not {target:g}.")
    if not math.isfinite(target):
        raise BadOption(f"The target must be a number, not {target}.")


def _run_to_the_end(
    tournament: Tournament,
    games: int,
    exact: bool,
    jobs: int | None,
    scheduler: str | None,
    afterwards: Callable[[Workers], None] | None = None,
) -> bool:
    """Run a tournament, and say whether it got to its end before Ctrl-C."""
    for name, count in (("games", games), ("jobs", 1 if jobs is None else jobs)):
        if not isinstance(count, int) or count < 1:
            raise BadOption(f"The number of {name} must be a whole number from 1, not {count!r}.")
    try:
        with start_workers(jobs, scheduler) as workers:
            tournament.prepare(workers)
            if exact:
                tournament.solve(workers, games)
            else:
                tournament.play(games, workers)
            if afterwards:
                afterwards(workers)
    except KeyboardInterrupt:
        return False
    return True
