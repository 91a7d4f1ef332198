from contextlib import ExitStack
from itertools import count

import pytest

from pentacade import catalog
from pentacade.browser.saves import NOT_SAVING, BrowserSaves
from pentacade.core.match import Match
from pentacade.core.own_stages import OwnStage
from pentacade.core.players import Player
from pentacade.storage.merging import Merge
from tests.browser.fake_page import Storage


@pytest.fixture
def storage():
    return Storage()


@pytest.fixture
def new_tab(storage, tmp_path):
    numbers = count()

    def open_tab():
        saves = BrowserSaves(storage, tmp_path / f"{next(numbers)}/games.db", storage.copies)
        stores.enter_context(saves.store)
        storage.finish(saves)
        return saves

    with ExitStack() as stores:
        yield open_tab


def play(saves, storage, name):
    match = Match.new(catalog.find("pig"), {}, [Player(name), Player("Bo")], seed=1)
    saves.store.save().write(match.record(), match.summary())
    saves.flush()
    storage.finish(saves)


def players(saves):
    return sorted(saves.store.record(saved.id).players[0].name for saved in saves.store.games())


def test_a_visit_that_changes_nothing_stores_nothing(new_tab, storage):
    (tab := new_tab()).flush()
    storage.finish(tab)
    assert not storage.copies


def test_one_tab_keeps_one_copy_with_all_its_games(new_tab, storage):
    tab = new_tab()
    play(tab, storage, "Ada")
    play(tab, storage, "Cy")
    assert len(storage.copies) == 1
    assert players(new_tab()) == ["Ada", "Cy"]


def test_two_tabs_that_both_play_lose_nothing_and_repeat_nothing(new_tab, storage):
    play(first := new_tab(), storage, "Ada")
    second = new_tab()
    play(first, storage, "Cy")
    play(second, storage, "Di")
    assert players(new_tab()) == ["Ada", "Cy", "Di"]
    assert len(storage.copies) == 1
    play(first, storage, "Ed")
    assert players(new_tab()) == ["Ada", "Cy", "Di", "Ed"]


def test_a_tab_that_only_waited_does_not_bring_back_what_another_deleted(new_tab, storage):
    waiting = new_tab()
    waiting.store.add_profile("Typo")
    waiting.flush()
    storage.finish(waiting)
    other = new_tab()
    other.store.roster.delete("Typo")
    play(other, storage, "Ada")
    assert waiting.catch_up(storage.copies)
    assert players(waiting) == ["Ada"]
    assert "Typo" not in waiting.store.profiles()


def test_full_storage_gives_one_notice_and_the_games_are_stored_once_there_is_room(
    new_tab, storage, caplog
):
    play(tab := new_tab(), storage, "Ada")
    storage.full = True
    play(tab, storage, "Cy")
    play(tab, storage, "Di")
    assert caplog.messages == [NOT_SAVING]
    assert players(new_tab()) == ["Ada"]
    storage.full = False
    play(tab, storage, "Ed")
    assert len(storage.copies) == 1
    assert players(new_tab()) == ["Ada", "Cy", "Di", "Ed"]


def test_games_that_could_not_be_stored_survive_news_from_another_tab(new_tab, storage):
    play(tab := new_tab(), storage, "Ada")
    storage.full = True
    play(tab, storage, "Cy")
    storage.full = False
    play(new_tab(), storage, "Di")
    tab.catch_up(storage.copies)
    assert players(tab) == ["Ada", "Cy", "Di"]


def test_a_copy_from_a_newer_release_is_never_replaced(new_tab, storage, caplog):
    play(new_tab(), storage, "Ada")
    ((key, content),) = storage.copies.items()
    storage.copies = newer = {key: content[:60] + (999).to_bytes(4) + content[64:]}
    play(new_tab(), storage, "Cy")
    assert storage.copies == newer
    assert "newer Pentacade" in caplog.text


@pytest.fixture
def two_tabs(new_tab, storage):
    """Both have Ada's stage."""
    (first := new_tab()).store.stages.keep(OwnStage.new("Ada", "moat").edited("one", "moat", ""))
    play(first, storage, "Ada")
    return first, new_tab()


def stages(saves):
    return [stage.text for stage in saves.store.stages.of("Ada")]


@pytest.mark.parametrize("order", [1, -1], ids=["deleted first", "deleted last"])
def test_a_stage_that_one_tab_deleted_stays_deleted(two_tabs, new_tab, storage, order):
    shelf = two_tabs[0].store.stages
    shelf.drop(*shelf.of("Ada"))
    for tab, name in zip(two_tabs[::order], ("Cy", "Di"), strict=True):
        play(tab, storage, name)
    assert (stages(merged := new_tab()), players(merged)) == ([], ["Ada", "Cy", "Di"])


def test_a_deletion_spares_an_edit_that_it_never_saw(two_tabs, new_tab, storage):
    deleting, editing = (tab.store.stages for tab in two_tabs)
    deleting.drop(stage := deleting.of("Ada")[0])
    editing.keep(stage.edited("two", "wider moat", ""))
    for tab in two_tabs:
        play(tab, storage, "Cy")
    assert stages(new_tab()) == ["wider moat"]


def test_a_restored_stage_outlasts_a_tab_that_saw_only_its_deletion(two_tabs, new_tab, storage):
    store = two_tabs[0].store
    backup = store.archive()
    store.stages.drop(*backup.stages)
    play(two_tabs[0], storage, "Cy")
    stale = new_tab()
    store.merge(Merge(backup))
    play(two_tabs[0], storage, "Di")
    play(stale, storage, "Ed")
    assert stages(new_tab()) == ["moat"]
