"""The script of a guided first game. `kit.table.guided` plays it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from pentacade.core.match import AnyMatch, Match
from pentacade.core.options import Options
from pentacade.core.players import Player
from pentacade.core.table_game import AnyTableGame
from pentacade.kit.host import Host, Start
from pentacade.kit.table.saying import Said
from pentacade.kit.table.scene import AnyTable
from pentacade.kit.theme import Rect
from pentacade.kit.widgets import Widget

Table = TypeVar("Table", bound=AnyTable)

LEARNER = Player("You")
RIVAL = Player("Truffle", "easy")


@dataclass(frozen=True)
class Beat(Generic[Table]):
    """One line, and the one control that it asks for."""

    said: Said
    control: Callable[[Table], Widget]
    then: Sequence[str] = ()
    """The luck and the computer's moves that follow, as a record spells them."""
    meanwhile: Said = ""
    """What is said while the computer has its turn."""
    letter: str = ""
    """Typed, it presses a control that has no shortcut."""
    until_move: bool = False
    """Whether it lasts until a move is made, which in some layouts takes two presses."""


@dataclass(frozen=True, kw_only=True)
class Guide(Generic[Table]):
    """A short game that the learner wins by doing as each beat says."""

    table: Callable[[Host, Start], Table]
    stage: Callable[[Table], Rect]
    """Where the owl and its bubble go, as the table is now laid out."""
    options: Options
    players: Sequence[Player] = (LEARNER,)
    opening: Sequence[str] = ()
    """The steps that have been made before the first beat."""
    beats: Sequence[Beat[Table]]
    cheer: Said
    """Said over the winning position."""
    moral: Said
    """What to take into a real game."""

    def match(self, game: AnyTableGame, name: str) -> AnyMatch:
        """Set the game up for a learner, and make its opening steps."""
        players = [Player(name) if player is LEARNER else player for player in self.players]
        match = Match.new(game, self.options, players)
        for step in self.opening:
            match.play(step)
        return match

    @property
    def script(self) -> list[str]:
        return [step for beat in self.beats for step in beat.then]


AnyGuide: TypeAlias = Guide[Any]
