"""The Python behind the site's lab page. It runs in a Web Worker, and its news is JSON."""

import json
import signal
from collections.abc import Callable, Mapping
from contextlib import chdir
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pentacade.botfile import MOVE_SECONDS, Fault
from pentacade.botfile.inline import Alarm, keep_bots_here
from pentacade.botfile.source import SIZE_LIMIT
from pentacade.core.errors import BadFile, PentacadeError
from pentacade.core.record import SEED
from pentacade.core.textfile import read_text
from pentacade.core.trials import NotExact
from pentacade.core.words import printable
from pentacade.lab import api
from pentacade.lab.conditions import Conditions
from pentacade.lab.results import Results
from pentacade.lab.wording import Wording

REPORT = Path("report.html")


@dataclass(frozen=True)
class Trial:
    """A bot, and how the page's form says to run it."""

    game: str
    file: str
    text: str
    rival: str
    options: Mapping[str, str]
    games: int
    seed: str
    """As it was typed. With none, one is picked."""
    exact: bool
    move_time: float


class Workbench:
    """Answers one request at a time. Each answer ends with `done` or `refused`."""

    def __init__(self, post: Callable[[str], object]) -> None:
        self._post = post
        self.alarm = Alarm(
            partial(self._tell, "alive"),
            lambda fault: self._tell("overran", fault=_shown(fault)),
            lambda fault: self._tell("stuck", fault=_shown(fault)),
        )

    def take_over(self) -> None:
        """Run bots in this interpreter, which the page keeps interrupting."""
        keep_bots_here(self.alarm)
        signal.signal(signal.SIGINT, self.alarm.ring)

    def run(self, trial: str) -> None:
        """Do what `lab run` does, for a `Trial` in JSON."""
        self._answer(partial(self._run, Trial(**json.loads(trial))))

    def read(self, name: str, content: bytes) -> None:
        """Give the text of a file from the device. None of its code runs."""
        self._answer(partial(_read, name, bytes(content)))

    def _answer(self, work: Callable[[], dict[str, Any]]) -> None:
        try:
            with TemporaryDirectory() as folder, chdir(folder):
                self._tell("done", **work())
        except PentacadeError as error:
            self._tell("refused", text=str(error))

    def _run(self, trial: Trial) -> dict[str, Any]:
        Path(trial.file).write_text(trial.text, "utf-8", "replace")
        run = partial(
            api.run,
            *(trial.game, trial.file, trial.rival),
            options=trial.options,
            games=trial.games,
            seed=int(SEED.read(trial.seed)) if trial.seed else None,
            move_time=trial.move_time,
            jobs=1,
            report=REPORT,
            progress=lambda task, fraction: self._tell("progress", task=task, fraction=fraction),
        )
        try:
            results, notes = run(exact=trial.exact), []
        except NotExact as refusal:  # Games show more: a fault's line, and the coach's findings.
            results, notes = run(), [str(refusal)]
        words, own = Wording(results), results[0]
        return {
            "verdict": _verdict(words),
            "notes": [*notes, *filter(None, [words.retirement(own)])],
            "faults": [_shown(p.fault, f"Forfeited {words.cost(p)}") for p in own.problems],
            "printed": own.printed,
            "command": _command(trial, results),
            "report": REPORT.read_text("utf-8"),
            "results": results.as_json(),
        }

    def _tell(self, kind: str, **details: object) -> None:
        self._post(json.dumps({"kind": kind, **details}))


def _read(name: str, content: bytes) -> dict[str, str]:
    file = Path(printable(name).replace("/", "_")[-60:])
    if file.suffix.lower() not in (".py", ".txt"):
        raise BadFile(f"{file} is no bot. A bot's name ends in .py.")
    file.write_bytes(content)
    return {"text": read_text(file, "bot", SIZE_LIMIT)}


def _verdict(words: Wording) -> str:
    """Sum a run up. For a bot that the coach saw finish no game, only its fault matters."""
    own = words.results[0]
    if own.problems and own.coaching is None:
        return own.problems[0].fault.headline
    return " ".join(text for _, text in words.verdicts())


def _shown(fault: Fault, cost: str = "") -> dict[str, object]:
    return asdict(fault) | {"headline": fault.headline, "cost": cost}


def _command(trial: Trial, results: Results) -> str:
    """Write the command that gives the same results on a desktop."""
    flags = Conditions(results.game, results.options, results.seed, trial.move_time).flags
    flags += ["--exact"] if results.exact else [f"--games {trial.games}"]
    flags += [f"--seed {results.seed}"]
    flags += [f"--move-time {trial.move_time:g}"] * (trial.move_time != MOVE_SECONDS)
    return " ".join(["pentacade lab run", trial.game, trial.file, trial.rival, *flags])
