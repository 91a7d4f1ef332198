import pytest

from pentacade import catalog
from pentacade.career import habits
from pentacade.career.backups import load_backup, write_backup
from pentacade.career.habits import Pattern, Trend
from pentacade.career.reviews import note_review
from pentacade.core.lessons import ANY_MISTAKE, lessons_of
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.progress import unwatched
from pentacade.core.review import review
from pentacade.storage import Store
from tests.conformance import play_out

PIG = catalog.table_game("pig")


def keep(store, strategy, seed, helped=(), game=PIG):
    match = play_out(Match.new(game, {}, [Player("Ada")], seed), strategy)
    match.helped = set(helped)
    save = store.save()
    save.write(match.record(), match.summary())
    return save.id, match


def patterns(store, name="Ada"):
    return habits.patterns(
        [
            (one, habits.study(store.record(one.saved_id), one.saved_id, one.seat, unwatched))
            for one in habits.sources(store, name)
        ]
    )


@pytest.mark.parametrize(
    ("game", "position", "move", "habit"),
    [
        ("pig", {"score": "10", "opponent": "50", "turn-total": "8"}, "hold", "early when behind"),
        ("pig", {"score": "50", "opponent": "10", "turn-total": "4"}, "hold", "Holding too early"),
        ("pig", {"score": "10", "opponent": "90", "turn-total": "30"}, "hold", "last chance"),
        ("pig", {"score": "30", "opponent": "0", "turn-total": "40"}, "roll", "when ahead"),
        ("yahtzee", {"dice": "23455", "rolls-left": "2"}, "keep 55", "Missing a straight"),
        ("yahtzee", {"dice": "23456", "rolls-left": "2"}, "keep 6", "good hand away"),
        ("yahtzee", {"dice": "12566", "rolls-left": "2"}, "score sixes", "rolls to spare"),
        ("yahtzee", {"dice": "11123", "rolls-left": "0"}, "score chance", "Chance too soon"),
        ("yahtzee", {"dice": "12666", "rolls-left": "2"}, "keep 2666", "too many dice"),
        ("mastermind", {"rows": "royg:2,2 oryg:0,4"}, "guess oryg", "the last answer"),
        ("highlow", {"card": "2C"}, "lower", "against the odds"),
        ("highlow", {"card": "7C", "seen": "8C 9C 10C JC QC KC"}, "higher", "the card alone"),
    ],
)
def test_each_game_names_its_own_habits(game, position, move, habit):
    game = catalog.table_game(game)
    options = game.settle({})
    defaults = {option.name: option.default or "" for option in game.position}
    view = game.coaching.view_of(options, defaults | position)
    advice = game.coaching.coach(options).advise(view)
    (played,) = (rated.move for rated in advice.options if str(rated.move) == move)
    assert advice.cost(played) >= game.scale.slip
    assert lessons_of(game).habit(view, played, advice.best).name.endswith(habit)


@pytest.mark.parametrize(
    ("costs", "trend"),
    [
        ((5, 0, 0), Trend.UNKNOWN),
        ((5, 1, 0, 0), Trend.GONE),
        ((5, 4, 1, 2), Trend.FADING),
        ((4, 4, 3, 4), Trend.STEADY),
        ((0, 1, 3, 4), Trend.GROWING),
    ],
)
def test_a_trend_compares_the_later_games_with_the_earlier(costs, trend):
    assert Pattern(PIG, ANY_MISTAKE, (), len(costs), costs).trend is trend


def test_a_timid_player_has_that_habit_and_sees_it_fade_but_not_through_help(store):
    for seed in range(3):
        keep(store, "hold-at:6", seed)
    for seed in range(3, 6):
        keep(store, "optimal", seed, helped=[0])
    worst = patterns(store)[0]
    assert (worst.habit.name, worst.trend) == ("Holding too early", Trend.UNKNOWN)
    for seed in range(3):
        keep(store, "hold-at:16", seed)
    before = patterns(store)
    assert (before[0].habit, before[0].trend) == (worst.habit, Trend.FADING)
    store.roster.rename("Ada", "Addie")
    assert patterns(store, "addie") == before


def test_habits_follow_a_merge_of_people_and_a_backup(store, tmp_path):
    keep(store, "hold-at:6", 1)
    before = [(pattern.habit, pattern.loss) for pattern in patterns(store)]
    store.add_profile("Eve")
    store.roster.merge("Ada", "Eve")
    write_backup(store, tmp_path / "all.pentacade")
    with Store(tmp_path / "other.db") as other:
        other.merge(load_backup(tmp_path / "all.pentacade"))
        assert [(pattern.habit, pattern.loss) for pattern in patterns(other, "Eve")] == before != []


def test_an_old_game_counts_while_one_of_its_puzzles_waits(store, monkeypatch):
    monkeypatch.setattr(habits, "RECENT_GAMES", 1)
    saved_id, match = keep(store, "hold-at:6", 1)
    keep(store, "optimal", 2)
    assert patterns(store) == []
    note_review(store, saved_id, match, review(match))
    assert {lapse.saved_id for lapse in patterns(store)[0].lapses} == {saved_id}


def test_a_position_that_was_answered_rightly_comes_last_in_its_habit(store):
    _, match = keep(store, "hold-at:6", 1)
    pattern = patterns(store)[0]
    first, *rest = habits.to_practise(store, "Ada", pattern, 99)
    habits.note_answer(store, "Ada", first, match.rewound(first.step).record(), right=True)
    assert habits.to_practise(store, "Ada", pattern, 99) == [*rest, first]
    assert store.people.count_puzzles("Ada", solved=True) == 1
