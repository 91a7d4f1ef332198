import gc
import json
import logging
from datetime import date

import pytest

from pentacade import catalog
from pentacade.browser.tab import Tab
from pentacade.browser.worker import NO_BOTS
from pentacade.career.codes import daily
from tests.browser.fake_page import fake_page

START = {
    "view": {"width": 390, "height": 844, "coarse": True},
    "keyboard": "pc",
    "address": "http://localhost/",
    "copies": {},
}


@pytest.fixture
def page():
    return fake_page()


@pytest.fixture
def tab(page, monkeypatch):
    monkeypatch.setattr(gc, "freeze", lambda: None)
    monkeypatch.setattr(logging.getLogger("pentacade"), "handlers", [])
    tab = Tab(page, START)
    with tab.saves.store:
        wait(tab, page)
        yield tab


def wait(tab, page, seconds=1.5):
    for _ in range(round(seconds * 10)):
        tab.tick(0.1)
        page.workers.work(tab.platform.pool)


def activate(tab, page, name):
    controls = json.loads(page.mirror.show.call_args.args[0])["controls"]
    tab.hear(["activate", next(c["key"] for c in controls if c["name"].startswith(name))])
    wait(tab, page)


def announced(page):
    return " ".join(call.args[0] for call in page.mirror.announce.call_args_list)


def test_an_idle_page_draws_nothing(tab, page):
    drawn = len(page.painter.frames)
    wait(tab, page, 10)
    assert len(page.painter.frames) == drawn > 0


def test_a_move_is_sent_to_storage_before_the_next_frame(tab, page):
    tab.hear(["link", f"http://localhost/#code={daily(catalog.find('highlow'), date.min).code}"])
    wait(tab, page, 3)
    page.saves.finish(tab.saves)
    before = page.saves.copies
    controls = json.loads(page.mirror.show.call_args.args[0])["controls"]
    tab.hear(["activate", next(c["key"] for c in controls if c["name"].startswith("Higher"))])
    page.saves.finish(tab.saves)
    assert page.saves.copies.keys().isdisjoint(before)


def test_a_link_with_a_wrong_code_says_so_and_stays_in_the_lobby(tab, page):
    tab.hear(["link", "http://localhost/?code=PIG-0000-0001"])
    wait(tab, page)
    assert "has a mistake in it" in announced(page)
    assert len(tab.app.scenes) == 1


def test_a_bot_file_is_refused_plainly(tab, page):
    tab.hear(["file", "Mine.PY", b"def choose(view, moves): ..."])
    wait(tab, page)
    assert NO_BOTS in announced(page)


def test_reduced_motion_follows_the_device_until_settings_says_otherwise(tab):
    tab.hear(["reduced-motion", True])
    assert tab.app.preferences.reduced_motion
    tab.app.preferences.reduced_motion = False
    tab.hear(["reduced-motion", True])
    assert not tab.app.preferences.reduced_motion


def test_nothing_is_synthesised_before_the_first_touch_and_then_the_music_starts(tab, page):
    assert not page.workers.running
    tab.hear(["audible"])
    wait(tab, page)
    (call,) = page.speaker.music.call_args_list
    assert call.args == (str(tab.app.scene.music), True)
    activate(tab, page, "Sound")
    assert page.speaker.volumes.call_args.args[:2] == (0, 0)


@pytest.mark.parametrize(
    ("code", "command", "claimed"),
    [("Space", False, True), ("KeyZ", True, True), ("KeyR", True, False), ("Tab", False, False)],
)
def test_the_browser_keeps_the_keys_that_the_arcade_has_no_use_for(tab, code, command, claimed):
    assert tab.claims(code, command) == claimed
