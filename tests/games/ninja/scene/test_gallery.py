"""My stages: building, keeping, sending and receiving, in the real arcade."""

from dataclasses import replace

import pytest

from pentacade.games.ninja.scene.notes import Notes
from pentacade.games.ninja.scene.rivals import Rival, proving
from pentacade.games.ninja.stagefile.reader import read_plan
from pentacade.games.ninja.workshop.ghosts import Ghost
from pentacade.games.ninja.workshop.links import read_link
from pentacade.kit import access
from pentacade.kit.platform.events import Pasted
from pentacade.rooms.links import LAST_SERVER
from pentacade.storage import Store
from tests.games.ninja.scene.builder import drag, host_of
from tests.games.ninja.scene.sender import (
    MOON_RUN,
    SITE,
    fight,
    keep,
    link,
    my_stages,
    play_out,
    proved,
    win,
)
from tests.pages.driver import ArcadeDriver
from tests.storage.conftest import short_waits  # noqa: F401
from tests.storage.family import locked

PIT = MOON_RUN.replace("\n" + "#" * 42, "\n#####......" + "#" * 31)


@pytest.fixture
def mia():
    with ArcadeDriver((640, 360)) as driver:
        driver.arcade.switch_profile("Mia")
        yield driver


def stored(owner="Mia"):
    with Store() as store:
        return store.stages.of(owner)


def cards(driver):
    return [w.spoken_name for w in driver.scene.widgets if type(w).__name__ == "Card" and w.visible]


def open_first(driver):
    my_stages(driver)
    driver.press("Enter")
    proved(driver)


def paste(driver, text):
    my_stages(driver)
    driver.send(Pasted(text))
    proved(driver)


def copied(driver):
    driver.click("Share")
    proved(driver)
    driver.click("Copy link")
    return driver.platform.clipboard


def test_every_edit_is_stored_at_once_even_one_that_leaves_no_start(mia):
    my_stages(mia)
    mia.click("New stage")
    mia.click("Flat Ground")
    editor = mia.scene
    drag(mia, editor, (8, 13))
    assert read_plan(stored()[0].text).rows[13][8] == "#"
    mia.click("Erase")
    drag(mia, editor, editor.bench.find("start"))
    assert [own.text for own in stored()] == [editor.bench.draft.text]
    mia.click("Back")
    assert cards(mia) == ["Flat Ground. Not ready to play"]
    mia.press("Enter")
    assert ("start" in mia.scene.describe(), mia.widget("Play").enabled) == (True, False)


@pytest.mark.usefixtures("short_waits")
def test_the_editor_says_not_saved_until_an_edit_is_really_stored(mia):
    keep(mia)
    open_first(mia)
    mia.click("Edit")
    with locked(mia.arcade.store.path, "IMMEDIATE"):
        drag(mia, mia.scene, (8, 15))
        assert "Not saved" in mia.texts()
    mia.arcade.store.catch_up()
    mia.advance()
    assert ("Saved" in mia.texts(), stored()[0].text) == (True, mia.scene.bench.draft.text)


def test_versions_that_have_parted_are_numbered(mia):
    keep(mia)
    (first,) = stored()
    for sitting in ("here", "there"):
        mia.arcade.store.stages.keep(first.edited(sitting, MOON_RUN, ""))
    my_stages(mia)
    assert [card.split(". ")[1] for card in cards(mia)] == ["Version 2", "Version 1"]
    assert {"Version 1", "Version 2"} <= set(mia.texts())


def test_each_person_sees_their_own(mia):
    keep(mia)
    my_stages(mia)
    mia.click("Mia")
    mia.arcade.switch_profile("Theo")
    mia.press("Esc")
    assert (mia.page, cards(mia)) == ("MyStages", [])


def test_a_copy_has_a_name_of_its_own_and_deleting_asks_first(mia):
    keep(mia)
    open_first(mia)
    mia.click("Copy")
    mia.click("Copy")
    assert [read_plan(own.text).name for own in stored()] == [
        "Moon Run 3",
        "Moon Run 2",
        "Moon Run",
    ]
    mia.click("Delete")
    mia.press("Enter")
    assert (mia.page, len(stored())) == ("Kept", 3)
    mia.click("Delete")
    mia.click("Delete")
    assert [card.split(".")[0] for card in cards(mia)] == ["Moon Run 2", "Moon Run"]


def test_a_win_in_a_test_run_goes_into_the_link_and_stays_off_the_records(mia):
    keep(mia)
    open_first(mia)
    mia.scene.slider.value = 1
    assert read_link(copied(mia)).ghost is None
    mia.click("Win it first")
    play_out(mia, win())
    proved(mia)
    mia.click("Copy link")
    parcel = read_link(mia.platform.clipboard)
    assert (parcel.text, parcel.maker, parcel.ghost) == (MOON_RUN, "Mia", Ghost.of(win()))
    assert not mia.arcade.store.games()


@pytest.mark.parametrize(("text", "fits"), [(MOON_RUN.replace("Moon", "Sun"), True), (PIT, False)])
def test_a_win_outlasts_the_edits_that_do_not_spoil_it(mia, text, fits):
    keep(mia, text, ghost=str(Ghost.of(win())))
    open_first(mia)
    assert read_link(copied(mia)).ghost == (Ghost.of(win()) if fits else None)


