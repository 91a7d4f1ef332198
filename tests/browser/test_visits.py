"""What a player keeps from one visit to the next, and what happens when something is missing."""

import pytest

from pentacade import catalog
from pentacade.browser.platform import NOT_FETCHED
from pentacade.browser.saves import NOT_SAVING
from pentacade.browser.site.builder import site_files
from pentacade.browser.site.folder import write_folder
from pentacade.career.codes import Challenge
from pentacade.pages.parts import fetching
from tests.browser.driver import HOME_NETWORK, hosted, patiently

LAPTOP = {"width": 1280, "height": 720, "touch": False}


def link(seed):
    game = catalog.find("highlow")
    return f"#code={Challenge(game, game.settle({}), seed).code}"


def calls(tab):
    """Count the calls in each stored game, by its seed."""
    return tab.python("""
records = (arcade.store.record(saved.id) for saved in arcade.store.games())
{str(record.seed): str(record).count("\\nhigher") for record in records}""")


def call_until(tab, seed, count):
    """Stop as soon as the last call is made. A press while a card is turning is ignored."""
    for _ in patiently():
        if calls(tab).get(seed, 0) == count:
            return
        tab.tap("Higher", settle=False)
        tab.page.evaluate("new Promise((r) => requestAnimationFrame(() => setTimeout(r, 50)))")
    raise AssertionError(f"Wanted {count} calls, and there are {calls(tab)}")


def test_no_move_is_lost_to_a_second_tab_or_a_closed_one(chromium, site):
    with chromium.device(**LAPTOP) as device:
        first, second = device.open(site + link(1)), device.open(site + link(2))
        first.tap("Higher")
        call_until(second, "2", 2)
        second.page.close()
        call_until(first, "1", 3)
        assert calls(first.reload()) == {"1": 3, "2": 2}
        assert first.page.url == site
        assert any(name.startswith("Higher or Lower") for name in first.controls())


@pytest.mark.parametrize(
    "fault",
    [
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }",
        "IDBTransaction.prototype.commit = IDBTransaction.prototype.abort",
    ],
    ids=["refused", "full"],
)
def test_without_storage_play_goes_on_with_one_notice(chromium, site, fault):
    with chromium.device(**LAPTOP) as device:
        device.context.add_init_script(fault)
        call_until(tab := device.open(site + link(1)), "1", 2)
        assert tab.settle().until_said(NOT_SAVING).announcements.count(NOT_SAVING) == 1


def test_it_starts_offline_and_a_newer_build_takes_over_with_the_saves(
    chromium, site_folder, tmp_path
):
    packs = {path.name.split("-")[0]: path.read_bytes() for path in site_folder.glob("*.pack")}
    write_folder(tmp_path, site_files(packs, {}))
    kept = "(await caches.keys()).join()"
    with chromium.device(**LAPTOP) as device, hosted(tmp_path) as address:
        tab = device.open(address + link(1)).tap("Higher")
        tab.until("navigator.serviceWorker.controller !== null")
        older = tab.until(kept)
        session = device.context.new_cdp_session(tab.page)
        faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}

        # A later time in its gzip header makes it another pack, with the same files.
        packs["arcade"] = packs["arcade"][:4] + b"\1" + packs["arcade"][5:]
        write_folder(tmp_path, site_files(packs, {}))
        newer = next(tmp_path.glob("arcade-*.pack")).name
        assert newer in tab.reload().page.text_content("#build")
        tab.until(f"!{kept}.includes({older!r})")

        write_folder(tmp_path, {})  # The host has nothing left, in case anything does ask it.
        device.context.set_offline(True)
        tab = device.open(address + link(1)).tap("Higher")
        assert newer in tab.page.text_content("#build")
        assert calls(tab) == {"1": 2}
        tab.ask_the_owl()


def test_the_lobby_does_without_the_games_screens_and_a_game_waits_for_them(chromium, site):
    held = []
    with chromium.device(**LAPTOP, service_workers="block") as device:
        device.context.route("**/screens-*.pack", lambda route: held.append(route))
        tab = device.open(site, wait=False).ready(whole=False).tap("Ninja Fight", settle=False)
        tab.area("Close")
        assert tab.description == fetching.WORDS
        while NOT_FETCHED not in tab.announcements:
            while held:
                held.pop().abort()
            tab.page.wait_for_timeout(50)
        tab.tap("Ninja Fight", settle=False).area("Close")
        while not held:
            tab.page.wait_for_timeout(50)
        held.pop().continue_()
        tab.area("Back")
        assert tab.python("type(app.scene).__module__").startswith("pentacade.games.ninja")
        device.errors.clear()


def test_on_plain_http_a_failed_download_can_be_tried_again(chromium, site):
    with chromium.device(**LAPTOP) as device:
        device.context.route("**/python-*.pack", lambda route: route.abort(), times=1)
        tab = device.open(site.replace("127.0.0.1", HOME_NETWORK) + link(1), wait=False)
        retry = tab.page.get_by_role("button", name="Try again")
        retry.wait_for()
        assert "could not be downloaded" in tab.page.text_content("#status")
        device.errors.clear()
        with tab.page.expect_navigation():
            retry.click()
        tab.ready().ask_the_owl()
        assert not tab.page.evaluate("isSecureContext")
        tab.page.evaluate("addEventListener('copy', (e) => (window.copied = e.target.value))")
        tab.page.keyboard.press("Shift")
        tab.python("app.platform.copy('PIG-1234')")
        assert tab.page.evaluate("window.copied") == "PIG-1234"
