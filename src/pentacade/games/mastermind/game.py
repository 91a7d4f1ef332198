"""Mastermind, as the arcade sees it."""

from collections.abc import Sequence
from dataclasses import replace

from pentacade.core.coach import Scale
from pentacade.core.errors import BadOption
from pentacade.core.game import Answer
from pentacade.core.options import YES, Option, Options
from pentacade.core.players import Player, Seat
from pentacade.core.progress import Progress
from pentacade.core.record import Record
from pentacade.core.table_game import TableGame
from pentacade.games.mastermind.board import View
from pentacade.games.mastermind.coaching import MastermindCoaching
from pentacade.games.mastermind.computers import MastermindComputers
from pentacade.games.mastermind.moves import Correction, Move, Reveal
from pentacade.games.mastermind.notation import MastermindNotation, check_length, with_mode
from pentacade.games.mastermind.options import (
    EQUAL_TURNS,
    ONLY_IN,
    OPTIONS,
    has_equal_turns,
    size_of,
)
from pentacade.games.mastermind.positions import is_in_digits
from pentacade.games.mastermind.results import MastermindResults
from pentacade.games.mastermind.rules import Mastermind, Mode, State

SEATS = {
    Mode.SOLO: (Seat("Guesser"),),
    Mode.NOTEPAD: (Seat("Keeper", scored=False), Seat("Guesser")),
    Mode.REVERSE: (
        Seat("Keeper", computer=False, scored=False),
        Seat("Guesser", default="expert", person=False),
    ),
    Mode.DUEL: (Seat(), Seat(default="medium")),
}


class MastermindGame(TableGame[State, View, Move]):
    """Crack a code of coloured pegs."""

    score_unit = ("guess", "guesses")
    hides_luck = True
    together = {"mode": Mode.DUEL.value}  # noqa: RUF012
    options = OPTIONS
    position = (
        Option(
            "rows",
            "The guesses so far, as in goby=1,2 grob=0,3, or with --junior goby=wbxw.",
            default="",
            positional=True,
        ),
    )
    scale = Scale("guesses", "guesses", slip=0.05, mistake=0.3, lower_is_better=True, decimals=2)
    notation = MastermindNotation()
    results = MastermindResults()
    computers = MastermindComputers()
    coaching = MastermindCoaching()

    def settle(self, given: Options) -> Options:
        options = super().settle(given)
        if has_equal_turns(options) and "mode" not in given:
            options = {**options, "mode": Mode.DUEL.value}
        size_of(options)  # Refuses more pegs than there are colours to fill them.
        for option in OPTIONS:
            if option.name in options and option not in self.offered(options):
                mode = ONLY_IN[option.name]
                raise BadOption(f"{option.label} is only for {mode} mode, not {options['mode']}.")
        return options

    def offered(self, options: Options) -> tuple[Option, ...]:
        mode = options["mode"]
        return tuple(option for option in OPTIONS if ONLY_IN.get(option.name, mode) == mode)

    def suggested(self, options: Options, players: Sequence[Player]) -> Options:
        two_people = options["mode"] == Mode.DUEL and all(player.is_person for player in players)
        return {EQUAL_TURNS.name: YES} if two_people else {}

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

    def owner(self, state: State, move: Move) -> int | None:
        board = state.spoken_board
        return board.keeper if board and isinstance(move, Correction | Reveal) else None

    def ruleset(self, options: Options) -> str:
        return f"{options['mode']}, {size_of(options)}" + ", equal turns" * has_equal_turns(options)

    def rules(self, options: Options, seats: int) -> Mastermind:
        return Mastermind(Mode(options["mode"]), size_of(options), has_equal_turns(options))

    def complete(self, record: Record) -> Record:
        check_length(record)
        completed = super().complete(with_mode(record))
        if completed.options["mode"] == Mode.REVERSE and len(record.players) < 2:
            return replace(completed, players=self.seat(completed.options, record.players))
        return completed

    def advise(self, options: Options, position: Options, progress: Progress) -> Answer:
        answer = super().advise(options, position, progress)
        if not is_in_digits(size_of(options), position.get("rows", "")):
            return answer
        from pentacade.games.mastermind.coach import advice_in_digits

        # People are answered as they asked. Programs always get letters.
        advice = advice_in_digits(self.coaching.view_of(options, position))
        return replace(answer, lines=self.answer(advice).lines)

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
