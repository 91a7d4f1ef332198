import json
import os
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from pentacade.games.pig import solver

POSITIONS = json.loads(Path(__file__).with_name("positions.json").read_text("utf-8"))
CHANCES = {10: 0.709424323, 25: 0.588109237, 50: 0.546150844, 100: 0.530592725, 200: 0.521529324}
LONGEST = 200 if os.environ.get("CI") else 100

solve = cache(solver.solve)


@pytest.mark.parametrize("goal", [goal for goal in CHANCES if goal <= LONGEST])
def test_the_first_player_has_the_known_chance(goal):
    assert solve(goal)[0, 0] == pytest.approx(CHANCES[goal], abs=1e-9)


def test_a_longer_game_holds_every_shorter_one():
    half = LONGEST // 2
    assert solve(LONGEST)[half:, half:] == pytest.approx(solve(half), abs=1e-12)


def test_both_moves_have_their_known_values_in_sixty_positions():
    scores, opponents = (np.array([row[key] for row in POSITIONS]) for key in ("score", "opponent"))
    at = {choice.turn_total: choice for choice in solver.choices(solve(100), scores, opponents)}
    for index, row in enumerate(POSITIONS):
        choice = at[row["turn_total"]]
        assert choice.roll[index] == pytest.approx(row["win_if_roll"], abs=1e-12)
        assert choice.hold[index] == pytest.approx(row["win_if_hold"], abs=1e-12)


def test_plain_value_iteration_reaches_the_same_table():
    goal = 12
    wins = {key: 0.0 for key in product(range(goal), repeat=3) if key[0] + key[2] < goal}
    for _ in range(60):
        for score, opponent, total in reversed(wins):
            good = sum(wins.get((score, opponent, total + face), 1) for face in range(2, 7))
            roll = (1 - wins[opponent, score, 0] + good) / 6
            hold = 1 - wins[opponent, score + total, 0] if total else 0
            wins[score, opponent, total] = max(roll, hold)
    for score, opponent in product(range(goal), repeat=2):
        assert solve(goal)[score, opponent] == pytest.approx(wins[score, opponent, 0], abs=1e-10)


def test_progress_rises_to_the_end():
    reports = []
    solver.solve(10, lambda task, done: reports.append(done))
    assert reports == sorted(reports)
    assert reports[-1] == 1
