import os
import re
import sqlite3
from contextlib import closing, suppress
from itertools import takewhile
from operator import eq
from pathlib import Path
from random import Random

import pytest

from pentacade.storage import Store, connection, mending, salvage
from pentacade.storage import file as database_file
from pentacade.storage.file import Unavailable
from tests.cli.command import answer, run
from tests.storage.family import HEALTHY, contents, fill, keep, match_number, sql

PAGE = 4096
TRIALS = int(os.environ.get("DAMAGE_TRIALS", "9"))
pytestmark = pytest.mark.usefixtures("replay_each_record_once")


def put(file, content):
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(content)


def overwritten(content, start, new):
    return content[:start] + new + content[start + len(new) :]


def zeroed(content, page):
    return overwritten(content, (page - 1) * PAGE, bytes(PAGE))


def root(path, name):
    return sql(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)[0][0]


def records(path):
    return dict(sql(path, "SELECT id, record FROM games"))


HARMLESS = {
    "header": lambda path, content: overwritten(content, 0, bytes(100)),
    "page size": lambda path, content: overwritten(content, 16, b"\x20"),
    "version of 0": lambda path, content: overwritten(content, 60, bytes(4)),
    "wild version": lambda path, content: overwritten(content, 60, b"\x7f"),
    "schema page": lambda path, content: zeroed(content, 1),
    "column name": lambda path, content: content.replace(b"played TEXT", b"plaxed TEXT"),
    "schema text": lambda path, content: content.replace(b"TABLE games", b"TAB\xffE games"),
    "interior page": lambda path, content: zeroed(content, root(path, "games")),
    "index": lambda path, content: zeroed(content, root(path, "games_by_touch")),
    "seats": lambda path, content: zeroed(content, root(path, "seats")),
    "totals": lambda path, content: zeroed(content, root(path, "totals")),
    "marks": lambda path, content: zeroed(content, root(path, "marks")),
    "name in a seat": lambda path, content: content.replace(b"Ben\x14", b"B\xffn\x14", 1),
    "name in a record": lambda path, content: content.replace(b": Ada\n", b": A\xffa\n", 1),
    "accented name": lambda path, content: content.replace(b": Zo\xc3\xab", b": Zo\xff\xab", 1),
}


@pytest.mark.parametrize("part", HARMLESS)
def test_damage_that_spares_the_records_costs_nothing(part, healthy, file, caplog):
    damaged = HARMLESS[part](healthy, healthy.read_bytes())
    put(file, damaged)
    with Store() as store:
        assert len(store.games()) == len(store.archive().games) == 50
        assert store.recall("profile") == "Ben"
    assert contents(file) == contents(healthy)
    assert records(file) == records(healthy)
    (kept,) = file.parent.glob("*damaged*")
    assert kept.read_bytes() == damaged
    assert caplog.messages == [
        f"The saved games were damaged: 50 games carried over. The old file is kept as {kept}."
    ]


def test_no_byte_of_the_header_costs_a_game_or_stops_saving(file):
    with Store() as store:
        fill(store, [1])
    content = file.read_bytes()
    newer = {62, 63}  # These can make it look newer.
    alike = () if os.environ.get("CI") else (*range(1, 15), *range(73, 91))  # its title, padding
    for place in sorted(set(range(100)).difference(newer, alike)):
        put(file, overwritten(content, place, bytes([content[place] ^ 0x55])))
        with Store() as store:
            assert (keep(store, match_number(0)), len(store.games())) == (2, 2), place


