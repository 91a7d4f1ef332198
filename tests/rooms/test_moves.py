"""A move that should not be made is refused, and changes nothing."""

import pytest

from pentacade.rooms.messages import AskHelp, End, Phase, Play
from pentacade.session.events import Advised, Cautioned, Refused


def refused(house, device, move, revision=None, round_number=1):
    """Send a move, check that no device's game has changed, and return the reason."""
    feeds = [each.client.feed for each in house.devices]
    before = [(feed.revision, list(feed.moves)) for feed in feeds]
    revision = device.client.feed.revision if revision is None else revision
    reason = house.refusal(device, Play(round_number, revision, move), "MoveRefused")
    latecomer = house.add(None, device.link)
    assert latecomer.client.feed.revision == before[0][0]
    assert [(feed.revision, feed.moves) for feed in feeds] == before
    return reason


def test_a_move_out_of_turn_is_refused(house):
    _, ben = house.table("pig")
    assert refused(house, ben, "roll") == "It is Ada's turn."


def test_a_message_cannot_name_another_seat(house):
    _, ben = house.table("pig")
    forged = '{"type":"Play","round":1,"revision":0,"move":"roll","seat":0,"member":1}'
    assert house.refusal(ben, forged, "MoveRefused") == "It is Ada's turn."


def test_a_watcher_cannot_move(house):
    ada, _ = house.table("pig")
    assert "watching" in refused(house, house.add(None, ada.link), "roll")


def test_a_move_sent_twice_is_made_once(house):
    ada, _ = house.table("yahtzee")
    dice = str(ada.match.steps[-1].move).split()[1:]
    keep = Play(1, ada.client.feed.revision, f"keep {dice[0][0]}")
    ada.send(keep)
    assert "moved on" in house.refusal(ada, keep, "MoveRefused")
    house.until(lambda: len(ada.client.feed.moves) > 1)
    assert len(ada.client.feed.moves) == 3


@pytest.mark.parametrize(("revision", "round_number"), [(-1, 1), (1, 1), (0, 0), (0, 2)])
def test_a_move_for_another_position_is_refused(house, revision, round_number):
    ada, _ = house.table("pig")
    assert "moved on" in refused(house, ada, "roll", revision, round_number)


@pytest.mark.parametrize(
    ("move", "words"), [("fly", "fly"), ("6", "6"), (None, "takes a move"), ("r" * 201, "at most")]
)
def test_what_is_no_move_here_is_refused(house, move, words):
    ada, _ = house.table("pig")
    assert words in refused(house, ada, move)


def test_dice_wait_for_their_thrower_who_cannot_choose_them(house):
    ada = house.open("Ada", "yahtzee", seats=2)
    ada.step = ada.client.poll  # She does not throw.
    ben = house.add("Ben", ada.link)
    house.until(lambda: ada.client.feed)
    assert "Luck decides" in refused(house, ada, "roll 66666")
    assert refused(house, ben, None) == "It is Ada's turn."
    assert ben.client.feed.moves == []
    ada.send(Play(1, 0, None))
    house.until(lambda: ben.client.feed.moves)


def test_only_its_keeper_can_reveal_a_secret_that_is_on_paper(house):
    ada, ben = house.table("mastermind", {"mode": "duel"})
    house.move(ada, "secret royg")
    house.move(ben, "secret ?")
    house.until(lambda: ada.is_to_move)
    assert refused(house, ada, "reveal royg") == "Only Ben can do that."
    house.move(ada, "royg")
    house.move(ben, "reveal goby")
    assert ben.match.winners == (0,)


def test_no_move_is_made_in_a_game_that_the_host_has_ended(house):
    ada, ben = house.table("pig")
    ada.client.send(End(1))
    house.until(lambda: ben.client.state.phase is Phase.OVER)
    assert "no seat in a game" in refused(house, ada, "roll")
    assert not ada.store.games()


def heard(device, kind):
    return [event for event in device.events if isinstance(event, kind)]


def test_a_hint_marks_only_its_taker_in_everyones_history(house):
    ada, ben = house.table("highlow")
    ada.session.hint(0)
    house.until(lambda: heard(ada, Advised))
    house.finish(ada, ben)
    assert ben.store.games()[0].helped == {0}


def test_no_hint_is_shown_until_the_server_has_marked_it(own_server, own_house):
    house = own_house
    ada, ben = house.table("highlow")
    with own_server.stopped():
        house.until(lambda: not ada.client.connected)
        ada.session.hint(0)
        ada.step()
        assert not heard(ada, Advised)
    house.until(lambda: heard(ada, Advised) and ben.match.helped == {0})
    ada.client.close()
    own_server.restart()
    ada.load()
    house.until(lambda: ada.session)
    assert ada.match.helped == {0}


def test_a_move_made_as_the_tutor_is_called_waits_for_it(house):
    [ada] = house.table("highlow", {"deck": "2C=1000 AS KS QS JS 10S"}, names=("Ada",))
    ada.session.tutor(0, True)
    ada.session.move(0, "lower")
    house.until(lambda: heard(ada, Cautioned))
    assert len(ada.client.feed.moves) == 1


def test_the_tutor_holds_a_costly_move_back_on_the_device(house):
    [ada] = house.table("highlow", {"deck": "2C=1000 AS KS QS JS 10S"}, names=("Ada",))
    ada.session.tutor(0, True)
    house.until(lambda: heard(ada, Advised))
    house.move(ada, heard(ada, Advised)[0].advice.options[-1].move)
    house.until(lambda: heard(ada, Cautioned))
    assert len(ada.client.feed.moves) == 1


def test_a_room_without_hints_gives_none_and_no_room_has_cheats(house):
    ada, ben = house.table("highlow", hints=False)
    ada.session.hint(0)
    ada.session.tutor(0, True)
    ada.session.cheat(0)
    assert "turned hints off" in house.refusal(ada, AskHelp(1))
    house.finish(ada, ben)
    assert len(heard(ada, Refused)) == 3
    assert not heard(ada, Advised)
    assert not ben.match.assisted
