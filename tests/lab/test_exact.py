import pytest

from pentacade import lab
from tests.lab.shorthand import HOLD_AT_10, pig


def test_a_students_pig_bot_gets_the_published_figure(bot):
    twenty = bot("return 'hold' if view.turn_total >= 20 else 'roll'")
    perfect = pig(twenty, "optimal", options={}, exact=True)["optimal"]
    assert perfect.low == perfect.mean == perfect.high == pytest.approx(0.539920247, abs=1e-8)


def test_a_mastermind_strategy_is_played_against_every_secret():
    results = lab.run("mastermind", "knuth", "most-parts", exact=True, jobs=1)
    assert [s.mean * 360 for s in results.strategies] == pytest.approx([1490, 1457])


def test_equal_strategies_do_not_differ(bot):
    assert not pig(bot(HOLD_AT_10), "hold-at:10", exact=True).comparisons[0].real


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return moves[-1] if rng.random() < 1e-9 else 'roll'", "drew a random number"),
        ("return random.choice(moves)", "drew a random number.*--turn-total 2"),
        ("return random.SystemRandom().choice(moves)", "not deterministic"),
        ("n.append(1)\nreturn moves[-1] if len(n) > 500 else 'roll'", "not deterministic"),
        ("assert view.score != 28 or view.opponent != 3\nreturn moves[-1]", "line 3.*--score 28"),
        ("return 'hold'", "returned 'hold'"),
    ],
)
def test_there_is_no_exact_figure_for_a_fickle_or_faulty_bot(bot, body, message):
    with pytest.raises(lab.NotExact, match=message):
        pig(bot(body, top="n = []"), exact=True)


@pytest.mark.parametrize(
    ("game", "message"),
    [("yahtzee", "positions"), ("highlow", "no exact"), ("mastermind", "not deterministic")],
)
def test_elsewhere_it_says_why_not(game, message):
    with pytest.raises(lab.NotExact, match=message):
        lab.run(game, "random", exact=True, jobs=1)


@pytest.fixture
def mixed_class(bot):
    bot(HOLD_AT_10, "class/ada.py")
    bot("return rng.choice(moves)", "class/ben.py")
    bot("return (", "class/cy.py")
    return "class"


def test_in_an_exact_run_each_bot_of_a_class_gets_a_true_row(mixed_class, caplog):
    results = pig(mixed_class, "hold-at:10", against="optimal", exact=True)
    ada, ben, cy, *_ = results.strategies
    assert "ada.py and hold-at:10 are exactly as good" in str(results)
    truth = pig("hold-at:10", exact=True)[0].mean
    assert (ada.exact, ada.games, ada.low, ada.high) == (True, 0, ada.mean, pytest.approx(truth))
    assert ben == pig(mixed_class, against="optimal")["ben.py"]
    assert (ben.exact, ben.games) == (False, 60)
    assert (cy.mean, cy.games, cy.forfeits, cy.problems[0].games) == (0, 60, 60, 60)
    assert "ben.py is not deterministic" in caplog.text


def test_a_mean_that_includes_a_sampled_meeting_is_not_called_exact(mixed_class):
    results = pig(mixed_class, exact=True)
    assert not results.exact
    assert not results["ada.py"].exact
    assert results["ada.py"].mean == pig(mixed_class)["ada.py"].mean
    certain = [(m.name, m.opponent) for m in results.meetings if m.low == m.high]
    assert certain == [("ada.py", "cy.py"), ("cy.py", "ada.py")]


def test_a_bot_that_cannot_load_forfeits_every_game_of_an_exact_run(bot):
    broken, perfect = pig(bot("return ("), exact=True).strategies
    assert (broken.mean, broken.games, broken.forfeits) == (0, 60, 60)
    assert (perfect.mean, perfect.games, perfect.forfeits) == (1, 0, 0)
