"""A match whose luck, and whose computers' moves, are written down beforehand."""

from collections import deque
from collections.abc import Iterable

from pentacade.core.match import Match
from pentacade.core.rules import Move, State, View
from pentacade.core.thinking import Thinker
from pentacade.session.session import Session


class ScriptedSession(Session[State, View, Move]):
    """It is never saved and nothing in it thinks, so it starts at once on any device."""

    allows_help = allows_cheats = False

    def __init__(
        self, match: Match[State, View, Move], thinker: Thinker, script: Iterable[str]
    ) -> None:
        """The script has each step that no person chooses, in order."""
        super().__init__(match, thinker)
        self.script = deque(script)

    def advance(self) -> bool:
        if self.needs_person or not self.script:
            return False
        self._made(self.match.play(self.script.popleft()))
        return True

    def _look(self) -> None:
        """Ask nothing of the computers or the coach."""
