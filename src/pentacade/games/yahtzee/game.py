"""Yahtzee, as the arcade sees it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pentacade.core.coach import Coach, Scale
from pentacade.core.coaching import Coaching
from pentacade.core.computers import Computers
from pentacade.core.errors import BadOption
from pentacade.core.game import Answer
from pentacade.core.notation import Notation
from pentacade.core.options import Choice, Option, Options, Whole
from pentacade.core.players import Seat
from pentacade.core.playthrough import Playthrough, Step
from pentacade.core.progress import Progress
from pentacade.core.results import Results
from pentacade.core.rules import Strategy
from pentacade.core.table_game import TableGame
from pentacade.core.words import listed, plural, quoted
from pentacade.games.yahtzee import notation, text
from pentacade.games.yahtzee.notation import Move
from pentacade.games.yahtzee.rules import CLASSIC, OFFICIAL, ROLLS_A_TURN, State, View, YahtzeeRules
from pentacade.games.yahtzee.scoring import YAHTZEE_BONUS, Box, Card

if TYPE_CHECKING:
    from pentacade.core.solver_cache import SolverCache

MOST_PLAYERS = 6

RULES = Choice(
    "rules",
    "What five of a kind does once the Yahtzee box is filled.",
    default=CLASSIC,
    choices={
        CLASSIC: "An extra Yahtzee goes in any free box, at its ordinary score.",
        OFFICIAL: "An extra Yahtzee must go in its upper box, or else is a joker.",
    },
)
STRATEGIES = {
    "easy": "Hangs on to every pair and every 6. Averages about 170.",
    "medium": "Collects one face, or four in a row. Averages about 210.",
    "hard": "Plans each turn, and plays for the upper bonus. Averages about 240.",
    "expert": "Perfect play for the highest score. Averages about 254.",
    "optimal": "The same as expert.",
    "greedy": "Plays for the most points this turn.",
    "random": "Makes any legal move.",
}


class YahtzeeNotation(Notation[State, View, Move]):
    """How moves stand in a record."""

    def read_event(self, match: Playthrough[State, View, Move], line: str) -> Sequence[str]:
        return [line]

    def write_events(self, match: Playthrough[State, View, Move]) -> Sequence[str]:
        rolled = notation.ROLL
        return [
            notation.roll_move(step.after.dice) if step.move.startswith(rolled) else step.move
            for step in match.steps
        ]


class YahtzeeResults(Results[State, View, Move]):
    """What a game comes to."""

    def faces(self, step: Step[State, Move]) -> Sequence[int]:
        return notation.without(notation.dice_in(step.move), step.before.dice)

    def headline(self, match: Playthrough[State, View, Move]) -> str:
        if len(match.players) == 1:
            return f"{match.players[0].name} scores {match.scores[0]}!"
        return super().headline(match)

    def remark(self, match: Playthrough[State, View, Move]) -> str:
        if len(match.winners) > 1:
            names = listed(match.players[seat].name for seat in match.winners)
            return f"{names} share the win with {max(match.scores)} points."
        best, *others = sorted(match.scores, reverse=True)
        lead = f"Won by {plural(best - others[0], 'point')}" if others else "A full card"
        feats = _feats(match.state.cards[match.winners[0]])
        if feats:
            return f"{lead}, with {listed(feats)}."
        return f"{lead}." if others else "Three of each face would have won the upper bonus."


class YahtzeeComputers(Computers[View, Move]):
    """The built-in players."""

    strategies = STRATEGIES
    level_losses = (2.6, 1.3, 0.4, 0.0)

    def strategy(self, name: str) -> Strategy[View, Move]:
        if name not in STRATEGIES:
            raise BadOption(
                f"Yahtzee has no computer player {quoted(name)}. Try {listed(STRATEGIES, 'or')}."
            )
        from pentacade.games.yahtzee import bots

        return bots.PLANNERS.get(name, bots.at_random)


class YahtzeeCoaching(Coaching[View, Move]):
    """The coach, and its words for positions and moves."""

    def caches(self, options: Options) -> Sequence[SolverCache]:
        from pentacade.games.yahtzee.solver.sweep import table

        return [table(options[RULES.name])]

    def coach(self, options: Options) -> Coach[View, Move]:
        from pentacade.games.yahtzee.coach import YahtzeeCoach

        return YahtzeeCoach()

    def describe(self, view: View) -> str:
        roll = ROLLS_A_TURN - view.rolls_left
        return f"Round {len(view.card) + 1}, roll {roll}: {notation.spaced(view.dice)}"

    def phrase(self, view: View, move: Move) -> str:
        return text.phrase(view, move)

    def view_of(self, options: Options, position: Options) -> View:
        from pentacade.games.yahtzee.position import read_position

        rolls_left, rules = int(position["rolls-left"]), options[RULES.name]
        return read_position(position["dice"], rolls_left, position["card"], rules)


class Yahtzee(TableGame[State, View, Move]):
    """Five dice and thirteen boxes, for one to six players."""

    id = "yahtzee"
    title = "Yahtzee"
    tagline = "Chase five alike"
    accent = "#5FD38D"
    options = (RULES,)
    position = (
        Option("dice", "The five dice, as in 11666."),
        Whole("rolls-left", "Rerolls still allowed this turn.", default="2", least=0, most=2),
        Option(
            "card",
            "The used boxes and any Yahtzee bonus, as in ones=3,yahtzee=50,yahtzee-bonus=100.",
            default="",
        ),
    )
    scale = Scale("final score", "points", slip=0.5, mistake=4)
    notation = YahtzeeNotation()
    results = YahtzeeResults()
    computers = YahtzeeComputers()
    coaching = YahtzeeCoaching()

    def seats(self, options: Options) -> tuple[Seat, ...]:
        return (Seat(), *[Seat(default="medium", optional=True)] * (MOST_PLAYERS - 1))

    def ruleset(self, options: Options) -> str:
        return options[RULES.name]

    def rules(self, options: Options, seats: int) -> YahtzeeRules:
        return YahtzeeRules(options[RULES.name], seats)

    def solve(self, options: Options, seed: int, fresh: bool, progress: Progress) -> Answer:
        from pentacade.games.yahtzee.solver.cards import number

        rules = options[RULES.name]
        value = (
            self.coaching.caches(options)[0].load(progress, fresh)["values"][number(Card())].item()
        )
        return Answer(
            {"value": value, "rules": rules, "exact": True},
            [f"With {rules} rules, perfect play scores {value:.4f} points on average."],
        )


def _feats(card: Card) -> list[str]:
    yahtzees = card.yahtzee_bonus // YAHTZEE_BONUS + bool(card.boxes[Box.YAHTZEE])
    feats = ["the upper bonus"] if card.upper_bonus else []
    if yahtzees:
        feats.append("a Yahtzee" if yahtzees == 1 else f"{yahtzees} Yahtzees")
    return feats


GAME = Yahtzee()
