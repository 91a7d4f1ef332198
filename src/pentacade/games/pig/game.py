"""Pig, as the arcade sees it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pentacade.core.coach import Coach, Scale
from pentacade.core.coaching import Coaching
from pentacade.core.computers import Computers
from pentacade.core.errors import ImpossiblePosition, UnreadableMove
from pentacade.core.game import Answer
from pentacade.core.notation import Notation
from pentacade.core.options import Options, Whole
from pentacade.core.players import Player, Seat
from pentacade.core.playthrough import Playthrough, Step
from pentacade.core.progress import Progress
from pentacade.core.results import Results
from pentacade.core.rules import Strategy
from pentacade.core.summary import Mark
from pentacade.core.table_game import TableGame
from pentacade.core.words import plural
from pentacade.games.pig.bots import STRATEGIES, Bot
from pentacade.games.pig.rules import FACES, HOLD, ROLL, SPELLINGS, Move, PigRules, State, View
from pentacade.games.pig.text import banked_by

if TYPE_CHECKING:
    from pentacade.core.solver_cache import SolverCache

LONGEST_GOAL = 200  # points


def _goal(options: Options) -> int:
    return int(options["goal"])


def _points(name: str, meaning: str) -> Whole:
    return Whole(name, meaning, default="0", least=0, most=LONGEST_GOAL)


POSITION = (
    _points("score", "Your banked points."),
    _points("opponent", "Your opponent's banked points."),
    _points("turn-total", "The points rolled so far in this turn."),
)


class PigNotation(Notation[State, View, Move]):
    """How moves stand in a record."""

    def read_event(self, match: Playthrough[State, View, Move], line: str) -> Sequence[str]:
        if match.state.rolling:
            raise UnreadableMove("The roll before this line has no number. Write it as 'roll 4'.")
        if match.finished and SPELLINGS.get(line) == HOLD:
            return ()  # At a real table, the winner says "hold" to claim the game.
        if line in FACES:
            raise UnreadableMove(f"Write a roll as 'roll {line}'.")
        verb, _, face = line.partition(" ")
        return (ROLL, face) if SPELLINGS.get(verb) == ROLL and face else (line,)

    def write_events(self, match: Playthrough[State, View, Move]) -> Sequence[str]:
        lines: list[str] = []
        for step in match.steps:
            lines.append(f"{lines.pop()} {step.move}" if step.move in FACES else step.move)
        return lines


class PigResults(Results[State, View, Move]):
    """What a game comes to."""

    def marks(self, match: Playthrough[State, View, Move]) -> Sequence[Mark]:
        (winner,) = match.winners
        marks = [Mark(winner, _turns(match.state), "turns to win", lower_is_better=True)]
        for seat in range(len(match.players)):
            if biggest := _biggest_turn(match, seat):
                marks.append(Mark(seat, biggest, "biggest turn"))
        return marks

    def faces(self, step: Step[State, Move]) -> Sequence[int]:
        return (int(step.move),)

    def remark(self, match: Playthrough[State, View, Move]) -> str:
        turns, biggest = _turns(match.state), _biggest_turn(match, match.winners[0])
        if turns == 1:
            return f"All {biggest} points came in a single turn!"
        return f"It took {plural(turns, 'turn')}, and the best of them banked {biggest} points."


class PigComputers(Computers[View, Move]):
    """The built-in players."""

    strategies = STRATEGIES
    level_losses = (0.0151, 0.004, 0.00066, 0.0)

    def strategy(self, name: str) -> Strategy[View, Move]:
        return Bot.named(name)


class PigCoaching(Coaching[View, Move]):
    """The coach, and its words for positions and moves."""

    def caches(self, options: Options) -> Sequence[SolverCache]:
        from pentacade.games.pig.solver import table

        return (table(_goal(options)),)

    def coach(self, options: Options) -> Coach[View, Move]:
        from pentacade.games.pig.coach import PigCoach

        return PigCoach()

    def describe(self, view: View) -> str:
        return f"{view.score} to {view.opponent}, with {view.turn_total} at risk"

    def phrase(self, view: View, move: Move) -> str:
        if move == HOLD:
            return f"hold {view.turn_total}"
        return "roll again" if view.turn_total else "roll"

    def view_of(self, options: Options, position: Options) -> View:
        goal = _goal(options)
        score, opponent, total = (int(position[option.name]) for option in POSITION)
        named = ("score", score), ("opponent's score", opponent), ("turn total", total)
        for name, points in named:
            if points == 1:
                raise ImpossiblePosition(
                    f"The {name} cannot be 1 point, because the smallest roll that scores is 2."
                )
        if (most := max(score + total, opponent)) >= goal:
            raise ImpossiblePosition(
                f"That game is already won: {most} points reach the goal of {goal}. "
                "For a longer game, give --goal."
            )
        return View(score, opponent, total, goal)


class Pig(TableGame[State, View, Move]):
    """Two players race to the goal with one die."""

    id = "pig"
    title = "Pig"
    tagline = "Roll or hold?"
    accent = "#FF9EBB"
    options = (
        Whole("goal", "The score that wins.", default="100", least=10, most=LONGEST_GOAL, step=10),
    )
    position = POSITION
    scale = Scale("chance to win", "%", slip=0.002, mistake=0.01)
    notation = PigNotation()
    results = PigResults()
    computers = PigComputers()
    coaching = PigCoaching()

    def seats(self, options: Options) -> tuple[Seat, ...]:
        return (Seat(), Seat(default="medium"))

    def avatars(self, players: Sequence[Player]) -> Sequence[int]:
        # A person who plays a computer keeps the pink pig, whoever starts.
        computer_starts = [player.is_person for player in players] == [False, True]
        return (1, 0) if computer_starts else (0, 1)

    def ruleset(self, options: Options) -> str:
        return f"goal {_goal(options)}"

    def rules(self, options: Options, seats: int) -> PigRules:
        return PigRules(_goal(options))

    def solve(self, options: Options, seed: int, fresh: bool, progress: Progress) -> Answer:
        (table,) = self.coaching.caches(options)
        value = float(table.load(progress, fresh)["starts"][0, 0])
        line = f"With perfect play to {_goal(options)}, the first player wins {value:.7%} of games."
        return Answer({"value": value, "exact": True}, [line])


def _turns(final: State) -> int:
    """Count the winner's turns."""
    return (final.turn + 1) // 2


def _biggest_turn(match: Playthrough[State, View, Move], seat: int) -> int:
    return max((banked_by(step) for step in match.steps if step.seat == seat), default=0)


GAME = Pig()
