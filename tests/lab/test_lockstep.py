from contextlib import closing
from dataclasses import replace

import pytest

from pentacade import catalog
from pentacade.games.pig.rules import View
from pentacade.lab.bot_cache import BotCache
from pentacade.lab.bot_check import check_bot
from pentacade.lab.conditions import Conditions
from pentacade.lab.entrants import enter
from pentacade.lab.lockstep_referee import LockstepReferee
from pentacade.lab.referee import Referee, game_setups
from pentacade.lab.survey import survey_of, surveyed
from tests.lab.shorthand import HOLD_AT_10, PATIENT, figures, pig

OPTIONS = catalog.table_game("pig").settle({"goal": "30", "head-start": "0,7"})
CONDITIONS = Conditions("pig", OPTIONS, seed=5, move_seconds=PATIENT)
MANY = 10**6


@pytest.fixture
def cache():
    with closing(BotCache()) as cache:
        yield cache


def checked(spec, cache):
    return check_bot(CONDITIONS, enter(CONDITIONS, [spec])[0], cache)


def endings(kind, lineup, cache):
    referee = kind(CONDITIONS, lineup, cache, keep_choices=True)
    return [
        (game.faults or (game.state.scores, game.state.turn), game.moves, game.choices)
        for game in referee.play(game_setups(CONDITIONS, range(81)))
    ]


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
def test_games_in_lockstep_are_those_of_the_rules(
    bot, cache, monkeypatch, body, opponent, complete
):
    monkeypatch.setattr("pentacade.lab.lockstep_referee.SEEDS_AHEAD", 8)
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


def test_a_survey_knows_the_first_position_in_which_a_bot_tossed_a_coin(bot, cache):
    entrant = checked(bot("return rng.choice(moves)"), cache)
    assert survey_of(CONDITIONS, entrant, cache).gap == (View(0, 0, 2, 30), ("roll", "hold"))


def test_a_bot_whose_answers_depend_on_the_order_of_the_questions_has_no_survey(bot, cache):
    body = """
        rising, last[0] = view.opponent >= last[0], view.opponent
        return moves[-1] if rising else 'roll'
    """
    entrant = replace(checked(bot(body, top="last = [0]"), cache), remembers=False)
    assert survey_of(CONDITIONS, entrant, cache) is None


def test_a_bot_that_is_another_at_each_load_has_no_survey(bot, cache):
    top = "LIMIT = 20 if os.path.exists('seen') else 10; open('seen', 'w').close()"
    file = bot("return moves[-1] if view.turn_total >= LIMIT else 'roll'", top=top)
    entrant = replace(enter(CONDITIONS, [file])[0], remembers=False)
    assert survey_of(CONDITIONS, entrant, cache) is None


def test_a_bot_that_keeps_notes_has_no_survey_but_may_have_an_exact_figure(bot, cache):
    file = bot(f"global asked\nasked = True\n{HOLD_AT_10}")
    assert survey_of(CONDITIONS, checked(file, cache), cache) is None
    assert pig(file, exact=True)[0].mean == pig("hold-at:10", exact=True)[0].mean


@pytest.mark.parametrize("line", ["os.abort()", "raise MemoryError"])
def test_a_survey_is_given_up_when_its_bot_stalls(bot, cache, line):
    body = f"if (view.score, view.opponent, view.turn_total) == (29, 29, 0): {line}\n{HOLD_AT_10}"
    entrant = replace(enter(CONDITIONS, [bot(body)])[0], remembers=False)
    assert survey_of(CONDITIONS, entrant, cache) is None


@pytest.mark.usefixtures("no_processes")
def test_stalls_are_counted_afresh_in_each_part_of_a_long_round(bot, cache, monkeypatch):
    monkeypatch.setattr("pentacade.lab.lockstep_referee.STALLS_COUNTED_IN", 4)
    file = bot(f"if view.turn_total == 7 and rng.random() < 0.5: raise MemoryError\n{HOLD_AT_10}")
    lineup = [replace(e, remembers=False) for e in enter(CONDITIONS, [file, "optimal"])]
    referee = LockstepReferee(CONDITIONS, lineup, cache, most_stalls=2)
    games = referee.play(game_setups(CONDITIONS, range(24)))
    stalls = [sum(g.over and bool(g.faults) for g in games[n : n + 4]) for n in range(0, 24, 4)]
    assert stalls == [0, 0, 1, 1, 2, 0]
    assert not any(game.over for game in games[-4:])


def test_a_bots_process_is_spared_the_import_of_numpy(bot):
    assert pig(bot("assert 'numpy' not in sys.modules\nreturn moves[-1]"))[0].forfeits == 0


def test_a_large_tournaments_longer_rounds_give_the_same_results(bot, monkeypatch):
    lineup = bot(HOLD_AT_10), "hold-at:15", "optimal"
    usual = figures(pig(*lineup, games=1200))
    monkeypatch.setattr("pentacade.lab.sampling.MANY_PAIRINGS", 3)
    monkeypatch.setattr("pentacade.lab.survey.SECONDS_A_GAME", PATIENT)
    counts = []
    longer = pig(*lineup, games=1200, progress=lambda task, _: counts.append(task[:7]))
    assert counts.count("Playing") == 1 + 3  # The start, and one round of each pairing
    assert figures(longer) == [pytest.approx(row, abs=1e-12) for row in usual]
