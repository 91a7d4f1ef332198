import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from pentacade import catalog
from pentacade.career.backups import make_backup, open_backup
from pentacade.core.errors import BadFile
from pentacade.core.players import Player
from pentacade.core.record import Line
from pentacade.storage import Store, backup_file
from tests.cli.command import answer, run
from tests.storage.family import at, contents, fill, keep, match_number, ninja_run, sql

NOTHING = {"added": 0, "updated": 0, "skipped": 0, "damaged": 0, "stages": 0}
pytestmark = pytest.mark.usefixtures("replay_each_record_once")


@pytest.fixture
def other(tmp_path):
    """Another computer."""
    with Store(tmp_path / "other" / "pentacade.db") as store:
        yield store


def carry(source, target):
    merged = target.merge(open_backup(make_backup(source).content, "b"))
    return merged.added, merged.updated, merged.skipped


def test_a_family_moves_to_a_new_computer_whole(healthy, file, tmp_path, monkeypatch):
    backup, old_home = tmp_path / "family.pentacade", tmp_path / "old"
    shutil.copytree(healthy.parent, old_home)
    with monkeypatch.context() as old:
        old.setenv("PENTACADE_HOME", str(old_home))
        counts = {"games": 50, "profiles": 4, "stages": 0}
        assert answer("backup", backup) == {"file": str(backup), **counts}
        before = answer("history"), answer("stats")
    assert answer("restore", backup) == NOTHING | {"added": 50}
    assert (answer("history"), answer("stats")) == before
    assert answer("restore", backup) == NOTHING | {"skipped": 50}
    assert contents(file) == contents(healthy)


def test_two_homes_merge_as_if_all_had_been_played_in_one(store, other, tmp_path):
    here = set(Random(1).sample(range(60), 25))
    fill(store, sorted(here))
    fill(other, sorted(set(range(60)) - here))
    assert carry(other, store) == (35, 0, 0)
    assert carry(store, other) == (25, 0, 35)
    assert carry(other, store) == (0, 0, 60)
    with Store(tmp_path / "one.db") as one:
        fill(one, range(60))

        def in_order(home):
            grades = home.people.grades("Ada", "pig", 5)
            tables = [home.high_scores("pig", *board, limit=60) for board in home.boards("pig")]
            return [g.loss for g in grades], [best.played for table in tables for best in table]

        assert in_order(store) == in_order(other) == in_order(one)
    assert contents(store.path) == contents(other.path) == contents(one.path)


@pytest.mark.parametrize("number", [0, 1, 4, 5], ids=lambda n: match_number(n).game.id)
def test_a_game_that_has_moved_on_in_one_home_stays_one_game(number, store, other):
    whole = match_number(number)
    saved_id = keep(other, whole.rewound(0))
    assert carry(other, store) == (1, 0, 0)
    for steps in [*range(1, len(whole.steps))[:8], len(whole.steps)]:
        keep(other, whole.rewound(steps), saved_id)
        assert carry(store, other) == (0, 0, 1)
        assert carry(other, store)[0] == 0
        assert store.record(1) == other.record(1)
    assert contents(store.path) == contents(other.path)


def test_a_ninja_run_that_has_moved_on_within_one_input_stays_one_game(store, other):
    record, _ = ninja_run(events=0)
    save = other.save()
    for events, merged in [(["5 right"], (1, 0, 0)), (["12 right", "3 left"], (0, 1, 0))]:
        record = replace(record, events=tuple(map(Line, events)))
        save.write(record, catalog.find("ninja").replay(record))
        assert carry(other, store) == merged


def test_a_game_that_went_two_ways_is_kept_both_ways(store, other):
    start = match_number(2).rewound(2)
    keep(other, start)
    carry(other, store)
    for home, move in ((store, "hold"), (other, "roll")):
        match = start.rewound(2)
        match.play(move)
        if move == "roll":
            match.draw()
        keep(home, match, 1)
    assert carry(other, store) == (1, 0, 0)
    assert carry(other, store) == (0, 0, 1)


def test_restoring_does_not_wash_away_the_mark_of_help(store, other):
    whole = match_number(0)
    early = whole.rewound(2)
    store.save().write(replace(early.record(), assisted=True), early.summary())
    keep(other, whole)
    assert carry(other, store) == (1, 0, 0)
    assert store.record(1).assisted


def test_games_played_alike_are_each_kept(store, other):
    for home, hours in ((other, 1), (other, 1), (store, 2)):
        with at(hours):
            keep(home, match_number(0))
    assert carry(other, store) == (2, 0, 0)
    assert carry(other, store) == (0, 0, 2)


def test_a_puzzle_solved_in_either_home_is_solved(store, other):
    fill(other, [0, 36])
    carry(other, store)
    store.people.answer_puzzle(1, right=True)
    other.people.answer_puzzle(2, right=True)
    carry(other, store)
    assert store.people.count_puzzles("Ada", solved=True) == 2


@pytest.mark.parametrize("column", ["record", "played", "game"])
def test_a_backup_repairs_a_damaged_game(column, store, other):
    fill(store, range(3))
    carry(store, other)
    sql(store.path, f"UPDATE games SET {column} = 'x' WHERE id = 2")
    assert carry(other, store) == (0, 1, 2)
    assert contents(store.path) == contents(other.path)


