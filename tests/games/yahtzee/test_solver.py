import os
import subprocess
import sys

import numpy as np
import pytest

from pentacade.core.progress import unwatched
from pentacade.games.yahtzee.game import GAME
from pentacade.games.yahtzee.scoring import BOXES, ROLLS, Box, Card
from pentacade.games.yahtzee.solver import sweep
from pentacade.games.yahtzee.solver.cards import Cards, by_boxes_used, number
from pentacade.games.yahtzee.solver.turn import box_values, step_values
from tests.conformance import play_out
from tests.games.yahtzee.playing import played

BEST = {"classic": 253.970241, "official": 254.587729}


@pytest.mark.parametrize("rules", BEST)
def test_solve_gives_the_highest_mean_score(rules):
    answer = GAME.solve({"rules": rules}, 0, False, unwatched)
    assert answer.fields["value"] == pytest.approx(BEST[rules], abs=1e-6)


def test_numpy_alone_solves_the_game_and_reports_its_progress():
    reports = []
    values = sweep.solve(True, sweep.card_values, lambda task, done: reports.append(done))
    assert values[number(Card())].item() == pytest.approx(BEST["official"], abs=1e-6)
    assert reports == sorted(reports)
    assert reports[-1] == 1


@pytest.mark.parametrize("rules", BEST)
def test_numba_and_numpy_agree(rules):
    pytest.importorskip("numba")
    from pentacade.games.yahtzee.solver import compiled

    values, jokers = sweep.solved(rules), rules == "official"
    for used in range(len(BOXES)):
        cards = Cards(*(half[::11] for half in by_boxes_used(used)))
        fast = compiled.card_values(values, cards, jokers)
        np.testing.assert_allclose(fast, sweep.card_values(values, cards, jokers), atol=1e-5)


def test_chance_alone_is_worth_five_dice_of_four_and_two_thirds():
    card = Card(tuple(None if box is Box.CHANCE else 0 for box in BOXES))
    assert sweep.solved("classic")[number(card)].item() == pytest.approx(5 * 14 / 3)


@pytest.mark.parametrize("rules", BEST)
def test_the_solver_scores_every_roll_as_the_rules_do(rules):
    values, jokers = sweep.solved(rules), rules == "official"
    start = ["roll 11111", "score yahtzee", "roll 12233", "score twos"]
    match = play_out(played(*start, rules=rules, seed=5))
    for card in {step.before.card for step in match.steps}:
        cards = Cards(*(np.repeat(half, len(ROLLS)) for half in number(card)))
        found = box_values(step_values(values, cards), cards, np.arange(len(ROLLS)), jokers)
        for roll, dice in enumerate(ROLLS):
            if roll % 9 and len(set(dice)) > 1:
                continue
            expected = np.full(len(BOXES), -np.inf)
            for box, score in card.possibles(dice, jokers).items():
                after = card.fill(box, score, card.bonus_for(dice))
                expected[box] = after.total - card.total + values[number(after)].item()
            np.testing.assert_allclose(found[:, roll], expected)


@pytest.mark.parametrize(
    ("fast", "code"),
    [
        ("0", "assert sweep.fastest_valuer() is sweep.card_values"),
        ("1", "sweep.solved('classic')"),
    ],
)
def test_numba_is_not_imported_when_turned_off_or_when_the_table_is_cached(fast, code):
    GAME.coaching.caches({"rules": "classic"})[0].load()
    lines = ["import sys", "from pentacade.games.yahtzee.solver import sweep", code]
    script = "\n".join([*lines, "assert 'numba' not in sys.modules"])
    subprocess.run(
        [sys.executable, "-c", script], env={**os.environ, "PENTACADE_FAST": fast}, check=True
    )
