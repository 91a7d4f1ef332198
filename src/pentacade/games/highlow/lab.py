"""Higher or Lower in the lab."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pentacade.core.options import Options
from pentacade.core.trials import Trials
from pentacade.games.highlow import simulation
from pentacade.games.highlow.decks import Deck
from pentacade.games.highlow.moves import Move
from pentacade.games.highlow.options import deck_of, has_stakes
from pentacade.games.highlow.rules import HighLowRules, State, View
from pentacade.games.highlow.stakes import STAKES

EXAMPLE_BOT = '''\
"""A Higher or Lower bot. Change `choose`, then see how close it comes to `expert`."""


def choose(view, moves, rng, middle=7):
    """Return "higher" or "lower".

    view.card       the face-up card: its .rank is 1 (ace) to 13 (king), its .suit C, D, H or S
    view.seen       the cards of the earlier rounds
    view.remaining  a dict from each unseen card to its weight
    view.score      right calls so far; view.streak counts those in a row
    moves           the legal moves: with --stakes, "higher x2" and the like too
    rng             a seeded random.Random, unrelated to the cards

    Cards compare as they do in the game, so `card > view.card` is True for a higher one.
    """
    # This ignores the cards that have gone. Can you do better by looking at view.remaining?
    return "higher" if view.card.rank < middle else "lower"
'''


class HighLowTrials(Trials[State, View, Move]):
    """Each strategy plays alone, on the same cards."""

    example_bot = EXAMPLE_BOT
    helpers = ("remaining",)
    no_exact = (
        "A call can depend on every card seen so far, "
        "and there are too many such histories to ask a strategy about them all."
    )

    def __init__(self, deck: Deck, stakes: bool = False) -> None:
        self.deck, self.stakes = deck, stakes
        self.rules = HighLowRules(deck, stakes=stakes)

    def result(self, state: State, seat: int) -> float:
        return state.tallies[seat].score

    @property
    def forfeit(self) -> float:
        return min(pay.wrong for pay in STAKES.values()) * self.deck.rounds if self.stakes else 0

    def spell(self, view: View) -> str:
        seen = f" --seen {','.join(map(str, view.seen))}" if view.seen else ""
        return f"--card {view.card}{seen}"

    def batch(self, names: Sequence[str], seeds: NDArray[np.uint64]) -> NDArray[np.float64]:
        return simulation.play(self.deck, names[0], seeds, self.stakes)[:, None]


def open_trials(options: Options) -> HighLowTrials:
    """Give the lab its hooks for these options."""
    return HighLowTrials(deck_of(options), has_stakes(options))
