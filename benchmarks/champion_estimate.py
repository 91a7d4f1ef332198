"""How much more often Yahtzee's estimate wins than `expert`, in one seat on the same dice."""

from collections.abc import Sequence

import numpy as np

from pentacade.core.batch_draws import Bits, scramble
from pentacade.games.yahtzee.bots import EXPERT
from pentacade.games.yahtzee.lab import play_turn, roll_out
from pentacade.games.yahtzee.rules import CLASSIC, ROUNDS
from pentacade.games.yahtzee.scoring import Card
from pentacade.games.yahtzee.solver.cards import LOWERS, Cards, number
from pentacade.games.yahtzee.solver.estimate import Standing, box_estimates
from pentacade.games.yahtzee.solver.lattice import Values, keep_the_best, roll_the_rest
from pentacade.games.yahtzee.solver.plan import EVERY_KEEP, Plan
from pentacade.games.yahtzee.solver.race import outcomes
from pentacade.games.yahtzee.solver.sweep import solved

BATCH = 128


class WinningPlan(Plan):
    """A plan whose values are estimated chances."""

    def __init__(self, mover: Standing, rivals: Sequence[Standing]) -> None:
        self.cards, self.noticed = mover.cards, EVERY_KEEP
        self.chances = box_estimates(solved(CLASSIC), mover, rivals, False)
        self.scored = self.chances.max(axis=0)
        last = roll_the_rest(self.scored)
        self.handfuls = {1: last, 2: roll_the_rest(keep_the_best(last))}


def expert_turn(mover: Standing, turn: Bits) -> Standing:
    """Play a turn for the score."""
    cards, gains = play_turn(EXPERT.plan(mover.cards, CLASSIC), turn)
    return Standing(cards, mover.totals + gains)


def estimated_turn(mover: Standing, rivals: Sequence[Standing], turn: Bits) -> Standing:
    """Play a turn for the best estimate."""
    plan, games = WinningPlan(mover, rivals), np.arange(len(turn))
    rolls = roll_out(plan, turn)
    chosen = plan.chances[:, rolls, games].argmax(axis=0), rolls, games
    following, gains = (part[chosen] for part in outcomes(mover.cards, False))
    return Standing(Cards(*np.divmod(following, LOWERS)), mover.totals + gains.astype(int))


def share(ours: Standing, rivals: Sequence[Standing]) -> Values:
    """Give each game's share of the win."""
    totals = np.array([seat.totals for seat in (ours, *rivals)])
    winners = totals == totals.max(axis=0)
    shares: Values = winners[0] / winners.sum(axis=0)
    return shares


def batch_gains(seeds: Bits, seats: int, rounds: range) -> Values:
    """Let each seat in turn use the estimate in some rounds, and give each deal's mean gain."""
    start = Standing(
        Cards(*(half.repeat(len(seeds)) for half in number(Card()))), np.zeros(len(seeds), int)
    )
    experts = [[start] for _ in range(seats)]  # They ignore each other, so one game serves all.
    for seat, history in enumerate(experts):
        for done in range(ROUNDS):
            history.append(expert_turn(history[-1], scramble(seeds, (seat, done))))
    gains = np.zeros(len(seeds))
    for seat in range(seats):
        others, ours = [n for n in range(seats) if n != seat], experts[seat][rounds.start]
        for done in range(rounds.start, ROUNDS):
            rivals = [experts[other][done + (other < seat)] for other in others]
            turn = scramble(seeds, (seat, done))
            ours = estimated_turn(ours, rivals, turn) if done in rounds else expert_turn(ours, turn)
        finals = [experts[other][-1] for other in others]
        gains += (share(ours, finals) - share(experts[seat][-1], finals)) / seats
    return gains


def estimate_gains(deals: int, seats: int, rounds: range) -> list[float]:
    """Give the estimate's gain in each of so many deals."""
    batches = np.array_split(np.arange(deals, dtype=np.uint64), -(-deals // BATCH))
    return [gain for seeds in batches for gain in batch_gains(seeds, seats, rounds).tolist()]
