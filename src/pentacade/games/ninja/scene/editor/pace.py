"""Spreads what follows from an edit over a few frames, so that the edit itself is never late."""

from pentacade.games.ninja.stagefile.plan import Plan

TURNS = 2  # a frame; a chunk takes one, and the overview, the jump arc or a new widget two


class Pace:
    """Hands out turns to repaint. A frame that has saving to do has none."""

    def __init__(self) -> None:
        self.behind = False  # Whether anything is waiting for a later frame.
        self._saved: Plan | None = None
        self._turns, self._spared = TURNS, False

    def spare_frame(self) -> None:
        """Give the next frame no turns."""
        self._spared = True

    def begin_frame(self, saved: Plan) -> None:
        busy = self._spared or (self._saved and saved is not self._saved)
        self._turns = 0 if busy else TURNS
        self._saved, self._spared, self.behind = saved, False, False

    def allows(self, turns: int = TURNS) -> bool:
        """Take some of this frame's turns, if it has them."""
        allowed = turns <= self._turns
        self._turns -= turns * allowed
        self.behind |= not allowed
        return allowed
