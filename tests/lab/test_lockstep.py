from contextlib import closing

import pytest

from pentacade import catalog
from pentacade.lab.bot_cache import BotCache
from pentacade.lab.bot_check import check_bot
from pentacade.lab.conditions import Conditions
from pentacade.lab.entrants import enter
from pentacade.lab.lockstep_referee import LockstepReferee
from pentacade.lab.referee import Referee, game_setups
from pentacade.lab.survey import survey_of, surveyed
from tests.lab.shorthand import HOLD_AT_10, figures, pig

OPTIONS = catalog.table_game("pig").settle({"goal": "30", "head-start": "0,7"})
CONDITIONS = Conditions("pig", OPTIONS, seed=5, move_seconds=1.0)
MANY = 10**6


@pytest.fixture
def cache():
    with closing(BotCache()) as cache:
        yield cache


def checked(spec, cache):
    return check_bot(CONDITIONS, enter(CONDITIONS, [spec])[0], cache)


def endings(referee, lineup, cache):
    games = referee(CONDITIONS, lineup, cache).play(game_setups(CONDITIONS, range(81)))
    return [(g.faults, g.moves) if g.faults else (g.state.scores, g.state.turn) for g in games]


@pytest.mark.parametrize(
    ("body", "opponent", "complete"),
    [
        ("return f'Hold {view.turn_total}' if view.turn_total > view.opponent else 'r'", "", True),
        (f"if view.score > 9: return rng.choice(moves)\n{HOLD_AT_10}", "easy", False),
        (
            f"if view.turn_total == 7: return 'hold 8'\n1 / (view.score - 11)\n{HOLD_AT_10}",
            "",
            False,
        ),
        ("return moves[-1] if rng.random() < 0.02 else 'roll'", "bot.py", False),
    ],
)
def test_games_in_lockstep_are_those_of_the_rules(bot, cache, body, opponent, complete):
    lineup = [checked(spec, cache) for spec in (bot(body), opponent or "optimal")]
    with_surveys = [surveyed(CONDITIONS, entrant, MANY, cache) for entrant in lineup]
    assert with_surveys[0].survey.complete == complete
    expected = endings(Referee, lineup, cache)
    assert endings(LockstepReferee, lineup, cache) == expected
    assert endings(LockstepReferee, with_surveys, cache) == expected


def test_a_bot_whose_memory_shows_only_late_has_no_survey(bot, cache):
    body = "n.append(1)\nreturn moves[-1] if len(n) > 900 else 'roll'"
    entrant = checked(bot(body, top="n = []"), cache)
    assert not entrant.remembers
    assert survey_of(CONDITIONS, entrant, cache) is None


def test_a_survey_is_made_only_where_it_saves_time(bot, cache):
    entrant = checked(bot(HOLD_AT_10), cache)
    assert surveyed(CONDITIONS, entrant, 100, cache).survey is None
    assert survey_of(CONDITIONS, entrant, cache, seconds=0) is None
    assert survey_of(CONDITIONS, entrant, cache).complete


def test_a_survey_that_must_be_whole_is_given_up_at_the_first_gap(bot, cache):
    entrant = checked(bot("return rng.choice(moves)"), cache)
    assert not survey_of(CONDITIONS, entrant, cache).complete
    assert survey_of(CONDITIONS, entrant, cache, gaps=False) is None


def test_a_bots_process_is_spared_the_import_of_numpy(bot):
    assert pig(bot("assert 'numpy' not in sys.modules\nreturn moves[-1]"))[0].forfeits == 0


def test_a_large_tournaments_longer_rounds_give_the_same_results(bot, monkeypatch):
    lineup = bot(HOLD_AT_10), "hold-at:15", "optimal"
    usual = figures(pig(*lineup, games=1200))
    monkeypatch.setattr("pentacade.lab.sampling.MANY_PAIRINGS", 3)
    counts = []
    longer = pig(*lineup, games=1200, progress=lambda task, _: counts.append(task[:7]))
    assert counts.count("Playing") == 1 + 3  # The start, and one round of each pairing
    assert figures(longer) == [pytest.approx(row, abs=1e-12) for row in usual]
