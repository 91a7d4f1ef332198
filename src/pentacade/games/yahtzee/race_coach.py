"""The coach that plays the last rounds against others to win, and all the rest for the score."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from pentacade.core.coach import Advice, Rated
from pentacade.core.words import capitalised
from pentacade.games.yahtzee import race_words, text
from pentacade.games.yahtzee.coach import YahtzeeCoach, action_of, is_tempting
from pentacade.games.yahtzee.moves import Move, Score
from pentacade.games.yahtzee.race_words import percent
from pentacade.games.yahtzee.rules import OFFICIAL, View
from pentacade.games.yahtzee.scoring import BOXES, ROLLS, Card
from pentacade.games.yahtzee.solver.cards import number
from pentacade.games.yahtzee.solver.estimate import Standing, box_estimates
from pentacade.games.yahtzee.solver.race import SAME, Race, box_chances
from pentacade.games.yahtzee.solver.sweep import solved

OBJECTIVE = "the best chance of winning, with a tie as half"
POINTS_A_WIN = 200  # At the start of a game, a point is worth about 0.5% of winning chance.
TOO_FINE = 0.001  # An estimate that moves no more than this is no reason to give up points.


class RaceCoach(YahtzeeCoach):
    """Values positions by the score throughout, so that a review adds up to the final total."""

    def advise(self, view: View) -> Advice[Move]:
        for_score = super().advise(view)
        if not view.is_race:
            return for_score
        chances = _race(view.sheet, view.rivals, view.rules).moves(view.dice, view.rolls_left)
        # The sort keeps the order of equals, so the better score decides between them.
        rated = (Rated(option.move, chances[option.move]) for option in for_score.options)
        advice = replace(
            for_score,
            options=tuple(sorted(rated, key=lambda option: -round(option.value / SAME))),
            objective=OBJECTIVE,
            exact=_is_solvable(view.rivals),
            are_chances=True,
            on_scale=for_score,
        )
        if not _is_settled(advice):
            return _for_the_win(view, advice, for_score)
        if not advice.exact:
            return for_score
        chance = advice.options[0].value
        if not advice.options[1:]:
            return replace(advice, figures=f"Your chance to win is then {percent(chance)}.")
        return replace(
            advice,
            why=race_words.settled(chance),
            figures=capitalised(for_score.why),
            costs={move: for_score.loss(move) for move in chances},
        )

    def explain(self, view: View, move: Move) -> str:
        advice = self.advise(view) if view.is_race else None
        if not (advice and advice.on_scale) or _is_settled(advice):
            return YahtzeeCoach().explain(view, move)
        if move != advice.best:
            chosen = next(option for option in advice.options if option.move == move)
            advice = replace(advice, figures=_figures(view, advice, chosen))
        return advice.reason


def _is_solvable(rivals: tuple[Card, ...]) -> bool:
    """Say whether only one other card matters: there is no other, or the rest are full too."""
    return len(rivals) == 1 or not any(card.free for card in rivals)


def _is_settled(advice: Advice[Move]) -> bool:
    return advice.loss(advice.options[-1].move) < (SAME if advice.exact else TOO_FINE)


def _to_come(card: Card, rules: str) -> float:
    return float(solved(rules)[number(card)][0])


def _main_rival(rivals: tuple[Card, ...], rules: str) -> Card:
    return max(rivals, key=lambda card: card.total + _to_come(card, rules))


@lru_cache(maxsize=32)
def _race(mover: Card, rivals: tuple[Card, ...], rules: str) -> Race:
    """Think a turn through once for all its rolls."""
    if _is_solvable(rivals):
        return Race(box_chances(mover, _main_rival(rivals, rules), rules == OFFICIAL))
    ours, *theirs = (Standing(number(card), np.array([card.total])) for card in (mover, *rivals))
    return Race(box_estimates(solved(rules), ours, theirs, rules == OFFICIAL)[..., 0])


def _for_the_win(view: View, advice: Advice[Move], for_score: Advice[Move]) -> Advice[Move]:
    """Give ranked chances their words and their costs."""
    best, moves = advice.best, [option.move for option in advice.options]
    costs: dict[object, float] = {move: POINTS_A_WIN * advice.loss(move) for move in moves}
    if not advice.exact:  # An estimate may excuse a move, but is not trusted to blame one.
        costs = {move: min(cost, for_score.loss(move)) for move, cost in costs.items()}
    worse = [option for option in advice.options if advice.loss(option.move) >= SAME]
    other = max(worse, key=lambda o: (o.move == for_score.best, is_tempting(view, o.move)))
    return replace(
        advice,
        action=action_of(view, best),
        why=_need(view, advice.exact),
        figures=_figures(view, advice, other),
        details={"aim": best.box.word} if isinstance(best, Score) else {},
        costs=costs,
    )


def _need(view: View, exact: bool) -> str:
    rival = _main_rival(view.rivals, view.rules)
    hopeful = np.argwhere(_race(view.sheet, view.rivals, view.rules).boxes > 0).tolist()
    hopes = [(BOXES[box], ROLLS[roll]) for box, roll in hopeful]
    only = race_words.only_way(view, rival, hopes) if exact else ""
    return only or race_words.outlook(view, rival, _to_come(rival, view.rules))


def _figures(view: View, advice: Advice[Move], other: Rated[Move]) -> str:
    instead, best = text.phrase(view, other.move, doing=True), advice.options[0].value
    ours, theirs = percent(best, other.value), percent(other.value, best)
    against = f"about the same as by {instead}" if ours == theirs else f"and {theirs} by {instead}"
    return (
        f"Your {'' if advice.exact else 'estimated '}chance to win is {ours} this way, {against}."
    )
