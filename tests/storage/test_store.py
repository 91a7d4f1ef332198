import sqlite3
from contextlib import closing

import pytest

from pentacade import catalog
from pentacade.core.errors import BadOption
from pentacade.core.players import Player
from pentacade.core.record import Line, Record
from pentacade.core.summary import Mark, Summary
from pentacade.storage import Store, connection, schema


def keep(save, *events, score=0, player="Ada", rules="classic", lower=False, **summary):
    record = Record("pig", players=(Player.read(player),), seed=1, events=tuple(map(Line, events)))
    marks = (Mark(0, score, lower_is_better=lower),)
    summary.setdefault("finished", True)
    save.write(record, Summary(rules, scores=(score,), marks=marks, **summary))
    return save.id


def events(store, saved_id):
    return [event.text for event in store.record(saved_id).events]


def test_a_new_game_leaves_the_unfinished_one_to_be_continued(store):
    old = keep(store.save(), "roll 4", finished=False)
    new = keep(store.save(), "roll 5", finished=False)
    assert [saved.id for saved in store.games("pig", finished=False)] == [new, old]
    keep(store.save(old), "roll 4", "hold", finished=False)
    assert [saved.id for saved in store.games("pig", finished=False)] == [old, new]
    assert events(store, old) == ["roll 4", "hold"]


def test_high_scores_persist_by_rule_set_without_helped_or_computer_games(store):
    for score in (200, 310, 250):
        keep(store.save(), score=score)
    keep(store.save(), score=400, rules="official")
    keep(store.save(), score=900, helped={0})
    keep(store.save(), score=901, player="Rex (bot:hard)")
    keep(store.save(), score=902, finished=False)
    with Store() as later:
        assert [best.value for best in later.high_scores("pig", "classic")] == [310, 250, 200]


def test_the_first_to_make_the_lowest_mark_leads_where_lower_is_better(store):
    for player, score in (("Ada", 5), ("Ben", 3), ("Cy", 3)):
        keep(store.save(), player=player, score=score, lower=True)
    assert [best.player for best in store.high_scores("pig", "classic")] == ["Ben", "Cy", "Ada"]


def test_a_streak_counts_each_unassisted_win_once(store):
    for winners in ((0,), (0,), (), (0,)):
        save = store.save()
        keep(save, winners=winners)
        keep(save, winners=winners)
    keep(store.save(), winners=(0,), helped={0})
    (totals,) = store.people.totals("ada")
    assert (totals.played, totals.contests, totals.won) == (5, 4, 3)
    assert (totals.streak, totals.best_streak) == (1, 2)


def test_face_counts_follow_a_game_without_counting_a_roll_twice(store):
    save = store.save()
    keep(save, faces=((1, 0, 0, 0, 0, 0),), finished=False)
    keep(save, faces=((1, 0, 0, 0, 0, 2),), finished=False)
    keep(store.save(), faces=((1, 1, 0, 0, 0, 0),))
    assert store.people.faces("Ada") == (2, 1, 0, 0, 0, 2)


@pytest.mark.parametrize("saved_id", [7, -1, 10**30])
def test_an_unknown_id_is_refused(store, saved_id):
    with pytest.raises(BadOption, match="no stored game"):
        store.record(saved_id)


def test_a_name_that_is_not_text_has_no_games(store):
    keep(store.save(), "roll 4")
    assert store.games(player="A\udcffa") == []


def test_two_copies_that_continue_one_game_both_keep_their_moves(store):
    saved_id = keep(store.save(), "roll 4", finished=False)
    with Store() as other:
        ours, theirs = store.save(saved_id), other.save(saved_id)
        keep(ours, "roll 4", "hold", finished=False)
        keep(theirs, "roll 4", "roll 6", finished=False)
        keep(theirs, "roll 4", "roll 6", "hold", finished=False)
    assert events(store, ours.id) == ["roll 4", "hold"]
    assert events(store, theirs.id) == ["roll 4", "roll 6", "hold"]
    assert len(store.games()) == 2


@pytest.mark.parametrize(
    "damage",
    [lambda b: b"not a database" * 99, lambda b: b[:5000], lambda b: b[:4096].ljust(len(b), b"x")],
    ids=["overwritten", "cut short", "pages lost"],
)
def test_a_damaged_database_is_kept_aside_and_play_goes_on(file, damage, caplog):
    with Store() as store:
        keep(store.save(), "roll 4")
    damaged = damage(file.read_bytes())
    file.write_bytes(damaged)
    with Store() as store:
        assert store.games() == []
        assert events(store, keep(store.save(), "roll 5")) == ["roll 5"]
    (aside,) = file.parent.glob("*damaged*")
    assert aside.read_bytes() == damaged
    assert len(caplog.records) == 1
    assert aside.name in caplog.text


def test_a_database_from_a_newer_release_is_left_untouched(file, caplog):
    Store().close()
    with closing(sqlite3.connect(file)) as newer:
        newer.execute("PRAGMA user_version = 99")
    before = file.read_bytes()
    with Store() as store:
        keep(store.save(), "roll 4")
    assert "newer Pentacade" in caplog.text
    assert file.read_bytes() == before
    assert list(file.parent.iterdir()) == [file]


def test_a_later_release_migrates_the_games_it_finds(monkeypatch):
    with Store() as store:
        saved_id = keep(store.save(), "roll 4")
    later = (*schema.MIGRATIONS, "CREATE TABLE badges (name TEXT)")
    monkeypatch.setattr(connection, "MIGRATIONS", later)
    with Store() as store:
        assert events(store, saved_id) == ["roll 4"]
        assert store._database.read("SELECT count(*) FROM badges")[0][0] == 0


def test_a_folder_that_cannot_be_written_gives_one_notice(home, caplog):
    home.write_text("a file where the folder should be")
    with Store() as store:
        save = store.save()
        keep(save, "roll 4")
        keep(save, "roll 4", "hold")
        assert not store.is_saving
    assert caplog.text.count("not being saved") == 1


def test_a_full_disk_gives_one_notice_and_saving_catches_up_when_there_is_room(store, caplog):
    save, long_game = store.save(), ["roll 1"] * 5000
    keep(save, "roll 4")
    store._database.read("PRAGMA max_page_count = 1")
    keep(save, *long_game)
    keep(save, *long_game, "roll 4")
    assert caplog.text.count("not being saved") == 1
    assert "full" in caplog.text
    with Store() as other:
        assert events(other, save.id) == ["roll 4"]
        store._database.read("PRAGMA max_page_count = 100000")
        store.catch_up()
        assert len(events(other, save.id)) == 5001


def test_the_lobby_and_statistics_do_the_same_work_for_any_number_of_games(store):
    def work():
        steps = []
        store._database.file._connection.set_progress_handler(lambda: steps.append(1), 1)
        for game in catalog.GAMES:
            store.games(game.id, finished=False, limit=1)
            store.boards(game.id)
        store.games(player="Ada", limit=8)
        store.games(player="Newcomer", limit=8)
        store.games("pig", seed=2)
        store.high_scores("pig", "classic", limit=5)
        store.people.totals("Ada")
        store.people.faces("Ada")
        store._database.file._connection.set_progress_handler(None, 1)
        return len(steps)

    store._database.read("PRAGMA synchronous = OFF")
    for score in range(10):
        keep(store.save(), score=score)
    few = work()
    for score in range(400):
        keep(store.save(), score=score)
    assert work() < 1.2 * few
