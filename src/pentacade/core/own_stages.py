"""The stages that people build or are sent, as they are stored. Their game gives them meaning."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Protocol, Self


def new_sitting() -> str:
    """Name one unbroken line of edits, such as those made before an editor is closed."""
    return secrets.token_hex(5)


@dataclass(frozen=True)
class OwnStage:
    """One version of a stage, which need not be playable."""

    key: str
    """The same in all of a stage's versions, on any device."""
    edits: Mapping[str, int]
    """How many edits of each sitting are in it. This orders versions, whatever the clocks say."""
    owner: str
    changed: datetime
    text: str
    maker: str = ""
    """Who sent it, if its owner did not build it."""
    ghost: str = ""
    """The maker's winning run, which later edits may have spoilt."""

    @classmethod
    def new(cls, owner: str, text: str, maker: str = "", ghost: str = "") -> Self:
        return cls(secrets.token_hex(16), {}, owner, _now(), text, maker, ghost)

    def edited(self, sitting: str, text: str, ghost: str) -> Self:
        edits = {**self.edits, sitting: self.edits.get(sitting, 0) + 1}
        return replace(self, edits=edits, changed=_now(), text=text, ghost=ghost)

    def includes(self, other: "OwnStage") -> bool:
        """Say whether this is that very version, or has grown from it."""
        return self.key == other.key and all(
            self.edits.get(sitting, 0) >= count for sitting, count in other.edits.items()
        )


class Shelf(Protocol):
    """Everyone's stages. Two versions of which neither includes the other are both kept."""

    @property
    def is_safe(self) -> bool:
        """False while a stage that was kept would not be there at the next start."""

    def of(self, owner: str) -> Sequence[OwnStage]:
        """List a person's stages, the one changed last first."""

    def keep(self, stage: OwnStage) -> None:
        """Store a version in place of those that it includes. It waits its turn, as a move does."""

    def drop(self, stage: OwnStage) -> None:
        """Delete a version, or raise with the cause."""


def _now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)
