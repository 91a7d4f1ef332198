import pytest

from pentacade import catalog
from pentacade.pages.rooms import memory
from pentacade.pages.setup.draft import Entry
from pentacade.rooms import client, messages
from pentacade.rooms.links import Link
from pentacade.rooms.socket import ThreadSocket


def knock(party, guest, button="Join"):
    guest.click(button)
    party.until(lambda: guest.page != "Knock")


def test_a_code_is_taken_in_any_case_and_the_host_sees_who_came(party):
    mia, theo = party.host("pig"), party.device("Theo")
    code = mia.client.link.code
    theo.click("Together")
    theo.fill("Code or link", f"{code[:3]} {code[3:]}".lower())
    knock(party, theo)
    assert "Waiting for Mia to start" in theo.words
    assert not theo.offers("Start with 2")
    party.until(lambda: "Mia (Host) and Theo (Ready)" in mia.words)
    assert "Theo has joined." in mia.app.announcements


def test_an_invitation_is_the_link_which_is_also_the_browsers_address(party):
    mia = party.host("pig")
    mia.click("Invite")
    assert mia.platform.clipboard == mia.scene.link == f"{party.url}#room={mia.client.link.code}"


def test_a_link_asks_a_stranger_for_a_name_which_stays_text(party):
    mia, new = party.host("pig"), party.device("new", named=False)
    new.arcade.join(mia.client.link)
    new.click("Join")
    assert (new.page, "Type your name first" in new.words) == ("Together", True)
    new.fill("Your name", "<b>&{0}%s")
    knock(party, new)
    party.until(lambda: "<b>&{0}%s" in mia.texts())


def test_a_window_asks_for_the_server_once(party):
    mia, window = party.host("pig"), party.device("Theo")
    window.platform.address, address = None, party.url.removeprefix("http://").rstrip("/")
    window.click("Together")
    window.fill("Code or link", mia.client.link.code)
    window.click("Join")
    assert "Which server" in window.words
    window.fill("Server", address)
    knock(party, window)
    window.arcade.lobby()
    window.click("Together")
    assert window.widget("Server").text == address


def test_a_wrong_code_is_named_and_can_be_mended(party):
    theo = party.device("Theo")
    theo.click("Together")
    theo.fill("Code or link", "BBBBBB")
    knock(party, theo)
    assert theo.scene.title == "No such room"
    theo.click("OK")
    assert theo.widget("Code or link").text == "BBBBBB"


def test_someone_who_finds_no_seat_can_watch_to_the_results(party):
    mia, theo = party.table(goal="10")
    late = party.join(mia, "Ada")
    assert late.scene.title == "No seat is free"
    late.click("Watch")
    party.until(lambda: getattr(late.scene, "here", None) == frozenset())
    party.finish_pig(mia, theo, late)
    assert not late.arcade.store.games()
    late.click("Room")
    party.press(late, "Take a seat")
    party.until(lambda: len(mia.client.state.seated) == 3)


def test_another_version_is_told_so(party, monkeypatch):
    mia = party.host("pig")
    hello = messages.Hello
    monkeypatch.setattr(messages, "Hello", lambda *told: hello(*told, protocol=0))
    theo = party.join(mia, "Theo")
    assert theo.scene.title == "Versions differ"


def test_a_static_site_says_that_it_has_no_rooms(party, monkeypatch):
    monkeypatch.setattr(client, "FIRST_ANSWER_TIME", 0.2)
    theo = party.device("Theo")
    theo.platform.address = site = f"{party.url}static/"
    theo.arcade.join(Link(site, "BBBBBB"))
    party.until(lambda: theo.page != "Knock")
    assert "static copy" in theo.words


def test_a_browser_does_not_call_another_site(party):
    theo, called = party.device("Theo"), []
    theo.platform.connect = lambda url: called.append(url) or ThreadSocket(url)
    theo.arcade.join(Link(f"{party.url}other/", "BBBBBB"))
    assert ("another site" in theo.words, called) == (True, [])


def test_rules_that_a_room_cannot_have_are_refused_with_the_cause(party):
    mia = party.host("mastermind", "Room", mode="notepad")
    assert "cannot be a challenge" in mia.words


@pytest.mark.parametrize(("way", "seats"), [("Keep my seat", 2), ("Give up my seat", 1)])
def test_together_leads_back_only_to_a_seat_that_was_kept(party, way, seats):
    mia = party.host("pig")
    theo = party.join(mia, "Theo")
    party.until(lambda: "Theo (Ready)" in mia.words)
    theo.click("Back")
    theo.click(way)
    party.until(lambda: theo.page == "Lobby" and "Theo (Ready)" not in mia.words)
    assert len(mia.client.state.seated) == seats
    theo.click("Together")
    assert theo.offers(f"Back to {mia.client.link.code}") == (seats == 2)


def test_the_host_adds_a_computer_and_removes_someone(party):
    mia = party.host("pig")
    theo = party.join(mia, "Theo")
    assert not theo.offers("Mia")
    party.until(lambda: mia.offers("Theo"))
    mia.click("Add a computer")
    mia.click("Easy")
    party.until(lambda: mia.offers("Start with 3"))
    mia.click("Theo")
    mia.click("Remove")
    party.until(lambda: theo.page == "Prompt" and len(mia.client.state.seated) == 2)
    assert "removed you" in theo.words
    assert memory.stays(theo.arcade.store) == ()
    assert [member.player.strategy for member in mia.client.state.seated] == [None, "easy"]


@pytest.mark.parametrize(
    ("switches", "seated"), [((), [None, "easy"]), (["With computer (Easy)"], [None])]
)
def test_a_computer_that_was_chosen_on_the_set_up_page_comes_along(party, switches, seated):
    mia = party.device("Mia")
    mia.arcade.set_up(catalog.find("pig"))
    mia.scene.draft.seat(1, Entry("easy"))
    for label in ("Play in a room", *switches):
        mia.widget(label).activate()
    knock(party, mia, "Open the room")
    assert [member.player.strategy for member in mia.client.state.seated] == seated
