"""`pentacade lab grade`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from pentacade.cli.common import given, json_flag, report, strategy_list
from pentacade.core.table_game import AnyTableGame
from pentacade.terminal.progress import progress_bar
from pentacade.terminal.streams import notify

FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
OWN_HELP = {
    "games": "Games for each bot that gets no exact figure. [default: 10000]",
    "seed": "The luck that every student meets. [default: 0]",
    "csv": "Write a copy of grades.csv here.",
}


def grade_command(game: AnyTableGame, shared: Iterable[click.Parameter]) -> click.Command:
    """Make the command for one game. `shared` are the options that the lab's commands all take."""
    params = [param for param in shared if param.name != "exact"]
    for param in params:
        if isinstance(param, click.Option):
            param.help = OWN_HELP.get(param.name or "", param.help)

    @click.command(
        help=f"Grade a class's {game.title} bots. SOURCE is a zip or a folder, as a course site "
        "gives it, or one file. This is no sandbox: run only code that you trust.",
        epilog=strategy_list("Built-in strategies:", game),
    )
    @click.argument("source", type=click.Path(path_type=Path, readable=False))
    @click.option(
        "--out",
        type=FOLDER,
        required=True,
        metavar="FOLDER",
        help="Where to write grades.csv, class.html and each student's feedback.",
    )
    @click.option(
        "--against",
        metavar="STRATEGY",
        help="The opponent, or where bots play alone, what earns full points. [default: optimal]",
    )
    @click.option("--points", type=float, metavar="N", help="Full points. [default: 100]")
    @click.option(
        "--scale",
        metavar="RESULT=POINTS,...",
        help="What results earn, each a figure or a strategy, as in random=50,optimal=100. "
        "[default: a straight line from no skill to perfect play]",
    )
    @click.option("--steps", is_flag=True, help="Give only the scale's points, and none between.")
    @click.option(
        "--withhold",
        multiple=True,
        metavar="HELPER",
        help="Keep a helper of the view from the bots, such as possible, or all of them.",
    )
    @click.option(
        "--gradescope", is_flag=True, help="Take SOURCE as one student's, and write results.json."
    )
    @click.option(
        "--time-limit",
        type=float,
        metavar="SECONDS",
        help="The limit for each step of grading one bot. [default: 180]",
    )
    @click.option(
        "--exact/--no-exact",
        default=None,
        help="Give true figures, or estimate them all. [default: exact where it can be]",
    )
    @click.option("--coach/--no-coach", default=True, help="Find each bot's costliest positions.")
    @click.option("--report", type=FILE, metavar="FILE.html", help="Write a copy of class.html.")
    @click.option(
        "--save-games",
        type=FOLDER,
        metavar="FOLDER",
        help="Write each bot's costliest and forfeited games as records.",
    )
    @json_flag
    def command(as_json: bool, **values: Any) -> None:
        from pentacade.lab.grading import grade
        from pentacade.lab.grading.wording import GradeWording

        own = {option.name.replace("-", "_") for option in game.options}
        arguments = {key: v for key, v in values.items() if key not in own and v is not None}
        with progress_bar() as progress:
            options = game.settle(given(game.options, values))
            book = grade(game.id, options=options, progress=progress, **arguments)
        report(as_json, book.as_json(), GradeWording(book).lines())
        notify(f"Wrote grades.csv, class.html and the feedback in {values['out']}.")
        if book.interrupted:
            raise KeyboardInterrupt

    command.params += params
    return command
