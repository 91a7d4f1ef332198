"""What the score cards show, whatever form they are drawn in."""

from collections.abc import Sequence

from pentacade.games.yahtzee.rules import State
from pentacade.games.yahtzee.scoring import Box, Card
from pentacade.kit.faces import Look
from pentacade.kit.motion import Timeline, Tween
from pentacade.kit.theme import SCORE_TIME

FLASH_TIME = 1.6  # Seconds for which the box just filled stays lit.


class ScoreSheet:
    """Every player's card, with what the dice would score and what is being pointed out."""

    def __init__(
        self, names: Sequence[str], looks: Sequence[Look], rules: str, decor: Timeline
    ) -> None:
        self.names, self.looks, self.rules = names, looks, rules.capitalize()
        self.cards: Sequence[Card] = [Card()] * len(names)
        self.active: int | None = 0
        self.viewed = 0  # The seat whose card is shown, where there is room for only one.
        self.possibles: dict[Box, int] = {}
        self.starred: Box | None = None
        self.chosen: Box | None = None  # Picked, and not yet scored.
        self.high_score: int | None = None
        self.totals = [decor.counter() for _ in names]
        self.uppers = [decor.counter() for _ in names]
        self.latest: tuple[int, Box] | None = None
        self.pop = self.flash = Tween(0, 0)
        self._decor = decor

    def show(self, state: State, at_once: bool = True) -> None:
        self.cards = state.cards
        for card, total, upper in zip(state.cards, self.totals, self.uppers, strict=True):
            total.set(card.total, at_once)
            upper.set(card.upper_total, at_once)

    def offer(self, possibles: dict[Box, int]) -> None:
        """Show what each box would score, with none of them chosen."""
        self.possibles, self.chosen = possibles, None

    def fill(self, state: State, seat: int, box: Box) -> None:
        """Show a box being filled, and count the totals up."""
        self.show(state, at_once=False)
        self.latest, self.viewed = (seat, box), seat
        self.pop = self._decor.tween(0 if self._decor.reduced else 1, 0, SCORE_TIME)
        self.flash = self._decor.tween(3, 0, FLASH_TIME)