def test_a_lost_page_costs_its_games_and_the_statistics_follow(healthy, file, tmp_path, caplog):
    content = healthy.read_bytes()
    put(file, zeroed(content, content.index(records(healthy)[21].encode()) // PAGE + 1))
    Store().close()
    lost = sorted(records(healthy).keys() - records(file).keys())
    assert 21 in lost
    assert len(lost) < 20
    told = f"{50 - len(lost)} games carried over. {len(lost)} games could not be read: games "
    assert f"{told}{lost[0]}, {lost[1]}" in caplog.text
    with Store(tmp_path / "rest.db") as rest:
        fill(rest, (number for saved_id, number in enumerate(HEALTHY, 1) if saved_id not in lost))
        rest.add_profile("Gran")
    assert contents(file) == contents(rest.path)


def places_of_each_game(path):
    """Find the bytes that hold each game by plain searching, with no use of the file's format."""
    content, places = path.read_bytes(), {}
    query = "SELECT id, game || ruleset || seed || revision, record FROM games"
    for saved_id, start, record in sql(path, query):
        first, rest = content.index(start.encode()), record.encode()
        begins = content.index(b"Game: ", first)
        length = len([*takewhile(bool, map(eq, content[begins : begins + PAGE], rest))])
        # The margins hold the row's sizes, and the links to the pages that it goes on in.
        places[saved_id] = [range(first - 20, begins + length + 4 * (length < len(rest)))]
        while rest := rest[length:]:
            length = min(len(rest), PAGE - 4)
            found = [match.start() for match in re.finditer(re.escape(rest[: length - 4]), content)]
            assert found
            places[saved_id] += [range(at - 16, at + length + 16) for at in found]
    return places


def read_by_sqlite(path, expected):
    """List the games that SQLite itself can still fetch whole."""
    with closing(sqlite3.connect(f"file:{path}?immutable=1", uri=True)) as db:
        for saved_id, record in expected.items():
            with suppress(sqlite3.Error, UnicodeError):
                if db.execute("SELECT record FROM games WHERE id = ?", [saved_id]).fetchone() == (
                    record,
                ):
                    yield saved_id


def random_damage(content, trial):
    """Return a damaged copy, and the places that were hit."""
    rng = Random(trial)
    if trial % 3 == 0:
        end = rng.randrange(1, len(content))
        return content[:end], [range(end, len(content))]
    size, most = (1, 300) if trial % 3 == 1 else (PAGE, 12)
    starts = [size * rng.randrange(len(content) // size) for _ in range(rng.randint(1, most))]
    for start in starts:
        content = overwritten(content, start, rng.randbytes(1) if size == 1 else bytes(size))
    return content, [range(start, start + size) for start in starts]


@pytest.fixture(scope="module")
def sound_file(healthy, tmp_path_factory):
    """What random damage is done to: 200 games in CI or when a number of trials is asked for."""
    if not os.environ.keys() & {"CI", "DAMAGE_TRIALS"}:
        return healthy
    with Store(tmp_path_factory.mktemp("large") / "pentacade.db") as store:
        fill(store, range(200))
    return store.path


@pytest.mark.parametrize("trial", range(TRIALS))
def test_random_damage_leaves_nothing_readable_behind(trial, sound_file, file):
    expected = records(sound_file)
    damaged, hits = random_damage(sound_file.read_bytes(), trial)
    put(file, damaged)
    spared = {
        saved_id
        for saved_id, places in places_of_each_game(sound_file).items()
        if not any(h.start < p.stop and p.start < h.stop for h in hits for p in places)
    }
    readable = spared | set(read_by_sqlite(file, expected))
    for command in ("history", "stats", f"backup {file.parent.as_posix()}/all.pentacade"):
        assert run(command).exit_code == 0
    with Store() as store:
        found = {game.record: game.id for game in store.archive().games}
        assert keep(store, match_number(0)) is not None
    assert [saved_id for saved_id in readable if expected[saved_id] not in found] == []
    assert all(found[expected[saved_id]] == saved_id for saved_id in spared)
    assert len(found) <= len(expected)
    assert sql(file, "PRAGMA integrity_check") == [("ok",)]
    if b"".join(path.read_bytes() for path in file.parent.glob("*damaged*")) != damaged:
        assert len(found) == len(expected), "games went, but the damaged file was not kept"


def test_earlier_states_that_linger_in_the_file_do_not_become_games(file):
    match = match_number(0)
    with Store() as store:
        saved_id = keep(store, match.rewound(2))
        old_pages = file.read_bytes()[PAGE:]
        keep(store, match, saved_id)
    before = records(file)
    put(file, zeroed(file.read_bytes(), 1) + old_pages)
    Store().close()
    assert records(file) == before


@pytest.mark.parametrize("as_on_windows", [False, True])
def test_damage_found_during_play_loses_no_move(healthy, file, monkeypatch, caplog, as_on_windows):
    replace = Path.replace

    def replace_unless_open(draft, target):
        if as_on_windows and target.name == file.name:
            raise PermissionError("Access denied")
        replace(draft, target)

    monkeypatch.setattr(Path, "replace", replace_unless_open)
    monkeypatch.setattr(database_file, "EXAMINED_SIZE", 0)
    put(file, zeroed(healthy.read_bytes(), root(healthy, "faces")))
    match = match_number(9)
    with Store() as store, Store() as other:
        assert not caplog.records
        assert keep(store, match, saved_id=10) == 10
        assert keep(other, match_number(0)) == 51
        assert len(store.games()) == 51
    assert len(caplog.records) == len(list(file.parent.glob("*damaged*"))) == 1


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE totals SET played = 'x'",
        "UPDATE totals SET game = 'chess' WHERE game = 'pig'",
        "UPDATE days SET day = 'Tuesday' WHERE day = '2026-03-02'",
        "UPDATE faces SET count = x'00'",
        "DROP TABLE boards",
    ],
)
def test_a_bad_running_sum_is_worked_out_again(statement, healthy, file):
    put(file, healthy.read_bytes())
    before = answer("stats")
    sql(file, statement)
    assert answer("stats") == before


def test_a_mistaken_query_does_not_make_a_healthy_database_damaged(healthy, file, caplog):
    put(file, healthy.read_bytes())
    with Store(strict=True) as store, pytest.raises(Unavailable, match="no such column"):
        store._database.read("SELECT nonsense FROM games")
    with Store() as store:
        store._database.change("UPDATE nowhere SET nothing_at_all = 1")
        assert keep(store, match_number(0)) == 51
    assert "no such table" in caplog.text
    assert "damaged" not in caplog.text
    assert list(file.parent.iterdir()) == [file]


def test_a_damaged_file_that_is_read_only_is_shown_but_untouched(
    healthy, file, monkeypatch, caplog
):
    put(file, damaged := zeroed(healthy.read_bytes(), 1))
    monkeypatch.setattr(mending.os, "access", lambda path, mode: False)  # Root may write anything.
    with Store() as store:
        assert len(store.games()) == len(store.archive().games) == 50
        assert not store.is_saving
    assert "left untouched" in caplog.text
    assert [path.read_bytes() for path in file.parent.iterdir()] == [damaged]


def test_salvage_knows_the_present_layout():
    with closing(connection.connect(":memory:")) as db:
        for table, shape in salvage.SHAPES.items():
            query = "SELECT name FROM pragma_table_info(?)"
            assert list(shape.columns) == [row["name"] for row in db.execute(query, [table])]
