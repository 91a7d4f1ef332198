"""Whose ghost is being raced: a stage's maker's, or in a time trial anyone's in the house."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from pentacade.core.draws import new_seed
from pentacade.core.errors import PentacadeError
from pentacade.core.players import Player, tidy_name
from pentacade.core.stored_json import read_json
from pentacade.games.ninja.records import ruleset
from pentacade.games.ninja.run import Playback
from pentacade.games.ninja.scene.hud import clock_face
from pentacade.games.ninja.scene.notes import Notes
from pentacade.games.ninja.stages import stage_value
from pentacade.games.ninja.workshop.ghosts import Ghost, Proof
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import SECOND
from pentacade.kit.host import Host

KEY, TRIAL_KEY = "ninja rival", "ninja trial"
PROVING_TIME = 0.004  # seconds of each frame, while a run is being played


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

    def __str__(self) -> str:
        return json.dumps(_fields(self))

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
    host.saves.remember(KEY, str(rival or ""))


def rival_of(host: Host, stage: Stage) -> Rival | None:
    """Return whoever is being raced on a stage, if anyone is."""
    return _read(host.saves.recall(KEY), stage) if stage.number is None else None


def start_trial(host: Host, rival: Rival) -> None:
    """Start a run against a ghost. Its new seed ties the two, for when the run is continued."""
    seed, notes = new_seed(), Notes.recall(host)
    host.saves.remember(TRIAL_KEY, json.dumps({**_fields(rival), "seed": seed}))
    replace(notes, ghost=True).keep(host)
    options = {"stage": stage_value(rival.stage), "difficulty": str(rival.difficulty)}
    host.play(options, [Player(host.profile)], seed)


def trial_of(host: Host, stage: Stage, seed: int | None) -> Rival | None:
    """Return whom the run with a seed is racing, if it is a time trial."""
    return None if seed is None else _read(host.saves.recall(TRIAL_KEY), stage, seed)


def proving(text: str, stage: Stage) -> Iterator[Rival | None]:
    """Replay a room's ghost, a little for each None. Its rival comes last, if it wins."""
    if rival := _read(text, stage):
        proof = Proof(stage, [rival.ghost])
        while not proof.done:
            proof.advance(PROVING_TIME)
            yield rival if proof.winner else None


def _fields(rival: Rival) -> dict[str, object]:
    rules = ruleset(rival.stage, rival.difficulty)
    return {"name": rival.name, "rules": rules, "run": rival.ghost.fields()}


def _read(text: str | None, stage: Stage, seed: int | None = None) -> Rival | None:
    with suppress(ValueError, TypeError, KeyError, AttributeError, PentacadeError):
        stored = read_json(text or "")
        if stored.get("seed") == seed:
            ghost = Ghost.read(stored["run"])
            if stored["rules"] == ruleset(stage, ghost.difficulty):
                return Rival(tidy_name(str(stored["name"])), stage, ghost)
    return None
