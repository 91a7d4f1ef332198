"""What is remembered for each person between runs: their choices, and the latest advice."""

import json
from dataclasses import asdict, dataclass, field
from typing import Self

from pentacade.core.errors import PentacadeError
from pentacade.core.stored_json import read_json
from pentacade.games.ninja.advisers import DEFAULT_ADVISER, Advice, Result, recommend
from pentacade.games.ninja.game import DIFFICULTY, STAGE
from pentacade.games.ninja.world.state import Assists, World
from pentacade.kit.host import Host


@dataclass
class Notes:
    """One person's notes. Change them, then `keep` them."""

    stage: str
    difficulty: int
    adviser: str = DEFAULT_ADVISER
    advice: dict[str, Advice] = field(default_factory=dict)  # by adviser
    assists: Assists = field(default_factory=Assists)
    ghost: bool = True
    knows_keys: bool = False
    told: list[str] = field(default_factory=list)  # the chapters of the story that were shown

    @classmethod
    def recall(cls, host: Host) -> Self:
        """Read the notes of the person at the controls. Any that make no sense start afresh."""
        try:
            stored = read_json(host.saves.recall(_key(host)) or "")
            return cls(
                stage=STAGE.read(stored["stage"]),
                difficulty=int(DIFFICULTY.read(str(stored["difficulty"]))),
                adviser=stored["adviser"],
                advice={name: Advice(*advice) for name, advice in stored["advice"].items()},
                assists=Assists(**stored["assists"]),
                ghost=stored["ghost"],
                knows_keys=bool(stored.get("knows_keys")),
                told=[str(chapter) for chapter in stored.get("told", ())],
            )
        except (ValueError, TypeError, KeyError, AttributeError, PentacadeError):
            defaults = host.game.settle({})
            return cls(defaults["stage"], int(defaults["difficulty"]))

    def keep(self, host: Host) -> None:
        host.saves.remember(_key(host), json.dumps(asdict(self)))

    def follow(self, adviser: str) -> None:
        """Choose an adviser, and move the slider to its advice if it has given any."""
        self.adviser = adviser
        if adviser in self.advice:
            self.difficulty = self.advice[adviser].difficulty

    def learn_from(self, world: World) -> None:
        """Take note of a finished run. An assisted one says nothing about the difficulty."""
        self.difficulty = world.difficulty.level
        if not world.assisted:
            self.advice = recommend(Result.of(world))
            self.follow(self.adviser)


def _key(host: Host) -> str:
    return f"ninja notes {host.profile}"
