"""The turns of a game: rolling, keeping and scoring, for one to six cards."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import overload

from pentacade.core.errors import IllegalMove
from pentacade.core.rules import Chance, Decision, Over, Pending
from pentacade.core.words import quoted
from pentacade.games.yahtzee.handfuls import includes, keeps, spaced, without
from pentacade.games.yahtzee.moves import Keep, Move, Roll, Score
from pentacade.games.yahtzee.reading import all_five, read_move
from pentacade.games.yahtzee.scoring import BOXES, DICE, FACES, UPPER, Box, Card, Dice

CLASSIC, OFFICIAL = "classic", "official"
ROLLS_A_TURN = 3
ROUNDS = len(BOXES)
RACE_BOXES = 3


@dataclass(frozen=True)
class State:
    """The cards, and the turn in progress."""

    cards: tuple[Card, ...]
    seat: int = 0
    dice: Dice = ()
    """Sorted. While a roll is awaited, only those that were kept."""
    rolls_left: int = ROLLS_A_TURN

    @property
    def card(self) -> Card:
        return self.cards[self.seat]

    @property
    def rounds_done(self) -> int:
        return ROUNDS - len(self.card.free)


@dataclass(frozen=True)
class View:
    """What a player knows. Bots may rely on all but `sheet`, `rivals`, `jokers` and `is_race`."""

    dice: Dice
    """Sorted. There are five whenever a bot is asked for a move."""
    rolls_left: int
    rules: str
    sheet: Card = field(repr=False)
    opponents: tuple[int, ...] = ()
    """The other players' totals."""
    rivals: tuple[Card, ...] = field(default=(), repr=False)
    """Their cards."""

    @property
    def card(self) -> dict[str, int]:
        """The score in each used box, by name."""
        scores = zip(BOXES, self.sheet.boxes, strict=True)
        return {box.word: score for box, score in scores if score is not None}

    @property
    def possible(self) -> dict[str, int]:
        """What the dice would score in each box that may take them, by name."""
        if len(self.dice) < DICE:
            return {}
        return {box.word: n for box, n in self.sheet.possibles(self.dice, self.jokers).items()}

    @property
    def upper_total(self) -> int:
        return self.sheet.upper_total

    @property
    def total(self) -> int:
        return self.sheet.total

    @property
    def jokers(self) -> bool:
        return self.rules == OFFICIAL

    @property
    def is_race(self) -> bool:
        """Whether these are the last rounds against others, which are played for the win."""
        return bool(self.rivals) and len(self.sheet.free) <= RACE_BOXES


