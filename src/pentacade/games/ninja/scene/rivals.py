"""The maker whose ghost is being raced. It is remembered, so that every try has it."""

import json
from contextlib import suppress
from dataclasses import dataclass

from pentacade.core.errors import PentacadeError
from pentacade.core.players import tidy_name
from pentacade.core.stored_json import read_json
from pentacade.games.ninja.records import ruleset
from pentacade.games.ninja.run import Playback
from pentacade.games.ninja.scene.hud import clock_face
from pentacade.games.ninja.workshop.ghosts import Ghost
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import SECOND
from pentacade.kit.host import Host

KEY = "ninja rival"


@dataclass(frozen=True)
class Rival:
    """Someone's proved win on a stage."""

    name: str
    stage: Stage
    ghost: Ghost

    @property
    def seconds(self) -> float:
        return self.ghost.seconds

    @property
    def difficulty(self) -> int:
        return self.ghost.difficulty

    def playback(self) -> Playback:
        return self.ghost.playback(self.stage)

    def verdict(self, world: World) -> str:
        """Say in a sentence how a finished run compares."""
        time = clock_face(self.seconds, hundredths=True)
        lead = (self.ghost.steps - world.steps) / SECOND
        if world.outcome != "won" or world.assisted:
            return f"{self.name} won it in {time}."
        if world.difficulty.level < self.difficulty:
            return f"{self.name} won it in {time}, at difficulty {self.difficulty}."
        if lead > 0:
            return f"You beat {self.name} by {lead:.2f} s!"
        return f"{self.name} was {-lead:.2f} s faster." if lead else f"You tied with {self.name}!"


def race(host: Host, rival: Rival | None) -> None:
    """Have the runs on a rival's stage meet their ghost, until another is raced, or nobody."""
    fields = rival and {
        "name": rival.name,
        "rules": ruleset(rival.stage, rival.difficulty),
        "run": rival.ghost.fields(),
    }
    host.saves.remember(KEY, json.dumps(fields))


def rival_of(host: Host, stage: Stage) -> Rival | None:
    """Return whoever is being raced on a stage, if anyone is."""
    if stage.number is None:
        with suppress(ValueError, TypeError, KeyError, PentacadeError):
            stored = read_json(host.saves.recall(KEY) or "")
            ghost = Ghost.read(stored["run"])
            if stored["rules"] == ruleset(stage, ghost.difficulty):
                return Rival(tidy_name(str(stored["name"])), stage, ghost)
    return None
