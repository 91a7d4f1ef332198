import pytest

from pentacade import catalog
from pentacade.core.errors import BadOption
from pentacade.lab.grading.points import PointsRule, read_marks


def rule(text, game="pig", most=100, steps=False):
    scale = catalog.table_game(game).scale
    return PointsRule.of(read_marks(text, most, scale, steps), most, steps, scale)


def test_points_follow_a_line_between_marks_and_stay_level_beyond_them():
    points = rule("50%=100, 0.2=40; 40 % = 60").points
    assert [points(mean) for mean in (0, 0.2, 0.3, 0.45, 0.5, 1)] == [40, 40, 50, 80, 100, 100]


def test_steps_give_the_best_mark_reached_even_by_a_hair():
    points = rule("30%=50%,45%=100%", most=10, steps=True).points
    assert [points(mean) for mean in (0.29, 0.3, 0.44, 0.45 - 1e-12)] == [0, 5, 5, 10]


def test_fewer_guesses_earn_more():
    assert [rule("4=100,8=0", "mastermind").points(mean) for mean in (3, 5, 9)] == [100, 75, 0]


@pytest.mark.parametrize(
    ("text", "game", "cause"),
    [
        ("45=60,50=100", "pig", "as 45% or 0.45"),
        ("45,5%=60,50%=100", "pig", "no RESULT=POINTS"),
        ("40%=100,50%=60", "pig", "A better result would earn less"),
        ("40%=0,50%=101", "pig", "from 0 to 100 points"),
        ("50%=100", "pig", "from 2 to 20 marks"),
        (",".join(["50%=100"] * 21), "pig", "from 2 to 20 marks"),
        ("50%=0,250=100", "yahtzee", "number of points"),
    ],
)
def test_a_scale_that_cannot_be_meant_is_refused(text, game, cause):
    with pytest.raises(BadOption, match=cause):
        rule(text, game)
