"""What a turn-based game adds, so that it inherits matches, the coach, the terminal and the lab."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeAlias

from pentacade.core.coach import Advice, Scale
from pentacade.core.coaching import Coaching
from pentacade.core.computers import Computers
from pentacade.core.game import Answer, Game
from pentacade.core.notation import Notation
from pentacade.core.options import Options
from pentacade.core.players import Player
from pentacade.core.playthrough import Playthrough
from pentacade.core.progress import Progress
from pentacade.core.record import Record
from pentacade.core.results import Results
from pentacade.core.rules import Move, Rules, State, View
from pentacade.core.summary import Summary

OPTIONS_SHOWN = 8


class TableGame(Game, Generic[State, View, Move]):
    """A game that implements `Rules`. Each of its parts serves one kind of caller."""

    scale: Scale
    computers: Computers[View, Move]
    coaching: Coaching[View, Move]
    notation: Notation[State, View, Move] = Notation()
    results: Results[State, View, Move] = Results()
    hides_luck = False
    """True if its luck is a secret that can be told, such as a code or an order of cards."""
    together: Options = {}  # noqa: RUF012
    """The options that let several play as equals, if the defaults do not."""

    @abstractmethod
    def rules(self, options: Options, seats: int) -> Rules[State, View, Move]: ...

    def rematch_order(self, options: Options, players: Sequence[Player]) -> Sequence[Player]:
        """Seat the players for a rematch: the next one starts."""
        return (*players[1:], players[0])

    def owner(self, state: State, move: Move) -> int | None:
        """Name the seat that alone may make a move that interrupts. None is the seat to move."""
        return None

    def evened(self, options: Options, losses: Sequence[float]) -> Options:
        """Return the options to change for a fair game, if any.

        `losses` is what each seat gives away in an average game. It must need no solver.
        """
        return {}

    def replay(self, record: Record) -> Summary:
        record = self.complete(record)
        rules = self.rules(record.options, len(record.players))
        played = Playthrough(rules, record.options, record.players, record.seed)
        played.helped, played.challenge = set(record.helped), record.challenge
        self.notation.play_through(played, record.events)
        return self.results.summary(played, self.ruleset(record.options))

    def advise(self, options: Options, position: Options, progress: Progress) -> Answer:
        view = self.coaching.view_of(options, position)
        self.coaching.prepare(options, progress)
        return self.answer(self.coaching.coach(options).advise(view))

    def answer(self, advice: Advice[Move]) -> Answer:
        """Write advice out for `advise`."""
        ranked = [(str(rated.move), rated.value) for rated in advice.options]
        shown = [(move, self.show_option(advice, value)) for move, value in ranked[:OPTIONS_SHOWN]]
        width = max(len(move) for move, _ in shown)
        return Answer(
            {
                "best": str(advice.best),
                "options": [{"move": move, "value": value} for move, value in ranked],
                "objective": advice.objective,
                "exact": advice.exact,
                "reason": advice.reason,
                **advice.details,
            },
            [
                f"Best: {advice.best}",
                advice.reason,
                "",
                *(f"  {move:<{width}}  {value}" for move, value in shown),
                "",
                advice.small_print,
            ],
        )

    def show_option(self, advice: Advice[Move], value: float) -> str:
        """Write the value of one move in a list of advice."""
        return f"{value:.1%}" if advice.are_chances else self.scale.amount(value)


AnyTableGame: TypeAlias = TableGame[Any, Any, Any]
