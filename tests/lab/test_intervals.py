from functools import partial

import numpy as np
import pytest

from pentacade import lab
from pentacade.lab.intervals import Moments, student_t
from tests.lab.shorthand import pig


@pytest.mark.parametrize(("freedom", "t"), [(1, 12.706), (4, 2.776), (9, 2.262), (1000, 1.962)])
def test_intervals_widen_for_few_games_as_the_t_table_says(freedom, t):
    assert student_t(freedom) == pytest.approx(t, abs=0.01)


def test_totals_in_parts_give_the_textbook_interval():
    scores = np.random.default_rng(0).normal(200, 50, (10, 1))
    moments = Moments.of(scores[:3]) + Moments.of(scores[3:])
    estimate = moments.estimate(np.ones(1), scores.mean())
    assert estimate.high - estimate.mean == pytest.approx(
        2.262 * scores.std(ddof=1) / 10**0.5, 1e-3
    )


@pytest.mark.parametrize("others", [["optimal"], ["optimal", "hold-at:6"]])
def test_intervals_hold_the_true_figure_about_19_times_in_20(others):
    race = partial(pig, "hold-at:4", *others, options={"goal": 10})
    truth = race(exact=True)[0].mean
    runs = [race(games=200, seed=seed)[0] for seed in range(150)]
    assert 0.91 <= np.mean([run.low <= truth <= run.high for run in runs]) <= 0.99


def test_winning_every_one_of_a_few_games_is_no_certainty(bot):
    results = pig("optimal", bot("1 / 0"), games=6)
    assert results[0].low < 0.5 < results[0].mean == results[0].high == 1
    assert not results.comparisons[0].real


def test_the_same_luck_makes_a_difference_surer_than_either_mean():
    results = lab.run("highlow", "optimal", "midpoint", games=500, seed=1, jobs=1)
    assert (
        results.comparisons[0].high - results.comparisons[0].low < results[0].high - results[0].low
    )
