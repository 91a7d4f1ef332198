"""Yahtzee, as the arcade sees it."""

from pentacade.core.coach import Scale
from pentacade.core.game import Answer
from pentacade.core.options import Choice, Option, Options, Whole
from pentacade.core.players import Seat
from pentacade.core.progress import Progress
from pentacade.core.table_game import TableGame
from pentacade.games.yahtzee.coaching import YahtzeeCoaching
from pentacade.games.yahtzee.computers import YahtzeeComputers
from pentacade.games.yahtzee.moves import Move
from pentacade.games.yahtzee.notation import YahtzeeNotation
from pentacade.games.yahtzee.results import YahtzeeResults
from pentacade.games.yahtzee.rules import CLASSIC, OFFICIAL, State, View, YahtzeeRules
from pentacade.games.yahtzee.scoring import Card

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


class Yahtzee(TableGame[State, View, Move]):
    """Five dice and thirteen boxes, for one to six players."""

    options = (RULES,)
    position = (
        Option("dice", "The five dice, as in 11666."),
        Whole("rolls-left", "Rerolls still allowed this turn.", default="2", least=0, most=2),
        Option(
            "card",
            "The used boxes and any Yahtzee bonus, as in ones=3,yahtzee=50,yahtzee-bonus=100.",
            default="",
        ),
        Option(
            "opponent",
            "The other player's card. With three free boxes or fewer, the advice is for the win.",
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
        from pentacade.games.yahtzee.solver.sweep import table

        rules = options[RULES.name]
        value = table(rules).load(progress, fresh)["values"][number(Card())].item()
        return Answer(
            {"value": value, "rules": rules, "exact": True},
            [f"With {rules} rules, perfect play scores {value:.4f} points on average."],
        )


GAME = Yahtzee()
