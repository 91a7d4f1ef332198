"""Keeping one stage as it changes, and making new ones."""

from dataclasses import replace
from itertools import count

import tomli_w

from pentacade.core.own_stages import OwnStage, new_sitting
from pentacade.games.ninja.run import Run
from pentacade.games.ninja.scene.gallery.entry import Entry
from pentacade.games.ninja.stagefile.pieces import NAME
from pentacade.games.ninja.stagefile.plan import Plan
from pentacade.games.ninja.workshop.ghosts import Ghost
from pentacade.games.ninja.workshop.writer import write_plan
from pentacade.kit.host import Host


class Keeper:
    """Stores each change at once. A ghost outlives edits, since many of them do not spoil it."""

    def __init__(self, host: Host, own: OwnStage) -> None:
        self.host, self.entry = host, Entry(host, own)
        self._sitting = new_sitting()

    @property
    def own(self) -> OwnStage:
        return self.entry.own

    def catch_up(self) -> None:
        """Take any later version, which another tab or window may have made."""
        stages = self.host.saves.stages.of(self.own.owner)
        later = next((each for each in stages if each.includes(self.own)), self.own)
        self.entry = Entry(self.host, later)

    def save(self, text: str) -> None:
        self._keep(text, self.own.ghost)

    def haunt(self, ghost: Ghost | None) -> None:
        """Make a win the one that travels with the stage."""
        if ghost and str(ghost) != self.own.ghost:
            self._keep(self.own.text, str(ghost))

    def won(self, run: Run) -> None:
        """Hear of a test run's win. A better one stays, if it still wins."""
        if proof := self.entry.prove(Ghost.of(run)):
            proof.advance()
            self.haunt(proof.winner)

    def _keep(self, text: str, ghost: str) -> None:
        self.entry = Entry(self.host, self.own.edited(self._sitting, text, ghost))
        self.host.saves.stages.keep(self.own)


def begin_stage(host: Host, plan: Plan, ghost: str = "") -> Keeper:
    """Give the person at the controls a new stage, numbered if they have one of that name."""
    texts = [own.text for own in host.saves.stages.of(host.profile)]
    stem = plan.name.rstrip("0123456789").rstrip()[: NAME.longest - 4]
    names = (f"{stem} {number}".strip() if number > 1 else plan.name for number in count(1))
    lines = ((name, tomli_w.dumps({"name": name})) for name in names)
    name = next(name for name, line in lines if not any(line in text for text in texts))
    own = OwnStage.new(host.profile, write_plan(replace(plan, name=name)), ghost=ghost)
    host.saves.stages.keep(own)
    return Keeper(host, own)