def test_a_restored_game_never_runs_a_bot_file(other, tmp_path):
    bot, ran = tmp_path / "bot.py", tmp_path / "ran"
    bot.write_text(f"open({str(ran)!r}, 'w')\ndef choose(view, moves, rng): return moves[0]\n")
    match = match_number(2).rewound(0)
    record = replace(match.record(), players=(Player("Rex", str(bot)), Player("Ada")))
    other.save().write(record, match.summary())
    assert "takes the place of a bot file" in run("restore", other.path).stdout
    assert answer("restore", other.path)["skipped"] == 1
    resumed = answer("play pig --terminal --resume", typed="quit\n")
    assert resumed["players"] == ["Rex", "Ada"]
    assert not ran.exists()


def test_restore_takes_what_is_readable_in_a_database_and_leaves_it_alone(healthy, tmp_path):
    damaged = tmp_path / "damaged.db"
    damaged.write_bytes(
        bytes(4096) + healthy.read_bytes()[4096:].replace(b"Seed: 20\n", b"Seed: 2O\n")
    )
    before = damaged.read_bytes()
    assert run("restore", damaged).stdout == "Added 49 games.\n1 game could not be read: game 21.\n"
    assert damaged.read_bytes() == before


def repacked(content, change):
    return gzip.compress(change(gzip.decompress(content)))


def foreign_database(_):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript("CREATE TABLE games (name TEXT); INSERT INTO games VALUES ('Go')")
        return db.serialize()


def with_line(line):
    return lambda content: repacked(content, lambda lines: lines + line + b"\n")


REFUSED = {
    "no bytes": (lambda b: b"", "is empty"),
    "half": (lambda b: b[: len(b) // 2], "is cut off"),
    "all but a byte": (lambda b: b[:-1], "is cut off"),
    "a changed byte": (lambda b: b[:200] + bytes([b[200] ^ 1]) + b[201:], "is damaged|is cut off"),
    "unpacked": (gzip.decompress, "has been unpacked"),
    "half a letter": (lambda b: repacked(b, lambda t: t.replace(b"Seed", rb"\ud800")), "damaged"),
    "a record": (lambda b: b"Game: pig\n\nroll 4\n", "not a Pentacade backup"),
    "another archive": (lambda b: gzip.compress(b"{}\n"), "not a Pentacade backup"),
    "another database": (foreign_database, "not a Pentacade backup"),
    "a later format": (lambda b: repacked(b, lambda t: t.replace(b": 2}", b": 3}", 1)), "newer"),
    "a wrong type": (
        lambda b: repacked(b, lambda t: t.replace(b'"step": 1', b'"step": []')),
        "dam",
    ),
    "an unknown entry": (with_line(b'{"kind": "cup"}'), "is damaged"),
    "deep nesting": (with_line(b"[" * 100_000), "is damaged"),
    "a long line": (with_line(b" " * 5_000_001), "too large"),
    "a name with an escape": (
        with_line(b'{"kind": "profile", "name": "\\u001b[2J"}'),
        "is damaged",
    ),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_file_that_is_no_whole_backup_is_refused_and_changes_nothing(case, other, home, tmp_path):
    fill(other, range(4))
    spoil, cause = REFUSED[case]
    (path := tmp_path / "b").write_bytes(spoil(make_backup(other).content))
    refused = run("restore", path)
    assert refused.exit_code == 2
    assert any(words in refused.stderr for words in cause.split("|")), refused.stderr
    assert not home.exists()


@pytest.mark.parametrize(("limit", "value"), [("SIZE_LIMIT", 2000), ("MOST_ENTRIES", 5)])
def test_a_backup_that_unpacks_past_a_limit_is_refused(limit, value, other, monkeypatch):
    fill(other, range(6))
    content = make_backup(other).content
    assert len(content) < 2000
    monkeypatch.setattr(backup_file, limit, value)
    with pytest.raises(BadFile, match="too large"):
        open_backup(content, "b")
    with pytest.raises(BadFile, match="too many games"):
        make_backup(other)


def test_scores_come_from_the_records_and_a_bad_record_costs_only_its_game(other, tmp_path):
    fill(other, range(3))
    lines = [json.loads(line) for line in gzip.decompress(make_backup(other).content).splitlines()]
    lines[-1]["record"] += "roll 6\n"
    (path := tmp_path / "b").write_bytes(gzip.compress("\n".join(map(json.dumps, lines)).encode()))
    assert answer("restore", path) == NOTHING | {"added": 2, "skipped": 1, "damaged": 1}


def test_a_newer_database_is_neither_backed_up_nor_restored_nor_changed(store, other, tmp_path):
    fill(store, [0])
    sql(store.path, "PRAGMA user_version = 99")
    before = store.path.read_bytes()
    assert "No backup was made" in run("backup", tmp_path / "b").stderr
    assert "Nothing was restored" in run("restore", other.path).stderr
    assert "newer Pentacade" in run("restore", store.path).stderr
    assert store.path.read_bytes() == before


def test_a_backup_replaces_an_earlier_backup_and_nothing_else(store, tmp_path):
    fill(store, [0])
    (essay := tmp_path / "essay.gz").write_bytes(gzip.compress(b"My holiday"))
    before = essay.read_bytes(), store.path.read_bytes()
    refusals = {
        essay: "is not a Pentacade backup",
        store.path: "keeps the games themselves",
        f"{store.path}-journal": "keeps the games themselves",
        tmp_path: "is a folder",
        tmp_path / "nowhere" / "b": "cannot be written",
    }
    for path, cause in refusals.items():
        refused = run("backup", path)
        assert refused.exit_code == 2
        assert cause in refused.stderr
    assert (essay.read_bytes(), store.path.read_bytes()) == before
    assert answer("backup", tmp_path / "b")["games"] == 1
    fill(store, [1])
    assert answer("backup", tmp_path / "b")["games"] == 2
