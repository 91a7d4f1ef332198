"""The coach that plays the end of a two-player game to win, and the rest of it for the score."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from pentacade.core.coach import Advice, Rated
from pentacade.games.yahtzee import race_words, text
from pentacade.games.yahtzee.coach import YahtzeeCoach, action_of, is_tempting
from pentacade.games.yahtzee.moves import Move, Score
from pentacade.games.yahtzee.race_words import percent
from pentacade.games.yahtzee.rules import View
from pentacade.games.yahtzee.scoring import BOXES, ROLLS, Card
from pentacade.games.yahtzee.solver.cards import number
from pentacade.games.yahtzee.solver.lattice import Values
from pentacade.games.yahtzee.solver.race import SAME, Race, box_chances
from pentacade.games.yahtzee.solver.sweep import solved

OBJECTIVE = "the best chance of winning, with a tie as half"
POINTS_A_WIN = 200  # At the start of a game, a point is worth about 0.5% of winning chance.


class RaceCoach(YahtzeeCoach):
    """Values positions by the score throughout, so that a review adds up to the final total."""

    def advise(self, view: View) -> Advice[Move]:
        for_score = super().advise(view)
        if not view.is_race:
            return for_score
        race = race_for(view.sheet, view.rivals[0], view.jokers)
        chances = race.moves(view.dice, view.rolls_left)
        # The sort keeps the order of equals, so the better score decides between them.
        rated = (Rated(option.move, chances[option.move]) for option in for_score.options)
        options = tuple(sorted(rated, key=lambda option: -round(option.value / SAME)))
        best = options[0]
        advice = replace(
            for_score, options=options, objective=OBJECTIVE, are_chances=True, on_scale=for_score
        )
        if not options[1:]:
            return replace(advice, figures=f"Your chance to win is then {percent(best.value)}.")
        if _is_settled(advice):
            costs: dict[object, float] = {o.move: for_score.loss(o.move) for o in options}
            why, figures = race_words.settled(best.value), _sentence(for_score.why)
            return replace(advice, why=why, figures=figures, costs=costs)
        return replace(
            advice,
            action=action_of(view, best.move),
            why=_need(view, race),
            figures=_figures(view, best, _rival(view, options, for_score.best)),
            details={"aim": best.move.box.word} if isinstance(best.move, Score) else {},
            costs={option.move: POINTS_A_WIN * advice.loss(option.move) for option in options},
        )

    def explain(self, view: View, move: Move) -> str:
        if not view.is_race or _is_settled(advice := self.advise(view)):
            return YahtzeeCoach().explain(view, move)
        if move != advice.best:
            chosen = next(option for option in advice.options if option.move == move)
            advice = replace(advice, figures=_figures(view, advice.options[0], chosen))
        return advice.reason


@lru_cache(maxsize=32)
def race_for(mover: Card, other: Card, jokers: bool) -> Race:
    """Solve a turn once for all its rolls."""
    return Race(box_chances(mover, other, jokers))


def _need(view: View, race: Race) -> str:
    to_come = float(solved(view.rules)[number(view.rivals[0])][0])
    return race_words.need(view, _hopes(race.boxes), to_come)


def _hopes(boxes: Values) -> race_words.Hopes:
    allowed = np.argwhere(boxes > -np.inf)
    return {(BOXES[box], ROLLS[roll]): float(boxes[box, roll]) for box, roll in allowed}


def _is_settled(advice: Advice[Move]) -> bool:
    return advice.options[0].value - advice.options[-1].value < SAME


def _sentence(words: str) -> str:
    return words[0].upper() + words[1:]


def _rival(view: View, options: tuple[Rated[Move], ...], for_score: Move) -> Rated[Move]:
    """Pick a worse move to compare with: the one for the score, or the best that would tempt."""
    worse = [option for option in options if options[0].value - option.value >= SAME]
    return max(worse, key=lambda other: (other.move == for_score, is_tempting(view, other.move)))


def _figures(view: View, best: Rated[Move], other: Rated[Move]) -> str:
    instead = text.phrase(view, other.move, doing=True)
    ours, theirs = percent(best.value, other.value), percent(other.value, best.value)
    against = f"about the same as by {instead}" if ours == theirs else f"and {theirs} by {instead}"
    return f"Your chance to win is {ours} this way, {against}."
