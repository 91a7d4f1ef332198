"""One person's part in a challenge: a table game with its grades, or a run to be replayed."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from pentacade.core.cup_plan import Result
from pentacade.core.errors import BadOption
from pentacade.core.game import Game
from pentacade.core.options import Options
from pentacade.core.progress import Progress
from pentacade.core.record import LONGEST_EVENT, Line, Record
from pentacade.core.summary import Summary
from pentacade.core.table_game import AnyTableGame
from pentacade.core.thinking import Thinker
from pentacade.rooms.messages import Member, Quality, Run, Standing, Status
from pentacade.rooms.server.table import StoredTable, Table
from pentacade.session import questions

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class StoredEntry:
    """An entry as it is saved."""

    standing: Standing
    table: StoredTable | None = None
    graded: int = 0
    """How many of the table's steps `standing.quality` covers."""


@dataclass
class Entry:
    """With no table, it is a run, which its device plays."""

    standing: Standing
    table: Table | None = None
    graded: int = 0
    unsaved: bool = field(default=True, init=False)
    busy: bool = field(default=False, init=False)
    """True while a worker grades or replays it."""

    @classmethod
    def new(cls, member: Member, table: Table | None) -> "Entry":
        quality = Quality() if table else None
        return cls(Standing(member.id, member.player, Status.PLAYING, None, quality=quality), table)

    def stored(self) -> StoredEntry:
        return StoredEntry(self.standing, self.table.stored() if self.table else None, self.graded)

    def update(self, **changes: object) -> None:
        self.standing, self.unsaved = replace(self.standing, **changes), True  # type: ignore[arg-type]

    def stop(self) -> None:
        """End it where it stands, unless it has an end or its run is being replayed."""
        if self.standing.status is Status.PLAYING and (self.table or not self.busy):
            self.update(status=Status.STOPPED)

    @property
    def result(self) -> Result:
        made = self.standing
        won, stopped = made.status is Status.WON, made.status is Status.STOPPED
        return Result(made.score or 0, won, made.helped, made.progress, stopped)

    def follow(self, table: Table, thinker: Thinker) -> None:
        """Bring the standing up to its table, and have any new decisions graded."""
        match, seat = table.match, table.members.index(self.standing.member)
        if table.unsaved:
            table.unsaved = False
            status = self.standing.status
            if match.finished and status is Status.PLAYING:
                status = _status(match.summary(), seat)
            self.update(status=status, score=match.scores[seat], helped=match.assisted)
        if self.busy or self.graded == len(match.steps):
            return
        steps = [step for step in match.steps[self.graded :] if step.coached and step.seat == seat]
        decisions = [(match.rules.view(step.before, seat), step.move) for step in steps]
        upto = len(match.steps)

        def hear(quality: Quality | None) -> None:
            self.graded, self.busy = upto, False
            self.update(quality=quality)

        def fail(fault: str) -> None:
            log.warning("A challenge could not be graded. %s", fault)
            hear(None)

        if decisions and self.standing.quality:
            self.busy = True
            about = match.game, match.options, self.standing.quality, decisions
            thinker.ask(grade, *about, then=hear, failed=fail)
        else:
            self.graded = upto

    def check_run(
        self,
        game: Game,
        blank: Record,
        run: Run,
        thinker: Thinker,
        refuse: Callable[[str], None],
        giving_up: bool,
    ) -> None:
        """Have a run replayed on the room's own stage and seed, unless one has been."""

        def hear(summary: Summary) -> None:
            self.busy = False
            status = _status(summary, 0) if summary.finished else Status.STOPPED
            progress = 0 if status is Status.WON else round(100 * summary.progress)
            score, helped = summary.scores[0], summary.assisted
            self.update(status=status, score=score, helped=helped, progress=progress)

        def fail(fault: str) -> None:
            self.busy = False
            refuse(f"Your run does not count. {fault}")
            if giving_up:
                self.stop()

        if not self.busy and self.standing.status is Status.PLAYING:
            self.busy = True
            thinker.ask(replay, game, blank, run, giving_up, then=hear, failed=fail)


def _status(summary: Summary, seat: int) -> Status:
    if not summary.contested:
        return Status.FINISHED
    return Status.WON if seat in summary.winners else Status.LOST


# These run in a worker.


def grade(
    game: AnyTableGame,
    options: Options,
    so_far: Quality,
    decisions: Sequence[tuple[object, object]],
    progress: Progress,
) -> Quality:
    """Add some decisions, each a view and a move. One with no choice in it is not counted."""
    count, right, lost = so_far.decisions, so_far.right, so_far.loss
    for view, move in decisions:
        advice = questions.advise(game, options, view, progress)
        if len(advice.options) > 1:
            loss = advice.loss(move)
            count, right, lost = count + 1, right + (loss < game.scale.slip), lost + loss
    return Quality(count, right, lost)


def replay(game: Game, blank: Record, run: Run, giving_up: bool, progress: Progress) -> Summary:
    """Play a run's inputs from a record that has none, or raise with the cause."""
    if any(len(event) > LONGEST_EVENT for event in run.events):
        raise BadOption(f"A line is at most {LONGEST_EVENT:,} characters long.")
    headers = {name: text for name, text in run.headers.items() if name in game.other_headers}
    events = tuple(Line(text, number) for number, text in enumerate(run.events, start=1))
    options = {**blank.options, **headers}
    summary = game.replay(replace(blank, options=options, events=events, assisted=run.assisted))
    if summary.ruleset != game.ruleset(blank.options):
        raise BadOption("It was played on another version of the stage.")
    if not (summary.finished or giving_up):
        raise BadOption("Played again, it does not reach an end.")
    return summary
