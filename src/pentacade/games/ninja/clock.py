"""Turns frames of any length into steps of one length."""

from pentacade.games.ninja.world.state import FULL_SPEED
from pentacade.games.ninja.world.units import SECOND

LONGEST_FRAME = 0.1  # seconds; the rest of a stall is neither played nor charged


class Clock:
    """Keeps the part of a step that is left over after each frame."""

    def __init__(self) -> None:
        self.blend = 0.0  # how far the picture is from the latest step to the next, from 0 to 1

    def due(self, seconds: float, speed: int = FULL_SPEED) -> int:
        """Count the steps to take after a frame that lasted so long, at a speed in per cent."""
        owed = self.blend + min(seconds, LONGEST_FRAME) * SECOND * speed / FULL_SPEED
        steps, self.blend = divmod(owed, 1)
        return int(steps)
