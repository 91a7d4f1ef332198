import pytest

from pentacade import lab
from pentacade.browser.site import lab_page
from pentacade.browser.site.builder import site_files
from pentacade.browser.site.packs import pack_of

PACKS = {name: name.encode() for name in ("python", "arcade", "solvers", "lab")}


def test_each_table_game_starts_from_the_bot_of_lab_new(tmp_path):
    games = lab_page.lab_games()
    assert [game["id"] for game in games] == ["pig", "yahtzee", "mastermind", "highlow"]
    for game in games:
        assert game["starter"] == lab.new(game["id"], tmp_path / game["file"]).read_text("utf-8")


@pytest.mark.parametrize("may_fetch", [True, False])
def test_without_npm_the_page_is_built_with_a_text_box(empty_cache, monkeypatch, caplog, may_fetch):
    monkeypatch.setenv("PATH", "")
    page = site_files(PACKS, lab_page.editor_files(may_fetch))["lab.html"]
    assert caplog.messages == [lab_page.PLAIN_EDITOR]
    assert b"lab/main.js" in page
    assert b"ace.js" not in page


def test_the_arcade_fetches_nothing_that_could_run_a_bot():
    assert {pack_of(path) for path in ("botfile/inline.pyc", "lab/api.py")} == {"lab"}
    page = site_files(PACKS, {lab_page.EDITOR: b""})["index.html"]
    assert b'"later": {}' in page
    assert b"/lab/" not in page