@pytest.mark.parametrize(
    ("published", "server", "start"),
    [
        ("", "", "pentacade:#stage=1-"),
        ("", "http://127.0.0.1:8000/", "pentacade:#"),
        ("", "http://192.168.1.20:8000/", "http://192.168.1.20:8000/#"),
        (SITE + "index.html", "http://192.168.1.20:8000/", SITE + "#"),
    ],
)
def test_a_windows_link_starts_with_the_best_address_known(
    mia, monkeypatch, published, server, start
):
    monkeypatch.setenv("PENTACADE_SITE", published)
    mia.arcade.store.remember(LAST_SERVER, server)
    keep(mia)
    open_first(mia)
    assert copied(mia).startswith(start)
    assert ("workshop" in mia.scene.describe()) == start.startswith("pentacade:")


def test_someone_with_no_name_signs_a_link_once(mia):
    mia.arcade.switch_profile("Player 1")
    keep(mia)
    open_first(mia)
    assert read_link(copied(mia)).maker == ""
    access.set_text(mia.app, mia.widget("Made by").serial, "Mia")
    mia.click("Copy link")
    mia.press("Esc")
    assert read_link(copied(mia)).maker == "Mia"


def test_its_file_is_its_text_under_a_name_that_is_no_path(mia):
    keep(mia, text := MOON_RUN.replace("Moon Run", "../<b>Zoë</b>: CON"))
    open_first(mia)
    mia.click("Share")
    mia.click("Save its file")
    assert mia.platform.files.kept == {"stage-b-zoë-b-con.toml": text.encode()}


def test_a_friends_link_is_raced_kept_and_passed_on_as_theirs(mia):
    replace(Notes.recall(host_of(mia)), ghost=False).keep(host_of(mia))
    paste(mia, link())
    assert "Theo won it in" in mia.scene.describe()
    mia.click("Race")
    view, run = mia.scene.view, mia.scene.run
    assert (view.ghost_label, run.difficulty, run.seed) == ("Theo", 1, 0)
    assert view.ghost is not None
    play_out(mia, win())
    assert "You tied with Theo!" in mia.texts()
    mia.click("Workshop")
    assert cards(mia)[0].startswith("Moon Run. From Theo. Best 0:")
    mia.press("Enter")
    proved(mia)
    assert read_link(copied(mia)) == read_link(link())
    paste(mia, link())
    mia.click("Keep it")
    assert len(stored()) == 1


def test_a_recorded_win_of_ones_own_stage_is_its_ghost_even_after_an_edit(mia):
    keep(mia)
    open_first(mia)
    mia.click("Play")
    play_out(mia, won := fight(mia.scene.run))
    open_first(mia)
    mia.click("Edit")
    drag(mia, mia.scene, (1, 10))
    assert stored()[0].text != MOON_RUN
    assert read_link(copied(mia)).ghost == Ghost.of(won)


def test_a_run_that_does_not_win_is_neither_shown_nor_kept(mia):
    paste(mia, link(PIT))
    assert "does not win" in mia.scene.describe()
    mia.click("Play")
    assert (mia.scene.view.ghost, stored()[0].ghost) == (None, "")


def test_a_friends_stage_is_edited_as_a_copy_with_no_ghost(mia):
    keep(mia, maker="Theo", ghost=str(Ghost.of(win())))
    open_first(mia)
    mia.click("Edit a copy")
    assert (mia.page, [(o.maker, bool(o.ghost)) for o in stored()]) == (
        "Editor",
        [("", False), ("Theo", True)],
    )


def test_a_cut_link_says_so_and_a_whole_one_can_be_pasted_there(mia):
    mia.arcade.open_stage(link()[:-9])
    assert "cut off" in mia.scene.describe()
    access.set_text(mia.app, mia.widget("Paste the link here").serial, link())
    assert mia.page == "FromLink"


def test_a_link_to_a_faulty_stage_names_the_fault(mia):
    paste(mia, link(MOON_RUN.replace("format = 2", "format = 99")))
    assert ("cannot be used" in mia.scene.describe(), stored()) == (True, [])


def test_an_unfinished_stages_file_can_be_kept_and_edited(mia, tmp_path):
    (path := tmp_path / "half.toml").write_text(MOON_RUN.replace("S", "."), encoding="utf-16")
    my_stages(mia)
    mia.drop(path)
    mia.click("Keep it")
    mia.click("Edit")
    assert (mia.page, stored()[0].text) == ("Editor", MOON_RUN.replace("S", "."))


def test_a_stored_text_that_is_no_stage_can_still_be_saved_or_deleted(mia):
    keep(mia, "grid = [[[")
    open_first(mia)
    usable = {widget.label for widget in mia.scene.widgets if widget.usable}
    assert usable - {"Back", "Sound"} == {"Share", "Delete"}
    mia.click("Share")
    mia.click("Save its file")
    assert [*mia.platform.files.kept.values()] == [b"grid = [[["]


def test_a_rooms_ghost_is_raced_only_if_it_wins():
    true = Rival("Theo", win().stage, ghost := Ghost.of(win()))
    false = replace(true, ghost=replace(ghost, inputs=ghost.inputs[:-1]))
    texts = str(true), str(false), str(true)[:-9], "[]", ""
    assert [rival for text in texts for rival in proving(text, true.stage) if rival] == [true]
