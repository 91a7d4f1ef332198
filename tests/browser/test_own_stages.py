"""People's own stages in a browser's storage."""

import pytest

from pentacade.career.backups import make_backup, open_backup
from pentacade.core.own_stages import OwnStage, new_sitting
from pentacade.storage import Store
from tests.browser.test_saves import new_tab, storage  # noqa: F401
from tests.browser.test_tab import page, tab  # noqa: F401
from tests.games.ninja.scene.sender import link


def edit(saves, stored, stage, text):
    saves.store.stages.keep(stage := stage.edited(new_sitting(), text, ""))
    saves.flush()
    stored.finish(saves)
    return stage


def texts(saves):
    return sorted(stage.text for stage in saves.store.stages.of("Mia"))


def test_two_tabs_that_edit_one_stage_lose_neither_version(new_tab, storage):  # noqa: F811
    stage = edit(first := new_tab(), storage, OwnStage.new("Mia", ""), "begun")
    second = new_tab()
    ours = edit(first, storage, stage, "here")
    edit(second, storage, stage, "there")
    first.catch_up(storage.copies)
    edit(first, storage, ours, "here again")
    assert texts(new_tab()) == ["here again", "there"]


def test_a_game_in_another_tab_does_not_double_a_stage(new_tab, storage):  # noqa: F811
    stage = edit(first := new_tab(), storage, OwnStage.new("Mia", ""), "begun")
    second = new_tab()
    edit(first, storage, stage, "edited")
    second.store.add_profile("Ben")
    second.flush()
    storage.finish(second)
    assert texts(new_tab()) == ["edited"]


def test_with_full_storage_a_stage_is_not_safe_but_can_be_backed_up(new_tab, storage):  # noqa: F811
    stage = edit(saves := new_tab(), storage, OwnStage.new("Mia", ""), "begun")
    storage.full = True
    stage = edit(saves, storage, stage, "unstored")
    assert (saves.store.stages.is_safe, texts(new_tab())) == (False, ["begun"])
    with Store() as desktop:
        desktop.merge(open_backup(make_backup(saves.store).content, "b"))
        assert desktop.stages.of("Mia") == [stage]
    storage.full = False
    edit(saves, storage, stage, "stored")
    assert (saves.store.stages.is_safe, texts(new_tab())) == (True, ["stored"])


@pytest.mark.parametrize(
    ("mangle", "words"),
    [
        (lambda link: link.replace("=", "%3D") + ").", "Moon Run"),
        (lambda link: link[:-20], "cut off"),
        (lambda link: link.partition("=")[0], "cut off"),
    ],
)
def test_the_address_leads_to_its_stage_or_to_what_is_wrong(tab, page, mangle, words):  # noqa: F811
    tab.hear(["link", mangle(link())])
    assert words in tab.app.scene.describe()
