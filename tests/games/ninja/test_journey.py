import pytest

from pentacade.career.backups import load_backup, write_backup
from pentacade.career.ribbons import ribbons_of
from pentacade.career.stats import boards
from pentacade.games.ninja import run as runs
from pentacade.games.ninja.game import GAME, ROAD
from pentacade.games.ninja.journey import HIDDEN, Journey, time_limits
from pentacade.games.ninja.records import summarise, to_record
from pentacade.games.ninja.ribbons import BOSSES
from pentacade.games.ninja.stages import STAGE_NUMBERS, built_in
from pentacade.storage import Store
from tests.games.ninja.feats import keep_feat
from tests.games.ninja.scene.player import winning_run


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path / "here.db") as store:
        yield store


def standing(store, person="Mia", stage=1):
    return Journey.of(store, person).stops[stage]


def test_the_road_passes_every_stage_and_each_has_coins_and_three_scrolls():
    assert sorted(ROAD) == sorted(STAGE_NUMBERS)
    for stage in map(built_in, ROAD):
        assert (len(stage.scrolls), bool(stage.coins)) == (HIDDEN, True)
        assert stage.lair.name.endswith(BOSSES[stage.number])


@pytest.mark.parametrize(
    ("seconds", "metal"), [(126, "gold"), (126.02, "silver"), (140, "silver"), (140.02, "bronze")]
)
def test_the_medal_for_time_goes_by_the_fastest_win(store, seconds, metal):
    assert time_limits(built_in(1)) == {"gold": 126, "silver": 140}
    keep_feat(store, "Mia", 1, 3, seconds)
    keep_feat(store, "Mia", 1, 5, 900)
    keep_feat(store, "Mia", 1, 3, 10, outcome="lost")
    assert standing(store).metal == metal


def test_each_difficulty_has_its_own_medal_and_the_best_names_its_highest(store):
    for level, seconds in (1, 100), (4, 120), (6, 130), (9, 200):
        keep_feat(store, "Mia", 1, level, seconds)
    found = standing(store)
    assert found.metals == {1: "gold", 4: "gold", 6: "silver", 9: "bronze"}
    assert (found.metal, found.metal_at) == ("gold", 4)


def test_each_person_has_a_best_time_at_every_difficulty(store):
    for person, level, seconds in (
        ("Mia", 3, 150),
        ("Mia", 3, 140),
        ("Mia", 3, 160),
        ("Mia", 9, 170),
    ):
        keep_feat(store, person, 1, level, seconds)
    keep_feat(store, "Theo", 1, 3, 100)
    assert (standing(store).times, standing(store, "theo").times) == ({3: 140, 9: 170}, {3: 100})
    assert not standing(store, stage=2).played


def test_scrolls_add_up_over_runs_won_or_lost_and_coins_do_not(store):
    keep_feat(store, "Mia", 1, scrolls=[0], coins=30)
    keep_feat(store, "Mia", 1, 7, scrolls=[0, 2], coins=20, outcome="lost")
    assert (standing(store).scrolls, standing(store).coins, standing(store).medals) == (
        {0, 2},
        30,
        1,
    )
    keep_feat(store, "Mia", 1, scrolls=[1])
    assert (standing(store).has_all_scrolls, standing(store).medals) == (True, 2)


def test_the_medal_for_no_damage_needs_a_win_and_tells_its_difficulty(store):
    keep_feat(store, "Mia", 1, 9, damage=0, outcome="lost")
    keep_feat(store, "Mia", 1, 8, damage=1)
    assert standing(store).unhurt_at == 0
    keep_feat(store, "Mia", 1, 4, damage=0)
    keep_feat(store, "Mia", 1, 2, damage=0)
    assert standing(store).unhurt_at == 4


def test_an_assisted_win_earns_nothing_but_the_lantern(store):
    keep_feat(store, "Mia", 1, 3, 60, coins=9, scrolls=[0, 1, 2], damage=0, assisted=True)
    found = standing(store)
    assert (found.won, found.medals, found.coins, found.times) == (True, 0, 0, {})


def test_the_first_releases_times_are_kept_apart(store):
    keep_feat(store, "Mia", 1, 3, 60, revision=1, damage=0)
    journey = Journey.of(store, "Mia")
    assert (journey.stops[1].played, journey.old_times(built_in(1))) == (False, {3: 60})
    keep_feat(store, "Mia", 4, 3, 60)
    assert Journey.of(store, "Mia").old_times(built_in(4)) == {}


def test_only_times_have_high_score_tables_and_they_follow_the_road(store):
    keep_feat(store, "Mia", 1, 3, revision=1)
    for stage, level in (2, 3), (4, 10), (4, 2), (1, 3):
        keep_feat(store, "Mia", stage, level, coins=5)
    headings = sorted(GAME.table_heading(board.ruleset) for board in boards(store, GAME, 1))
    assert [title for _, title in headings] == [
        "Moonlit Rooftops, difficulty 3",
        "Lantern Pagoda, difficulty 2",
        "Lantern Pagoda, difficulty 10",
        "Misty Bamboo River, difficulty 3",
        "Moonlit Rooftops (1.0.0), difficulty 3",
    ]


def test_merged_people_keep_all_that_either_had(store):
    keep_feat(store, "Mia", 1, 3, 150, scrolls=[0, 1])
    keep_feat(store, "Mimi", 1, 3, 110, scrolls=[2], damage=0)
    store.roster.merge("Mimi", "Mia")
    assert (standing(store).medals, standing(store).metal) == (3, "gold")


def test_a_real_runs_medals_come_back_from_a_backup_and_need_no_replay(
    store, tmp_path, monkeypatch
):
    run = winning_run(1, 1)
    store.save().write(to_record(run, "Mia"), summarise(run))
    write_backup(store, tmp_path / "backup.json")
    with Store(tmp_path / "there.db") as there:
        there.merge(load_backup(tmp_path / "backup.json"))
        monkeypatch.setattr(runs, "STEPS", {})
        found = standing(there)
    assert (found.scrolls, found.coins) == ({0, 1, 2}, run.world.coins)
    assert (found.times, found.unhurt_at) == (
        {1: round(run.world.seconds, 2)},
        not run.world.damage,
    )


def test_the_next_stage_is_the_next_on_the_road_that_is_not_won(store):
    assert Journey.of(store, "Mia").after(1) == 4
    for stage in 4, 6:
        keep_feat(store, "Mia", stage)
    assert [Journey.of(store, "Mia").after(stage) for stage in (1, 6)] == [2, 1]
    for stage in ROAD:
        keep_feat(store, "Mia", stage)
    assert [Journey.of(store, "Mia").after(stage) for stage in (1, 6)] == [4, None]


def test_ribbons_for_all_six_stages_and_for_no_damage(store):
    def earned():
        titles = {quest.ribbon.title for quest in ribbons_of(store, "Mia") if quest.earned}
        return titles & {"Lantern keeper", "Not a scratch"}

    for stage in ROAD[1:]:
        keep_feat(store, "Mia", stage, 1, damage=0)
    keep_feat(store, "Mia", 6, 3, damage=1)
    assert earned() == set()
    keep_feat(store, "Mia", 1, 3, damage=0)
    assert earned() == {"Lantern keeper", "Not a scratch"}
