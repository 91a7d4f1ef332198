"""Seats, the host's powers, and coming back."""

import pytest

from pentacade.core.players import Player
from pentacade.rooms import limits, line, wire
from pentacade.rooms.client import RoomClient
from pentacade.rooms.messages import (
    AddComputer,
    Cause,
    End,
    HandOver,
    Leave,
    Phase,
    React,
    Reacted,
    Reaction,
    Remove,
    Start,
)
from pentacade.rooms.server.workers import RoomThinker
from pentacade.rooms.socket import ThreadSocket
from pentacade.session.events import Jumped


def names(device):
    return [member.player.name for member in device.client.state.seated]


def away(device):
    return [member.player.name for member in device.client.state.seated if member.away]


def test_the_waiting_room_shows_who_is_there_with_their_looks(house):
    ada = house.open("Ada", "yahtzee")
    other = house.add("Ada", ada.link)
    other.client.close()
    other.client = RoomClient(
        other._connect, other.store, ada.link, Player("Zoë", face=3, colour=5)
    )
    house.add(None, ada.link)
    house.until(lambda: len(names(ada)) == 3 and ada.client.state.watchers and away(ada))
    assert (names(ada), away(ada)) == (["Ada", "Ada 2", "Zoë"], ["Ada 2"])
    ada.client.send(Start(0))
    house.until(lambda: ada.session)
    assert (ada.match.players[2].face, ada.match.players[2].colour) == (3, 5)


def test_people_who_bring_the_same_look_are_told_apart_and_so_are_computers(house, monkeypatch):
    monkeypatch.setattr("tests.rooms.devices.Player", lambda name: Player(name, face=0, colour=0))
    ada = house.open("Ada", "pig")
    house.add("Ben", ada.link)
    ada.client.send(AddComputer("easy"))
    ada.client.send(Start(0))
    house.until(lambda: ada.session)
    looks = [(player.face, player.colour) for player in ada.match.players]
    assert looks[0] == (0, 0)
    assert [len(set(part)) for part in zip(*looks, strict=True)] == [3, 3]


def test_a_name_stays_one_short_line_of_text(house):
    ada = house.open("<b>\x1b[2J\nSeed: 1\ud800 (bot:x.py)" + "!" * 50, "pig")
    [name] = names(ada)
    assert name.isprintable()
    assert len(name) <= 24
    assert name.startswith("<b>")
    assert Player.read(name).is_person


@pytest.mark.parametrize("command", [Start(0), AddComputer("easy"), Remove(1), HandOver(1), End(0)])
def test_only_the_host_has_the_hosts_powers(house, command):
    ada = house.open("Ada", "pig")
    ben = house.add("Ben", ada.link)
    assert house.refusal(ben, command) == "Only the host can do that."
    assert (ben.client.state.phase, names(ben)) == (Phase.WAITING, ["Ada", "Ben"])


@pytest.mark.parametrize("level", ["bot.py", "/tmp/bot.py:choose", "hold-at:20", ""])
def test_a_computer_is_one_of_the_levels_and_never_a_file(house, level):
    assert "There is no level" in house.refusal(house.open("Ada", "pig"), AddComputer(level))


def test_a_game_that_lacks_a_person_does_not_start(house):
    ada = house.open("Ada", "mastermind", {"mode": "notepad"})
    assert house.refusal(ada, Start(0)) == "This game needs 2 players."


def test_a_room_that_fills_up_but_cannot_start_says_why(house):
    ada = house.open("Ada", "pig", {"head-start": "0,5"}, seats=2)
    ada.client.send(AddComputer("easy"))
    house.until(lambda: len(names(ada)) == 2)
    ben = house.add("Ben", ada.link)
    house.until(lambda: ada.notices)
    assert "head start" in ada.notices[0].text.lower()
    assert ben.client.state.phase is Phase.WAITING


def test_a_latecomer_gets_no_seat_until_the_game_is_over(house):
    ada, ben = house.table("pig", {"goal": "10"})
    assert house.add("Cy", ada.link).client.failure.cause == Cause.FULL
    house.finish(ada, ben)
    cy = house.add("Cy", ada.link)
    ada.client.send(Start(1))
    house.until(lambda: cy.session and cy.session.here)
    assert [player.name for player in cy.match.players] == ["Ben", "Ada", "Cy"]


def test_someone_who_is_removed_stays_out_and_a_computer_plays_on(house):
    ada, ben = house.table("pig", {"goal": "20"})
    ada.client.send(Remove(ben.client.me.id))
    house.until(lambda: ben.client.failure)
    house.finish(ada)
    ben.load()
    house.until(lambda: ben.client.failure)
    assert (ben.client.failure.cause, names(ada)) == (Cause.REMOVED, ["Ada"])


def test_when_the_host_leaves_the_next_person_is_host(house):
    ada = house.open("Ada", "pig")
    ben = house.add("Ben", ada.link)
    ada.client.send(Leave())
    house.until(lambda: ben.client.is_host)
    assert names(ben) == ["Ben"]


