"""Spreads what follows from an edit over a few frames, so that the edit itself is never late."""

from pentacade.games.ninja.stagefile.plan import Plan

TURNS = 2  # a frame; a chunk takes one, and the overview or the jump arc two


class Pace:
    """Hands out turns to repaint. An edit's own frame has none: it has the saving to do."""

    def __init__(self) -> None:
        self.behind = False  # Whether anything is waiting for a later frame.
        self._saved: Plan | None = None
        self._turns = TURNS

    def begin_frame(self, saved: Plan) -> None:
        self._turns = 0 if self._saved and saved is not self._saved else TURNS
        self._saved, self.behind = saved, False

    def allows(self, turns: int = TURNS) -> bool:
        """Take some of this frame's turns, if it has them."""
        allowed = turns <= self._turns
        self._turns -= turns * allowed
        self.behind |= not allowed
        return allowed
