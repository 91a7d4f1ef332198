"""Higher or Lower, as the arcade sees it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pentacade.core.coach import Scale
from pentacade.core.coaching import Coaching
from pentacade.core.computers import Computers
from pentacade.core.errors import BadOption, ImpossiblePosition, UnreadableMove
from pentacade.core.game import Answer
from pentacade.core.notation import Notation
from pentacade.core.options import ChoiceOrFile, Option, Options
from pentacade.core.playthrough import Playthrough
from pentacade.core.progress import Progress
from pentacade.core.results import Results
from pentacade.core.rules import Strategy
from pentacade.core.summary import Mark
from pentacade.core.table_game import TableGame
from pentacade.core.words import listed, quoted
from pentacade.games.highlow import text
from pentacade.games.highlow.bots import BOTS
from pentacade.games.highlow.cards import read_card, read_cards
from pentacade.games.highlow.coach import HighLowCoach, best_call
from pentacade.games.highlow.deckfile import load_deck
from pentacade.games.highlow.decks import CLASSIC, FAIR, Deck, read_deck
from pentacade.games.highlow.rules import SPELLINGS, TURN, HighLowRules, Move, View, right_call

if TYPE_CHECKING:
    pass

STREAK = "streak"
DECK = ChoiceOrFile(
    "deck",
    "The cards and their weights: classic, fair or a CSV file.",
    default="classic",
    choices={"classic": text.weights(CLASSIC), "fair": text.weights(FAIR)},
    load=lambda path: str(load_deck(path)),
    check=lambda line: str(read_deck(line)),
)


def deck_of(options: Options) -> Deck:
    """Return the deck that settled options name or carry."""
    return read_deck(options[DECK.name])


def expert_score(match: Playthrough[View, View, Move]) -> int:
    """Score the likelier call in each finished round. Calls change no cards, so this is fair."""
    turns = (step for step in match.steps if step.before.call)
    return sum(best_call(step.before) == right_call(*step.after.seen[-2:]) for step in turns)


class HighLowNotation(Notation[View, View, Move]):
    """How moves stand in a record."""

    def read_event(self, match: Playthrough[View, View, Move], line: str) -> Sequence[str]:
        call, _, card = line.partition(" ")
        return (call, f"{TURN} {card}") if call in SPELLINGS and card else (line,)

    def write_events(self, match: Playthrough[View, View, Move]) -> Sequence[str]:
        lines: list[str] = []
        for step in match.steps:
            if step.before.call:
                lines[-1] += step.move.removeprefix(TURN)
            else:
                lines.append(step.move)
        return lines


class HighLowResults(Results[View, View, Move]):
    """What a game comes to."""

    def marks(self, match: Playthrough[View, View, Move]) -> Sequence[Mark]:
        return Mark(0, match.state.score), Mark(0, match.state.best_streak, STREAK)

    def headline(self, match: Playthrough[View, View, Move]) -> str:
        score, rounds = match.state.score, match.state.deck.rounds
        return f"All {rounds} right!" if score == rounds > 1 else f"{score} of {rounds} right"

    def remark(self, match: Playthrough[View, View, Move]) -> str:
        return text.beside_expert(match.state.score, expert_score(match), match.state.best_streak)


class HighLowComputers(Computers[View, Move]):
    """The built-in players."""

    strategies = {  # noqa: RUF012
        "expert": "Counts cards and weights.",
        "optimal": "Another name for expert.",
        "midpoint": "Says higher when the card is in the lower half of the full deck.",
        "random": "Makes either call, with equal chance.",
    }
    levels = ()

    def strategy(self, name: str) -> Strategy[View, Move]:
        if name not in BOTS:
            raise BadOption(f"There is no strategy {quoted(name)}. Try {listed(BOTS, 'or')}.")
        return BOTS[name]


class HighLowCoaching(Coaching[View, Move]):
    """The coach, and its words for positions and moves."""

    def coach(self, options: Options) -> HighLowCoach:
        return HighLowCoach()

    def describe(self, view: View) -> str:
        assert view.card is not None
        return f"Round {view.rounds_played + 1}, {view.card.name}"

    def phrase(self, view: View, move: Move) -> str:
        return f"say {move}"

    def view_of(self, options: Options, position: Options) -> View:
        deck = deck_of(options)
        try:
            shown, seen = read_card(position["card"]), read_cards(position["seen"])
        except UnreadableMove as error:
            raise ImpossiblePosition(str(error)) from None
        for card, times in Counter([shown, *seen]).items():
            if card not in deck.cards:
                raise ImpossiblePosition(f"The {card.name} is not in this deck.")
            if times > 1:
                fix = "Leave the face-up card out of --seen" if card == shown else "List it once"
                raise ImpossiblePosition(f"The {card.name} cannot be seen twice. {fix}.")
        view = View(deck, tuple(seen), shown)
        if not view.remaining:
            raise ImpossiblePosition("Every card has been seen, so none is left to turn over.")
        return view


class HighLow(TableGame[View, View, Move]):
    """One player calls the cards of a weighted deck."""

    id = "highlow"
    title = "Higher or Lower"
    tagline = "Read the cards"
    accent = "#C792FF"
    options = (DECK,)
    position = (
        Option("card", "The face-up card, such as 8C."),
        Option("seen", "The cards of earlier rounds, such as AS,10H.", default=""),
    )
    scale = Scale("score", "points", slip=0.01, mistake=0.1, decimals=2)
    notation = HighLowNotation()
    results = HighLowResults()
    computers = HighLowComputers()
    coaching = HighLowCoaching()

    def ruleset(self, options: Options) -> str:
        return deck_of(options).name

    def rules(self, options: Options, seats: int) -> HighLowRules:
        return HighLowRules(deck_of(options))

    def show_option(self, value: float) -> str:
        return f"{value:.1%}"

    def solve(self, options: Options, seed: int, fresh: bool, progress: Progress) -> Answer:
        from pentacade.games.highlow.simulation import estimate

        deck = deck_of(options)
        mean, margin, games = estimate(deck, seed, progress)
        interval = {"low": mean - margin, "high": mean + margin}
        return Answer(
            {"value": mean, "exact": False, **interval, "games": games, "seed": seed},
            [
                f"Perfect play scores about {mean:.2f} out of {deck.rounds} ({deck.name}).",
                f"This is an estimate from {games:,} games with seed {seed}, "
                f"good to {margin:.3f} either way with 95% confidence.",
            ],
        )


GAME = HighLow()