@dataclass(frozen=True)
class Throws(Sequence[Move]):
    """Every way that the dice not kept can fall, the first die changing slowest.

    A ticket lands at the same fraction of any total, so rolling two dice gives the first two of
    the five that rolling them all would have given. Different keeps thus meet the same luck.
    """

    kept: Dice

    def __len__(self) -> int:
        return int(len(FACES) ** (DICE - len(self.kept)))

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        number = range(len(self))[index]
        if isinstance(number, range):
            return [self[each] for each in number]
        places = reversed(range(DICE - len(self.kept)))
        thrown = (FACES[number // len(FACES) ** place % len(FACES)] for place in places)
        return Roll((*self.kept, *thrown))


@cache
def _keep_moves(dice: Dice) -> tuple[Move, ...]:
    return tuple(map(Keep, keeps(dice)))


_SCORE_MOVES = tuple(map(Score, BOXES))


def check_box(card: Card, dice: Dice, box: Box, jokers: bool, claimed: int | None) -> None:
    """Raise `IllegalMove` if the dice may not go in a box, or do not score what was claimed."""
    possibles = card.possibles(dice, jokers)
    if box in possibles:
        if claimed not in (None, possibles[box]):
            raise IllegalMove(
                f"The dice {spaced(dice)} score {possibles[box]} in {box.label}, not {claimed}."
            )
        return
    if card.boxes[box] is not None:
        raise IllegalMove(f"{box.label} is already used, for {card.boxes[box]}. Pick a free box.")
    matching = UPPER[dice[0] - 1]
    place = f"{matching.label} while that" if matching in possibles else "a lower box while one"
    raise IllegalMove(f"Official rules: this extra Yahtzee must go in {place} is free.")


@dataclass(frozen=True)
class YahtzeeRules:
    """Yahtzee under one rule set."""

    name: str = CLASSIC
    seats: int = 1

    @property
    def jokers(self) -> bool:
        return self.name == OFFICIAL

    def start(self) -> State:
        return State((Card(),) * self.seats)

    def pending(self, state: State) -> Pending[Move]:
        if len(state.dice) == DICE:
            boxes = tuple(_SCORE_MOVES[box] for box in self.possibles(state))
            return Decision(
                state.seat, boxes + (_keep_moves(state.dice) if state.rolls_left else ())
            )
        if (rounds_done := state.rounds_done) < ROUNDS:
            key = state.seat, rounds_done, ROLLS_A_TURN - state.rolls_left
            return Chance(state.seat, key, Throws(state.dice))
        totals = self.scores(state)
        return Over(tuple(seat for seat, total in enumerate(totals) if total == max(totals)))

    def possibles(self, state: State) -> dict[Box, int]:
        """Give each box that can be scored now, with its score."""
        return state.card.possibles(state.dice, self.jokers) if len(state.dice) == DICE else {}

    def parse(self, state: State, text: str) -> Move:
        move, claimed = read_move(text, state.dice)
        if isinstance(move, Roll):
            return _checked_roll(state, move.dice)
        if len(state.dice) < DICE:
            raise IllegalMove("The dice must be rolled first, as in 'roll 11666'.")
        if isinstance(move, Keep):
            _check_keep(state, move.dice)
        else:
            check_box(state.card, state.dice, move.box, self.jokers, claimed)
        return move

    def apply(self, state: State, move: Move) -> State:
        match move:
            case Roll(dice):
                return State(state.cards, state.seat, tuple(sorted(dice)), state.rolls_left - 1)
            case Keep(dice):
                return State(state.cards, state.seat, dice, state.rolls_left)
            case Score(box):
                cards, bonus = list(state.cards), state.card.bonus_for(state.dice)
                cards[state.seat] = state.card.fill(box, self.possibles(state)[box], bonus)
                return State(tuple(cards), (state.seat + 1) % self.seats)

    def view(self, state: State, seat: int) -> View:
        rivals = state.cards[:seat] + state.cards[seat + 1 :]
        totals = tuple(card.total for card in rivals)
        if seat != state.seat:
            state = replace(state, dice=(), rolls_left=ROLLS_A_TURN)
        return View(state.dice, state.rolls_left, self.name, state.cards[seat], totals, rivals)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(card.total for card in state.cards)


def _checked_roll(state: State, dice: Dice) -> Roll:
    """Make a roll of all five dice, from those five or from just the ones that were thrown."""
    if len(state.dice) == DICE and state.rolls_left:
        raise IllegalMove(
            "Before another roll, say which dice were kept, as in 'keep 666' (or just 'keep' for "
            "none), or score a box."
        )
    if len(state.dice) == DICE:
        raise IllegalMove("There are no rolls left this turn. Score a box.")
    if len(dice) < DICE == len(state.dice) + len(dice):
        return Roll((*state.dice, *dice))
    if not includes(all_five(dice), state.dice):
        raise IllegalMove(f"The roll {spaced(dice)} must include the kept {spaced(state.dice)}.")
    return Roll((*state.dice, *without(dice, state.dice)), lying=dice)


def _check_keep(state: State, kept: Dice) -> None:
    if not state.rolls_left:
        raise IllegalMove("There are no rolls left this turn. Score a box.")
    if not includes(state.dice, kept):
        wanted = quoted(spaced(kept))
        raise IllegalMove(f"The dice show {spaced(state.dice)}, so {wanted} cannot be kept.")
    if len(kept) == DICE:
        raise IllegalMove("Keeping all five dice leaves none to roll. Score a box instead.")
