"""From the first release's database to the present one."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from pentacade.storage import Store, connection, schema
from tests.released import RELEASES
from tests.storage.family import sql


@pytest.fixture
def old(file):
    file.parent.mkdir()
    shutil.copy(RELEASES[0] / "pentacade.db", file)
    return file


def version(file):
    return sql(file, "PRAGMA user_version")[0][0]


def test_its_people_get_the_looks_that_newcomers_would(old, tmp_path):
    for number in range(30):
        sql(old, "INSERT INTO profiles VALUES (?)", f"Pupil {number}")
    with Store() as store, Store(tmp_path / "new.db") as new:
        for name in store.profiles():
            new.add_profile(name)
        assert store.roster.everyone() == new.roster.everyone()
        assert store.person("ZOË").name == "Zoë"
    assert version(old) == len(schema.MIGRATIONS)


def test_an_assisted_game_stays_so_for_everyone_in_it(old):
    sql(old, "UPDATE games SET assisted = 1 WHERE id IN (1, 9)")
    with Store() as store:
        helped = {saved.id: saved.helped for saved in store.games()}
    assert (helped[1], helped[9], helped[2]) == ({0}, {0, 1}, set())


def test_two_spellings_that_it_kept_apart_stay_apart_until_they_are_merged(old):
    sql(old, "INSERT INTO profiles VALUES ('ZOË')")
    sql(old, "UPDATE seats SET name = 'ZOË' WHERE game_id = 1 AND seat = 0")
    with Store() as store:
        assert [saved.id for saved in store.games(player="ZOË")] == [1]
        others = len(store.games(player="Zoë"))
        store.roster.merge("ZOË", "Zoë")
        assert ("ZOË" in store.profiles(), len(store.games(player="Zoë"))) == (False, others + 1)


def test_a_migration_that_fails_midway_changes_nothing(old, monkeypatch):
    before = old.read_bytes()
    monkeypatch.setattr(connection, "MIGRATIONS", (schema.FIRST, schema.SECOND + "; NONSENSE"))
    with pytest.raises(sqlite3.OperationalError):
        connection.connect(old)
    assert old.read_bytes() == before


def test_a_damaged_one_is_kept_as_it_was_found(old):
    with closing(sqlite3.connect(old)) as db:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'marks_by_rank'"
        start = (db.execute(query).fetchone()[0] - 1) * schema.PAGE_SIZE
    damaged = bytearray(old.read_bytes())
    damaged[start : start + 8] = bytes(8)
    old.write_bytes(damaged)
    with Store() as store:
        assert (len(store.games()), store.profiles()[0]) == (9, "Zoë")
    assert [kept.read_bytes() for kept in old.parent.glob("*damaged*")] == [damaged]


def test_one_that_cannot_be_written_is_still_shown_and_backed_up(old, monkeypatch, caplog):
    real = sqlite3.connect

    def read_only(path, **options):
        if str(path) == str(old):
            return real(f"{old.as_uri()}?mode=ro", uri=True, **options)
        return real(path, **options)

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", read_only)
        with Store() as store:
            assert (len(store.games()), len(store.archive().games)) == (9, 9)
    assert ("not being saved" in caplog.text, version(old)) == (True, 1)
