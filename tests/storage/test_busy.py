import sqlite3

import pytest

from pentacade.storage import Store, database
from tests.cli.command import answer, run
from tests.storage.family import fill, keep, locked, match_number, sql

pytestmark = pytest.mark.usefixtures("short_waits")


def play(save, match):
    for steps in range(len(match.steps) + 1):
        save.write(match.rewound(steps).record(), match.rewound(steps).summary())


@pytest.mark.parametrize(
    "command", ["history", "history --json", "export 1", "stats", "play pig --resume", "backup b"]
)
def test_a_command_says_that_the_database_is_busy(command, file, store, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    fill(store, [9])
    with locked(file):
        refused = run(command)
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert "busy" in refused.stderr


@pytest.mark.parametrize("kind", ["EXCLUSIVE", "IMMEDIATE", "DEFERRED"])
def test_play_waits_only_once_for_a_lock_and_catches_up_after(kind, file, store, caplog):
    waits, attempt, match = [], store._database.file.run, match_number(0)
    store._database.file.run = lambda work, wait: waits.append(wait) or attempt(work, wait)
    with locked(file, kind):
        play(save := store.save(), match)
        store.games()
        assert (save.id, store.is_saving) == (None, False)
    assert len(waits) > 5
    assert sum(wait > 0 for wait in waits) == 1
    assert [saved.finished for saved in store.games()] == [True]
    assert (save.id, store.is_saving) == (1, True)
    assert store.record(1) == match.record()
    assert len(caplog.records) == caplog.text.count("busy") == 1


def test_a_game_left_and_continued_under_a_lock_keeps_its_moves_and_stays_one(file, store):
    whole = match_number(0)
    saved_id = keep(store, whole.rewound(0))
    with locked(file, "IMMEDIATE"):
        keep(store, whole.rewound(2), saved_id)
        assert store.record(saved_id) == whole.rewound(2).record()
        keep(store, whole, saved_id)
    assert [(saved.id, saved.finished) for saved in store.games()] == [(saved_id, True)]


def test_each_spell_of_trouble_gets_a_notice(file, store, caplog):
    for number in range(2):
        with locked(file):
            play(store.save(), match_number(number))
        store.catch_up()
    assert caplog.text.count("busy") == len(store.games()) == 2


def test_a_game_begun_under_a_lock_is_saved_with_no_further_move(file, monkeypatch):
    monkeypatch.setattr(database, "RETRY_PAUSE", 0)
    with locked(file):
        store = Store()
        play(store.save(), match_number(0))
        store.retry()
        assert store.games() == []
        assert "busy" in store.trouble
    with store:
        store.retry()
        assert sql(file, "SELECT finished FROM games") == [(1,)]
        assert store.trouble is None


def test_a_game_begun_on_a_full_disk_is_saved_at_the_close(file, monkeypatch, caplog):
    connect = sqlite3.connect

    def on_a_full_disk(*arguments, **named):
        db = connect(*arguments, **named)
        db.execute("PRAGMA max_page_count = 1")
        return db

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", on_a_full_disk)
        store = Store()
        play(save := store.save(), match_number(0))
    store.close()
    assert sql(file, "SELECT id, finished FROM games") == [(save.id, 1)]
    assert len(caplog.records) == caplog.text.count("disk is full") == 1


def test_play_gives_the_id_if_the_lock_goes_while_it_waits(file, monkeypatch):
    monkeypatch.setattr(database, "LAST_WAIT", 60)
    with locked(file) as other:
        monkeypatch.setattr(database.time, "sleep", lambda _: other.rollback())
        played = answer("play pig --terminal --goal 10 --player Ada", typed="roll\nhold\n" * 99)
    assert (played["id"], played["finished"]) == (1, True)


def test_a_game_still_locked_out_at_the_close_joins_the_others_later(file):
    whole = match_number(0)
    with Store() as store:
        saved_id = keep(store, whole.rewound(2))
        save = store.save(saved_id)
        with locked(file):
            play(save, whole)
            keep(store, match_number(1))
            store.close()
    games = [(game["id"], game["finished"]) for game in answer("history")["games"]]
    assert games == [(2, True), (saved_id, True)]
    assert list(file.parent.iterdir()) == [file]


def test_settings_that_could_not_be_read_are_not_overwritten(file, store):
    store.remember("keys", "mine")
    with locked(file):
        assert store.recall("keys") is None
        store.remember("keys", "the defaults")
        store.remember("stage", "2")
        assert store.recall("stage") == "2"
    store.close()
    assert dict(sql(file, "SELECT * FROM memory")) == {"keys": "mine", "stage": "2"}
