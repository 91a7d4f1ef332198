"""The coach as a table shows it: what it has said about the present position."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic

from pentacade.core.coach import Advice
from pentacade.core.people import Owl as Setting
from pentacade.core.rules import Move
from pentacade.core.voices import MOVE, REASON, Hint, Saying, Voice, say
from pentacade.kit.canvas import OWL, OWL_POINTING, OWL_SMILING
from pentacade.kit.pictures import Art

THINKING = "Let me think..."
ESTIMATE = " That is my estimate."


@dataclass
class Owl(Generic[Move]):
    """A scene draws `art`, `saying` and `advice`. Whatever it may show has marked the match."""

    setting: Setting = "off"
    voice: Voice = "full"
    step: int = 0  # How far a hint has gone in this position.
    heard: Advice[Move] | None = None
    hints: Mapping[Voice, Hint] = field(default_factory=dict)
    on_stage: bool = False  # Whether the screen shows the position that `heard` is about.
    pleased: bool = False

    @property
    def tutoring(self) -> bool:
        return self.setting == "tutor"

    @property
    def simple(self) -> bool:
        return self.voice == "simple"

    @property
    def hinted(self) -> bool:
        return self.step > 0

    @property
    def revealed(self) -> bool:
        """Whether a hint has come to the move, which may then be marked."""
        return self.step == MOVE

    @property
    def helping(self) -> bool:
        """Whether aids may be shown now, if they do not give the move away."""
        return self.tutoring or self.hinted

    @property
    def reasoning(self) -> bool:
        """Whether the odds behind the move may be shown now."""
        return self.tutoring or self.step >= REASON

    @property
    def advice(self) -> Advice[Move] | None:
        """The ranked moves of the person who is to move, if they may be shown and have come."""
        return self.heard if (self.tutoring or self.revealed) and self.on_stage else None

    @property
    def heading(self) -> str:
        return f"Hint {self.step} of {MOVE}"

    @property
    def saying(self) -> Saying:
        """The present step of a hint, if one was asked for."""
        if not self.hinted:
            return say()
        if self.heard is None:
            return say(THINKING)
        labelled = self.revealed and not (self.heard.exact or self.simple)
        return say(self.hints[self.voice].at(self.step), ESTIMATE * labelled)

    @property
    def says(self) -> str:
        """The same, in words alone."""
        return str(self.saying)

    @property
    def art(self) -> Art:
        return OWL_POINTING if self.hinted else OWL_SMILING if self.pleased else OWL

    def go_on(self) -> None:
        """Take a hint a step further. An impatient press skips none that has yet to be seen."""
        self.step = min(MOVE, self.step + 1) if self.heard else max(1, self.step)

    def forget(self) -> None:
        """Drop all that belongs to the position before."""
        self.heard, self.step, self.on_stage = None, 0, False