def test_an_away_host_is_stood_in_for_but_cannot_be_removed(house):
    ada, ben = house.table("pig")
    ada.client.close()
    house.until(lambda: ben.client.is_host)
    assert "cannot be removed" in house.refusal(ben, Remove(1))
    ada.load()
    house.until(lambda: not ben.client.is_host and ada.client.is_host)


def test_a_computer_plays_for_someone_who_is_away_until_they_are_back(house):
    ada, ben = house.table("yahtzee")
    assert "is here" in house.refusal(ada, HandOver(2))
    ben.client.close()
    house.until(lambda: away(ada) == ["Ben"])
    ada.client.send(HandOver(2))
    house.move(ada, "score chance")
    house.until(lambda: ada.is_to_move and ada.match.scores[0] and len(ada.match.steps) > 4)
    assert ada.client.state.member(2).stood_in_for
    ben.load()
    house.until(lambda: not away(ada))
    house.move(ada, "score ones")
    house.until(lambda: ben.is_to_move)
    house.finish(ada, ben)
    assert ben.match.helped == {1}


def test_a_game_that_ended_in_ones_absence_is_kept_on_coming_back_even_after_a_rematch(house):
    ada, ben = house.table("pig", {"goal": "10"})
    ben.client.close()
    house.until(lambda: away(ada))
    ada.client.send(HandOver(2))
    house.finish(ada)
    ada.client.send(Start(1))
    house.until(lambda: ada.client.state.round == 2)
    for _ in range(2):
        ben.client.close()
        ben.load()
        house.until(lambda: ben.is_to_move)
    assert len(ben.store.games()) == 1


def test_a_seat_that_is_opened_twice_belongs_to_the_newer_place(house):
    ada, _ = house.table("pig")
    older = ada.client
    ada.load()
    house.until(lambda: older.poll() is None or (older.failure and ada.is_to_move))
    assert older.failure.cause == Cause.REPLACED


def test_a_greeting_that_was_held_up_does_not_unseat_its_own_device(house):
    ada, _ = house.table("pig")
    late = ThreadSocket(ada.link.socket)
    house.cleanup.callback(late.close)
    late.send(wire.write(ada.client._hello()))
    house.until(lambda: ada.client.failure or len(ada.told("Welcome")) == 2)
    assert ada.client.connected


def test_a_phone_that_slept_finds_its_socket_dead_and_catches_up(house):
    ada, ben = house.table("yahtzee")
    ben.client.close()
    now = [0.0]
    ben.load(clock=lambda: now[0])
    house.until(lambda: ben.session and not away(ada))
    ben.socket.receive = ben.socket.send = lambda *_: None  # It neither works nor closes.
    house.move(ada, "score chance")
    for wait in (line.QUIET, line.ANSWER_TIME, 1):
        now[0] += wait + 0.1
        ben.step()
    house.until(lambda: ben.is_to_move)
    assert ben.match.scores == ada.match.scores
    assert not [event for event in ben.events if isinstance(event, Jumped)]


def test_a_move_made_without_a_network_is_sent_when_it_is_back(house):
    ada, ben = house.table("yahtzee")
    ada.socket.close()
    house.until(lambda: not ada.client.connected)
    house.move(ada, "score chance")
    house.until(lambda: ben.is_to_move)


def test_computers_think_on_after_a_restart(own_server, own_house, monkeypatch):
    with monkeypatch.context() as first_life:
        first_life.setattr(RoomThinker, "submit", lambda *_: None)
        [ada] = own_house.table("pig", {"goal": "20"}, names=("Ada",))
        ada.plays = True
        own_house.until(lambda: ada.match.seat == 1)
    own_server.restart()
    own_house.finish(ada)
    assert any(step.seat == 1 for step in ada.match.steps)


def test_reactions_are_fixed_and_rationed(house, monkeypatch):
    monkeypatch.setattr(limits, "REACTIONS", limits.Rate(5, 0))
    ada, ben = house.table("pig")
    for _ in range(5):
        ada.client.send(React(Reaction.WOW))
    assert "Wait a moment" in house.refusal(ada, React(Reaction.WOW))
    house.until(lambda: ben.notices == [Reacted(1, Reaction.WOW)] * 5)
    chat = '{"type":"React","reaction":"Meet me outside"}'
    assert "could not be read" in house.refusal(ada, chat, "TurnedAway")


def test_a_device_that_missed_the_end_of_its_game_is_still_shown_it(house):
    ada, ben = house.table("pig", {"goal": "10"})
    ben.socket.close()
    ben.step, first = lambda: None, ben.session
    house.until(lambda: away(ada))
    ada.client.send(HandOver(2))
    house.finish(ada)
    scores = ada.match.scores
    ada.client.send(Start(1))
    house.until(lambda: ada.client.state.round == 2)
    house.until(lambda: (first.poll(), first.advance()) and first.match.finished)
    assert first.match.scores == scores
