"""Yahtzee in the lab: every strategy plays alone, and the built-in ones play in batches."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pentacade.core import batch_draws
from pentacade.core.batch_draws import Bits
from pentacade.core.options import Options
from pentacade.core.trials import Trials
from pentacade.games.yahtzee.bots import EXPERT, PLANNERS, Planner
from pentacade.games.yahtzee.handfuls import digits
from pentacade.games.yahtzee.moves import Move
from pentacade.games.yahtzee.rules import ROLLS_A_TURN, ROUNDS, State, View, YahtzeeRules
from pentacade.games.yahtzee.scoring import DICE, FACES, Card
from pentacade.games.yahtzee.solver import cards as numbering
from pentacade.games.yahtzee.solver.cards import UPPER_STEPS, Cards
from pentacade.games.yahtzee.solver.lattice import KEEPS, ONE_MORE, Numbers
from pentacade.games.yahtzee.solver.plan import Plan
from pentacade.games.yahtzee.solver.turn import STEP

BATCH = 256  # games side by side
SEAT = 0

EXAMPLE_BOT = '''\
"""A Yahtzee bot: it collects the face that it has most of, then takes the most points.

Measure it:      pentacade lab run yahtzee THIS_FILE.py medium
Play against it: pentacade play yahtzee --player Me --player bot:THIS_FILE.py
"""


def choose(view, moves, rng):
    """Return one of `moves`, such as "keep 666" or "score full-house".

    view.dice         the five dice, sorted: (1, 1, 6, 6, 6)
    view.rolls_left   2, 1 or 0
    view.possible     what each free box would score now: {"sixes": 18, ...}
    view.card         the boxes already used: {"ones": 3, ...}
    view.upper_total  the sum of Ones to Sixes; 63 wins a bonus of 35
    view.total        the score so far
    rng               a random.Random of your own, unrelated to the dice
    """
    possible = view.possible
    best_box = max(possible, key=possible.get)
    face = max(view.dice, key=lambda face: (view.dice.count(face), face))
    count = view.dice.count(face)

    # Ideas: go for a straight when four are in a row; save Chance for a bad turn;
    # prefer an upper box when you have three of its face.
    if view.rolls_left == 0 or count == 5 or possible[best_box] >= 25:
        return f"score {best_box}"
    return "keep " + str(face) * count
'''


class YahtzeeTrials(Trials[State, View, Move]):
    """The lab's hooks for one rule set."""

    example_bot = EXAMPLE_BOT
    helpers = ("possible", "sheet")
    no_exact = "Yahtzee has hundreds of millions of positions, too many to ask a strategy about."
    rules: YahtzeeRules

    def __init__(self, rules: str) -> None:
        self.rules = YahtzeeRules(rules)

    def result(self, state: State, seat: int) -> float:
        return state.cards[seat].total

    @property
    def forfeit(self) -> float:
        return 0

    def spell(self, view: View) -> str:
        entries = [f"{box}={score}" for box, score in view.card.items()]
        if view.sheet.yahtzee_bonus:
            entries.append(f"yahtzee-bonus={view.sheet.yahtzee_bonus}")
        card = f" --card {','.join(entries)}" if entries else ""
        return f"--dice {digits(view.dice)} --rolls-left {view.rolls_left}{card}"

    def batch(self, names: Sequence[str], seeds: Bits) -> NDArray[np.float64] | None:
        planner = EXPERT if names[SEAT] == "champion" else PLANNERS.get(names[SEAT])  # It is alone.
        if planner is None:
            return None
        totals = np.empty((len(seeds), 1))
        for start in range(0, len(seeds), BATCH):
            games = slice(start, start + BATCH)
            totals[games, SEAT] = _play(planner, self.rules.name, seeds[games])
        return totals


def _play(planner: Planner, rules: str, seeds: Bits) -> NDArray[np.float64]:
    """Play one game for each seed, a round at a time."""
    cards = Cards(*(np.repeat(half, len(seeds)) for half in numbering.number(Card())))
    totals = np.zeros(len(seeds))
    for round_number in range(ROUNDS):
        turn = batch_draws.scramble(seeds, (SEAT, round_number))
        cards, gains = play_turn(planner.plan(cards, rules), turn)
        totals += gains
    return totals


def play_turn(plan: Plan, turn: Bits) -> tuple[Cards, Numbers]:
    """Play a turn in every game, and give the new cards and the points gained."""
    rolls, games = roll_out(plan, turn), np.arange(len(turn))
    values = plan.boxes(rolls)
    boxes = values.argmax(axis=0)
    steps = STEP[rolls, boxes]
    # A box's value is its points and its step's value, so the difference is its points.
    points = np.rint(values[boxes, games] - plan.steps[steps, games]).astype(np.intp)
    cards, bonuses = _fill(plan.cards, steps)
    return cards, points + bonuses


def roll_out(plan: Plan, turn: Bits) -> Numbers:
    """Roll and keep until every game has the dice that it will score."""
    rows = _throw(np.zeros(len(turn), np.intp), batch_draws.mix(turn, (0,)))
    rolling = np.ones(len(turn), bool)
    for roll in range(1, ROLLS_A_TURN):
        rows = np.where(rolling, plan.keep(rows - KEEPS, ROLLS_A_TURN - roll), rows)
        rolling = rows < KEEPS
        rows = _throw(rows, batch_draws.mix(turn, (roll,)))
    return rows - KEEPS


def _throw(rows: Numbers, bits: Bits) -> Numbers:
    """Fill each handful up to five from its stream of dice, as `rules.Throws` orders them."""
    tickets = batch_draws.tickets(bits, len(FACES) ** DICE)
    for place in reversed(range(DICE)):
        faces = tickets // len(FACES) ** place % len(FACES)
        short = rows < KEEPS
        rows = np.where(short, ONE_MORE[rows * short, faces], rows)
    return rows


def _fill(cards: Cards, steps: Numbers) -> tuple[Cards, Numbers]:
    """Take one step on each card, and give the upper bonuses that were won."""
    above = steps < UPPER_STEPS
    upper_steps, lower_steps = steps * above, (steps - UPPER_STEPS) * ~above
    upper = np.where(above, numbering.NEXT_UPPER[upper_steps, cards.upper], cards.upper)
    lower = np.where(above, cards.lower, numbering.NEXT_LOWER[lower_steps, cards.lower])
    return Cards(upper, lower), numbering.STEP_BONUS[upper_steps, cards.upper] * above


def open_trials(options: Options) -> YahtzeeTrials:
    """Give the lab its hooks for these options."""
    return YahtzeeTrials(options["rules"])
