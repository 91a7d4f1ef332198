"""What a game of Yahtzee comes to."""

from collections.abc import Sequence

from pentacade.core.playthrough import Playthrough, Step
from pentacade.core.results import Results
from pentacade.core.words import listed, plural
from pentacade.games.yahtzee.handfuls import without
from pentacade.games.yahtzee.moves import Move, Roll
from pentacade.games.yahtzee.rules import State, View
from pentacade.games.yahtzee.scoring import YAHTZEE_BONUS, Box, Card


class YahtzeeResults(Results[State, View, Move]):
    """The highest total wins, and a lone player just makes a score."""

    def faces(self, step: Step[State, Move]) -> Sequence[int]:
        return without(step.move.dice, step.before.dice) if isinstance(step.move, Roll) else ()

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


def _feats(card: Card) -> list[str]:
    yahtzees = card.yahtzee_bonus // YAHTZEE_BONUS + bool(card.boxes[Box.YAHTZEE])
    feats = ["the upper bonus"] if card.upper_bonus else []
    if yahtzees:
        feats.append("a Yahtzee" if yahtzees == 1 else f"{yahtzees} Yahtzees")
    return feats
