"""What a turn-based game adds, so that it inherits matches, the coach, the terminal and the lab."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeAlias

from pentacade.core.coach import Coach, Scale
from pentacade.core.game import Answer, Game
from pentacade.core.match import Match, Step
from pentacade.core.options import Options
from pentacade.core.players import Player
from pentacade.core.progress import Progress
from pentacade.core.record import Record
from pentacade.core.rules import Move, Rules, State, Strategy, View
from pentacade.core.summary import Mark, Summary

if TYPE_CHECKING:
    from pentacade.core.dialogue import Dialogue, Talk
    from pentacade.core.tables import Table
    from pentacade.core.trials import Trials

LEVELS = ("easy", "medium", "hard", "expert")
OPTIONS_SHOWN = 8


class TableGame(Game, Generic[State, View]):
    """A game that implements `Rules`. Import solvers inside the methods that need them."""

    scale: Scale
    strategies: Mapping[str, str]
    """Each built-in computer player, such as `hard` or `hold-at:N`, with a line about it."""
    levels: tuple[str, ...] = LEVELS
    """The strategies that a person can choose as an opponent, weakest first."""
    level_losses: tuple[float, ...] = ()
    """What each level gives away on an average decision. It places a person among them."""
    can_lose_alone = False
    """True if a lone player wins or loses, and does not just make a score."""

    # Rules and records

    @abstractmethod
    def rules(self, options: Options, seats: int) -> Rules[State, View]: ...

    @abstractmethod
    def read_event(self, match: Match[State, View], line: str) -> Sequence[str]:
        """Split a record's line into the moves it stands for, which the match then checks.

        The line is in lower case with single spaces. The match may be over.
        """

    @abstractmethod
    def write_events(self, match: Match[State, View]) -> Sequence[str]:
        """Write a match's steps as a record's lines. It may have stopped after any step."""

    def replay(self, record: Record) -> Summary:
        return Match.from_record(self, record).summary()

    def rematch_order(self, options: Options, players: Sequence[Player]) -> Sequence[Player]:
        """Seat the players for a rematch: the next one starts."""
        return (*players[1:], players[0])

    # Results

    def marks(self, match: Match[State, View]) -> Sequence[Mark]:
        """List a finished match's entries for the high-score tables."""
        return [Mark(seat, score) for seat, score in enumerate(match.scores)]

    def faces(self, step: Step[State]) -> Sequence[int]:
        """List the dice that a chance step rolled."""
        return ()

    def headline(self, match: Match[State, View]) -> str:
        """Announce the result of a finished match in a few words."""
        names = [match.players[seat].name for seat in match.winners]
        if len(names) > 1:
            return "It's a tie!"
        return f"{names[0]} wins!" if names else "Game over"

    def remark(self, match: Match[State, View]) -> str:
        """Add a sentence to the result of a finished match. It must need no table."""
        return ""

    # Computers and the coach

    def tables(self, options: Options) -> Sequence[Table]:
        """List the tables that the coach and the best computers load on first use."""
        return ()

    @abstractmethod
    def strategy(self, name: str, options: Options) -> Strategy[View]:
        """Return a built-in computer player, or raise `BadOption`. It loads no table yet."""

    @abstractmethod
    def coach(self, options: Options) -> Coach[View]: ...

    @abstractmethod
    def describe(self, view: View) -> str:
        """Sum up a coached decision's position in about 30 characters."""

    @abstractmethod
    def phrase(self, view: View, move: Move) -> str:
        """Put a coached move in words that can follow `Better:`, such as `roll again`."""

    @abstractmethod
    def view_of(self, options: Options, position: Options) -> View:
        """Build the view that `advise` was given, or raise `ImpossiblePosition`."""

    def prepare(self, options: Options, progress: Progress) -> None:
        """Load the tables now, so that no later question has to wait for them."""
        for table in self.tables(options):
            table.load(progress)

    def advise(self, options: Options, position: Options, progress: Progress) -> Answer:
        view = self.view_of(options, position)
        self.prepare(options, progress)
        advice = self.coach(options).advise(view)
        shown = advice.options[:OPTIONS_SHOWN]
        width = max(len(rated.move) for rated in shown)
        return Answer(
            {
                "best": advice.best,
                "options": [{"move": rated.move, "value": rated.value} for rated in advice.options],
                "objective": advice.objective,
                "exact": advice.exact,
                "reason": advice.reason,
                **advice.details,
            },
            [
                f"Best: {advice.best}",
                advice.reason,
                "",
                *(f"  {r.move:<{width}}  {self.show_option(r.value)}" for r in shown),
                "",
                advice.small_print,
            ],
        )

    def show_option(self, value: float) -> str:
        """Write the value of one move in a list of advice."""
        return self.scale.amount(value)

    # The other ways in

    @abstractmethod
    def dialogue(self, match: Match[State, View], talk: Talk) -> Dialogue[State, View]: ...

    @abstractmethod
    def trials(self, options: Options) -> Trials[State, View]: ...


AnyTableGame: TypeAlias = TableGame[Any, Any]
