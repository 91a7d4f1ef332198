from contextlib import ExitStack

import pytest

from pentacade.kit.platform import events
from pentacade.pages.rooms import bulletin
from tests.pages.rooms.party import Party
from tests.rooms.steady import NEVER
from tools.screens import SCREENS


def test_a_game_goes_into_each_history_and_the_rematch_takes_everyone_along(party):
    mia, theo = party.table(goal="10")
    party.finish_pig(mia, theo)
    records = [g.arcade.store.record(g.arcade.store.games()[0].id) for g in (mia, theo)]
    assert records[0].events == records[1].events != ()
    assert not theo.offers("Rematch")
    theo.click("Review")
    party.press(theo, "Rematch")
    assert "Only Mia can start" in theo.words
    mia.click("Rematch")
    party.until(lambda: all(getattr(g.scene, "arrived", False) for g in (mia, theo)))
    assert theo.client.state.round == 2
    assert len(theo.app.scenes) == 3


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("highlow", {"stakes": "yes", "deck": "2C 3D 4H 5S 6C 7D 8H 9S"}),
        ("mastermind", {"mode": "duel", "pegs": "3"}),
    ],
)
def test_other_tables_are_played_and_watched_to_their_results(party, game, options):
    players = party.table(game, **options)
    everyone = *players, party.join(players[0], "Television", watch=True)

    def is_over():
        for guest in everyone:
            guest.play_anything()
            guest.words  # noqa: B018 - It must be drawn and described without the secrets.
        return all(guest.page == "RoomResults" for guest in everyone)

    party.until(is_over)
    assert len({guest.scene.headline for guest in everyone}) == 1


def test_the_results_show_only_this_devices_own_ribbons():
    with SCREENS["room-results"].visit() as driver:
        assert {new.name for new in driver.scene.ribbons} == {"Mia"}


def test_losing_the_focus_pauses_nobody(party):
    mia, _ = party.table()
    table = mia.scene
    mia.send(events.FocusLost())
    assert mia.scene is table


def test_a_reaction_shows_in_the_others_top_bar(party, monkeypatch):
    monkeypatch.setattr(bulletin, "SHOWN_FOR", NEVER)
    mia, theo = party.table()
    theo.click("Room")
    theo.click("Wow!")
    party.until(lambda: "Wow!" in mia.texts())
    assert "Theo says: Wow!" in mia.app.announcements


def test_hints_can_be_turned_off(party):
    mia, _ = party.table("pig", "Allow hints")
    party.until(lambda: mia.scene.listening)
    assert not mia.offers("Hint")


def test_a_hint_says_its_cost_and_marks_its_taker_even_under_a_name_that_the_room_gave(party):
    first = party.host("highlow")
    second = party.join(first, "MIA")
    second.wary = True
    party.press(first, "Start with 2")
    party.until(lambda: first.play_anything() or getattr(second.scene, "listening", False))
    second.click("Hint")
    party.press(second, "Help me")
    party.until(lambda: second.scene.owl.heard and first.scene.match.helped == {1})
    assert (second.scene.name(1), second.arcade.store.profiles()) == ("MIA 2", ["MIA"])


def test_an_undo_waits_for_consent_even_from_someone_in_a_menu(party):
    mia, theo = party.table()
    party.until(lambda: mia.scene.listening)
    table = mia.scene
    mia.play_pig()
    party.until(lambda: table.match.steps and table.arrived)
    theo.click("Room")
    party.press(mia, "Undo")
    party.until(lambda: theo.offers("Take it back"))
    assert table.match.steps
    theo.click("Take it back")
    party.until(lambda: not table.match.steps)


def test_the_host_hands_over_the_seat_of_someone_away_and_a_reload_takes_it_back(party):
    mia, theo = party.table()
    link, table = theo.client.link, mia.scene
    party.drop(theo)
    party.until(lambda: mia.play_pig() or (table.seat == 1 and "is away" in mia.texts()))
    mia.click("Room")
    mia.click("Theo is away")
    party.until(lambda: table.listening)
    again = party.device("Theo")
    again.arcade.join(link)
    party.until(lambda: getattr(again.scene, "here", None) == {1})
    assert len(again.scene.match.steps) == len(table.match.steps)


def test_the_host_can_end_a_game_for_everyone(party):
    mia, theo = party.table()
    mia.click("Back")
    mia.click("End game")
    mia.click("End it")
    party.until(lambda: theo.page == "WaitingRoom")
    assert "ended before it was over" in theo.words


def test_a_lost_server_gets_a_quiet_notice_and_the_game_goes_on(own_server, tmp_path, monkeypatch):
    monkeypatch.setattr(bulletin, "PATIENCE", 0)
    with ExitStack() as stack:
        party = Party(own_server.url, tmp_path, stack)
        mia, theo = party.table(goal="10")
        table = mia.scene
        with own_server.stopped():
            party.until(lambda: "Reconnecting" in mia.texts())
        assert mia.scene is table
        party.finish_pig(mia, theo)
        assert "Reconnecting" not in mia.texts()
