"""The coach as a table shows it: what it has said about the present position."""

from dataclasses import dataclass
from typing import Generic

from pentacade.core.coach import Advice
from pentacade.core.people import Owl as Setting
from pentacade.core.rules import Move
from pentacade.kit.canvas import OWL, OWL_POINTING, OWL_SMILING
from pentacade.kit.pictures import Art

THINKING = "Let me think..."
ESTIMATE = " That is my estimate."


@dataclass
class Owl(Generic[Move]):
    """A scene draws `art`, `says` and `advice`. Whatever it may show has marked the match."""

    setting: Setting = "off"
    hinted: bool = False  # Whether a hint was asked for in this position.
    heard: Advice[Move] | None = None
    on_stage: bool = False  # Whether the screen shows the position that `heard` is about.
    pleased: bool = False

    @property
    def tutoring(self) -> bool:
        return self.setting == "tutor"

    @property
    def helping(self) -> bool:
        """Whether live odds and other aids may be shown now."""
        return self.tutoring or self.hinted

    @property
    def advice(self) -> Advice[Move] | None:
        """The ranked moves of the person who is to move, if they may be shown and have come."""
        return self.heard if self.helping and self.on_stage else None

    @property
    def says(self) -> str:
        """The hint in words, if one was asked for."""
        if not self.hinted:
            return ""
        if self.heard is None:
            return THINKING
        return self.heard.reason + ("" if self.heard.exact else ESTIMATE)

    @property
    def art(self) -> Art:
        return OWL_POINTING if self.hinted else OWL_SMILING if self.pleased else OWL

    def forget(self) -> None:
        """Drop all that belongs to the position before."""
        self.heard, self.hinted, self.on_stage = None, False, False
