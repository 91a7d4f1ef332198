"""People's own stages: kept edit by edit, carried by backups, and following their owner."""

import gzip
import json

import pytest

from pentacade.career.backups import make_backup, open_backup, restored
from pentacade.career.people import about_deleting, about_merging
from pentacade.core.errors import BadFile
from pentacade.core.own_stages import OwnStage, new_sitting
from pentacade.storage import Store
from tests.storage.family import locked, sql


@pytest.fixture
def store():
    with Store() as store:
        yield store


@pytest.fixture
def other(tmp_path):
    with Store(tmp_path / "other/pentacade.db") as store:
        yield store


def begun(store, text="first", owner="Zoë", **more):
    store.stages.keep(stage := OwnStage.new(owner, text, **more))
    return stage


def edit(store, stage, *texts):
    sitting = new_sitting()
    for text in texts:
        store.stages.keep(stage := stage.edited(sitting, text, stage.ghost))
    return stage


def texts(store, owner="Zoë"):
    return sorted(stage.text for stage in store.stages.of(owner))


def restore(content, store):
    return restored(store.merge(open_backup(content, "b")))


def carry(source, store):
    return restore(make_backup(source).content, store)


def test_an_edit_takes_the_place_of_the_version_before(store):
    last = edit(store, edit(store, begun(store), "second", "third"), "fourth")
    with Store() as restarted:
        assert restarted.stages.of("ZOË") == [last]
        assert (restarted.stages.of("Ben"), restarted.profiles()) == ([], ["Zoë"])


def test_the_stage_changed_last_is_listed_first(store):
    older, _ = begun(store, "older"), begun(store, "newer")
    edit(store, older, "older, edited")
    assert [stage.text for stage in store.stages.of("Zoë")] == ["older, edited", "newer"]


def test_two_editors_of_one_stage_each_keep_their_own_and_can_drop_it(store):
    stage = begun(store)
    ours, theirs = edit(store, stage, "ours"), edit(store, stage, "theirs")
    ours = edit(store, ours, "ours again")
    assert texts(store) == ["ours again", "theirs"]
    store.stages.drop(theirs)
    assert store.stages.of("Zoë") == [ours]


def test_a_backup_carries_them_whole_and_a_second_restore_adds_nothing(store, other):
    edit(store, begun(store, ghost="a run"), "'); DROP TABLE stages; -- 🥷")
    begun(store, "sent", maker="Theo")
    assert make_backup(store).holds == "0 games, 2 stages and 1 profile"
    assert carry(store, other) == ["Added 2 stages."]
    assert carry(store, other) == ["Added 0 games.", "Skipped 2 stages that you already have."]
    assert other.stages.of("Zoë") == store.stages.of("Zoë")


def test_a_restore_brings_newer_edits_and_never_older_ones(store, other):
    stage = begun(store)
    old = make_backup(store).content
    restore(old, other)
    edit(other, stage, "newer")
    assert "Brought 1 stage up to date." in carry(other, store)
    restore(old, store)
    assert texts(store) == ["newer"]


def test_a_stage_edited_in_both_homes_is_kept_both_ways_once(store, other):
    stage = begun(store)
    carry(store, other)
    edit(store, stage, "here")
    edit(other, stage, "there")
    for _ in range(2):
        carry(store, other)
        carry(other, store)
    assert texts(store) == texts(other) == ["here", "there"]


def test_they_follow_a_new_name_even_out_of_an_old_backup(store):
    _, dropped = begun(store, "kept"), begun(store, "dropped")
    old = make_backup(store).content
    store.stages.drop(dropped)
    store.roster.rename("Zoë", "Zed")
    restore(old, store)
    assert (texts(store, "Zed"), store.profiles()) == (["dropped", "kept"], ["Zed"])


def test_an_editor_that_was_open_during_a_renaming_saves_under_the_new_name(store):
    stage = begun(store)
    store.roster.rename("Zoë", "Zed")
    edit(store, stage, "later")
    assert (texts(store, "Zed"), store.profiles()) == (["later"], ["Zed"])


def test_they_go_with_a_merged_person_and_with_a_deleted_one(store, file):
    begun(store, "her secret stage")
    begun(store, "his", owner="Ben")
    assert "Ben gets 1 stage of Zoë's" in about_merging(store, "Zoë", "Ben")
    store.roster.merge("Zoë", "Ben")
    assert texts(store, "Ben") == ["her secret stage", "his"]
    assert "2 stages" in about_deleting(store, "Ben")
    store.roster.delete("Ben")
    assert b"her secret stage" not in file.read_bytes()


@pytest.mark.usefixtures("short_waits")
def test_edits_made_under_a_lock_are_listed_and_outlast_closing(file):
    store = Store()
    stage = begun(store)
    with locked(file, "IMMEDIATE"):
        edit(store, stage, "second", "third")
        assert (texts(store), store.stages.is_safe) == (["third"], False)
        store.close()
    with Store() as restarted:
        assert (texts(restarted), restarted.stages.is_safe) == (["third"], True)


def test_they_are_salvaged_from_a_file_with_no_header(file):
    long = "#." * 100_000
    with Store() as store:
        kept = [edit(store, begun(store), long[::-1], long), begun(store, maker="Theo")]
    file.write_bytes(bytes(4096) + file.read_bytes()[4096:])
    with Store() as store:
        assert store.stages.of("Zoë") == kept[::-1]


@pytest.mark.parametrize("column", ["key", "edits", "changed", "maker", "ghost"])
def test_a_bad_value_beside_its_text_does_not_cost_a_stage(store, file, column):
    begun(store)
    sql(file, f"UPDATE stages SET {column} = ?", b"\1")
    assert texts(store) == ["first"]


@pytest.mark.parametrize(
    "change", [{"edits": []}, {"edits": {"a": "1"}}, {"owner": ""}, {"text": 7}, {"maker": "a\nb"}]
)
def test_a_backup_with_a_changed_stage_is_refused(store, change):
    begun(store)
    *lines, last = gzip.decompress(make_backup(store).content).splitlines()
    changed = b"\n".join([*lines, json.dumps(json.loads(last) | change).encode()])
    with pytest.raises(BadFile, match="damaged"):
        open_backup(gzip.compress(changed), "b")
