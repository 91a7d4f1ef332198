"""How things stand at the table, as plain data for the parts that show it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pentacade.core.match import Match
from pentacade.core.voices import Saying
from pentacade.games.mastermind.board import Board, View
from pentacade.games.mastermind.codes import Size
from pentacade.games.mastermind.moves import Move
from pentacade.games.mastermind.rules import Mode, State
from pentacade.games.mastermind.scene.entry import Entry, Task


@dataclass(frozen=True, kw_only=True)
class Situation:
    """The match, what is being entered, and what the owl has to offer."""

    match: Match[State, View, Move]
    here: Collection[int]
    """The seats that are played at this screen."""
    task: Task
    board: Board
    """The one that the task is about."""
    entry: Entry
    trouble: str
    """Why what was entered will not do."""
    peg_sizes: Sequence[float]
    """Of each peg in the entry: 1, but for those that are springing up."""
    crossed: Collection[str]
    crossing: bool
    awaits_person: bool
    can_amend: bool
    """Whether a secret on paper may now be revealed, or its feedback corrected."""
    coached: bool
    """Whether a person who guesses may see what the coach knows."""
    owl_says: Saying
    hinted_code: str
    codes_shown: int
    """The number of codes that are left, or one on the way to it."""

    @property
    def size(self) -> Size:
        return self.match.view(0).size

    @property
    def mode(self) -> Mode:
        return Mode(self.match.options["mode"])

    @property
    def last_guess(self) -> bool:
        """Whether a duel goes on only for the guess that equal turns owe."""
        return not self.match.finished and any(b.cracked for b in self.match.state.boards)

    def name(self, seat: int) -> str:
        return self.match.players[seat].name

    def is_person(self, seat: int) -> bool:
        return self.match.players[seat].is_person
