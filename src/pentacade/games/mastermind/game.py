"""Mastermind, as the arcade sees it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from pentacade.core.coach import Coach, Scale
from pentacade.core.coaching import Coaching
from pentacade.core.computers import Computers
from pentacade.core.errors import BadOption
from pentacade.core.game import Answer
from pentacade.core.notation import Notation
from pentacade.core.options import YES, Choice, Flag, Option, Options, Whole
from pentacade.core.players import Player, Seat
from pentacade.core.playthrough import Playthrough
from pentacade.core.progress import Progress
from pentacade.core.record import Record
from pentacade.core.results import Results
from pentacade.core.rules import Strategy
from pentacade.core.summary import Mark
from pentacade.core.table_game import TableGame
from pentacade.core.words import listed, plural, quoted
from pentacade.games.mastermind import clues, notation, text
from pentacade.games.mastermind.board import View
from pentacade.games.mastermind.codes import Size
from pentacade.games.mastermind.positions import read_position
from pentacade.games.mastermind.rules import GUESS, Mastermind, Mode, Move, State

if TYPE_CHECKING:
    from pentacade.core.solver_cache import SolverCache

MODES = {
    Mode.SOLO.value: "Crack the computer's code in ten guesses.",
    Mode.NOTEPAD.value: "One keeps a secret on paper, and the other guesses.",
    Mode.REVERSE.value: "You keep the secret, and the computer guesses.",
    Mode.DUEL.value: "Two secrets. The first to crack the other's wins.",
}
SEATS = {
    Mode.SOLO: (Seat("Guesser"),),
    Mode.NOTEPAD: (Seat("Keeper", scored=False), Seat("Guesser")),
    Mode.REVERSE: (
        Seat("Keeper", computer=False, scored=False),
        Seat("Guesser", default="expert", person=False),
    ),
    Mode.DUEL: (Seat(), Seat(default="medium")),
}
STRATEGIES = {
    "easy": "Forgets some clues.",
    "medium": "Guesses any code that is still possible.",
    "hard": "Knuth's rule: close to medium, with fewer long games.",
    "expert": "Needs the fewest guesses on average.",
    "optimal": "The same as expert.",
    "knuth": "Minimises the largest group of codes that could remain.",
    "most-parts": "Maximises the number of different replies.",
    "random": "The same as medium.",
}


def size_of(options: Options) -> Size:
    """Return the size of the game that settled options describe."""
    return Size(int(options["pegs"]), int(options["colours"]), options["repeats"] == YES)


class MastermindNotation(Notation[State, View, Move]):
    """How moves stand in a record."""

    def read_event(self, match: Playthrough[State, View, Move], line: str) -> Sequence[str]:
        return notation.read(match, size_of(match.options), line)

    def write_events(self, match: Playthrough[State, View, Move]) -> Sequence[str]:
        return notation.write(match)


class MastermindResults(Results[State, View, Move]):
    """What a game comes to."""

    can_lose_alone = True

    def marks(self, match: Playthrough[State, View, Move]) -> Sequence[Mark]:
        return [
            Mark(board.guesser, len(board.rows), "guesses", lower_is_better=True)
            for board in match.state.boards
            if board.cracked and not board.revealed
        ]

    def headline(self, match: Playthrough[State, View, Move]) -> str:
        return text.headline(match.state, match.players)

    def remark(self, match: Playthrough[State, View, Move]) -> str:
        return text.remark(match.state, match.players)


class MastermindComputers(Computers[View, Move]):
    """The built-in players."""

    strategies = STRATEGIES
    # Medium and hard tie in the default game. Medium is set above, as it is with repeats.
    level_losses = (0.2, 0.033, 0.029, 0.0)

    def strategy(self, name: str) -> Strategy[View, Move]:
        from pentacade.games.mastermind.bots import BOTS

        if name not in BOTS:
            raise BadOption(
                f"Mastermind has no computer player {quoted(name)}. Try {listed(BOTS, 'or')}."
            )
        return BOTS[name]


class MastermindCoaching(Coaching[View, Move]):
    """The coach, and its words for positions and moves."""

    def caches(self, options: Options) -> Sequence[SolverCache]:
        from pentacade.games.mastermind.solver.best import slow_to_open, solution

        size = size_of(options)
        return [solution(size)] if slow_to_open(size) else []

    def coach(self, options: Options) -> Coach[View, Move]:
        from pentacade.games.mastermind.coach import MastermindCoach

        return MastermindCoach()

    def describe(self, view: View) -> str:
        left = clues.remaining(view.size, view.rows)
        return f"Guess {len(view.rows) + 1}, {plural(left, 'code')} left"

    def phrase(self, view: View, move: Move) -> str:
        return f"{GUESS} {move.removeprefix(GUESS).strip().upper()}"

    def view_of(self, options: Options, position: Options) -> View:
        return read_position(size_of(options), position.get("rows", ""))


class MastermindGame(TableGame[State, View, Move]):
    """Crack a code of coloured pegs."""

    id = "mastermind"
    title = "Mastermind"
    tagline = "Crack the code"
    accent = "#F2A154"
    options = (
        Choice("mode", "Who keeps a secret and who guesses.", default="solo", choices=MODES),
        Whole("pegs", "How many pegs a code has.", default="4", least=3, most=5),
        Whole("colours", "How many colours there are.", default="6", least=4, most=8),
        Flag("repeats", "Let a colour appear more than once in a code."),
    )
    position = (
        Option("rows", "The guesses so far, as in goby=1,2 grob=0,3.", default="", positional=True),
    )
    scale = Scale("guesses", "guesses", slip=0.05, mistake=0.3, lower_is_better=True, decimals=2)
    notation = MastermindNotation()
    results = MastermindResults()
    computers = MastermindComputers()
    coaching = MastermindCoaching()

    def settle(self, given: Options) -> Options:
        options = super().settle(given)
        size_of(options)  # Refuses more pegs than there are colours to fill them.
        return options

    def seats(self, options: Options) -> tuple[Seat, ...]:
        return SEATS[Mode(options["mode"])]

    def seat(self, options: Options, players: Sequence[Player]) -> tuple[Player, ...]:
        if options["mode"] == Mode.REVERSE and players and not players[0].is_person:
            players = [*(players[1:] or [Player()]), players[0]]  # The computer always guesses.
        return super().seat(options, players)

    def rematch_order(self, options: Options, players: Sequence[Player]) -> Sequence[Player]:
        if options["mode"] == Mode.REVERSE:
            return players
        return super().rematch_order(options, players)

    def ruleset(self, options: Options) -> str:
        return f"{options['mode']}, {size_of(options)}"

    def rules(self, options: Options, seats: int) -> Mastermind:
        return Mastermind(Mode(options["mode"]), size_of(options))

    def complete(self, record: Record) -> Record:
        completed = super().complete(notation.with_mode(record))
        if completed.options["mode"] == Mode.REVERSE and len(record.players) < 2:
            return replace(completed, players=self.seat(completed.options, record.players))
        return completed

    def solve(self, options: Options, seed: int, fresh: bool, progress: Progress) -> Answer:
        from pentacade.games.mastermind.solver.best import solution, total_of
        from pentacade.games.mastermind.solver.search import searchable

        size = size_of(options)
        solved = solution(size).load(progress, fresh)
        total, worst, secrets = total_of(solved), len(solved["cracked"]), len(size.codes)
        opening, exact = size.codes[int(solved["opening"])], searchable(size)
        return Answer(
            {"value": total / secrets, "total": total, "worst": worst, "exact": exact},
            [
                f"Mastermind, {size}: {total / secrets:.4f} guesses on average.",
                f"Opening with {opening}, that is {total:,} guesses over all {secrets:,} secrets, "
                f"and {worst} at worst.",
                "Exact: no strategy needs fewer."
                if exact
                else "An estimate, by rule of thumb: perfect play may need a little fewer.",
            ],
        )


GAME = MastermindGame()
