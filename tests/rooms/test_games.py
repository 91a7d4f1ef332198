"""Every game and mode, played to its end through a real server."""

import pytest

from pentacade.rooms.messages import AddComputer, Phase, Start

SIX = "Ada", "Ben", "Cy", "Di", "Ed", "Flo"
GAMES = [
    ("pig", {"goal": "30"}, 2),
    ("pig", {"goal": "20", "head-start": "0,5,0,0,0,10"}, 6),
    ("yahtzee", {}, 3),
    ("highlow", {}, 1),
    ("highlow", {"stakes": "yes", "deck": "AS=3 2H 3H 4D 5C 6C 7S 8S 9D 10H JH QC"}, 3),
    ("mastermind", {"mode": "duel"}, 2),
    ("mastermind", {"mode": "duel"}, 1),
    ("mastermind", {"mode": "duel", "equal-turns": "yes"}, 2),
    ("mastermind", {"junior": "yes"}, 1),
    ("mastermind", {"mode": "notepad"}, 2),
    ("mastermind", {"mode": "reverse"}, 1),
]


@pytest.mark.parametrize(("game", "options", "people"), GAMES)
def test_a_game_ends_the_same_for_all_and_goes_into_each_players_history(
    house, game, options, people
):
    players = house.table(game, options, SIX[:people])
    television = house.add(None, players[0].link)
    house.finish(*players, television)
    record = television.match.record()
    for player in players:
        [saved] = player.store.games(finished=True)
        assert player.store.record(saved.id) == player.match.record() == record
        assert player.client.feed.saved_id == saved.id
    assert not television.store.games()


def test_the_host_fills_a_seat_with_a_computer_and_starts(house):
    ada = house.open("Ada", "pig", {"goal": "20"})
    ben = house.add("Ben", ada.link)
    ada.client.send(AddComputer("easy"))
    ada.client.send(Start(0))
    house.finish(ada, ben)
    assert [str(player) for player in ben.match.players] == ["Ada", "Ben", "Truffle (bot:easy)"]
    assert ben.client.state.phase is Phase.OVER


def test_in_a_rematch_the_next_player_starts_and_a_head_start_follows_its_person(house):
    ada, ben = house.table("pig", {"goal": "20", "head-start": "0,10"})
    house.finish(ada, ben)
    ada.client.send(Start(1))
    ada.client.send(Start(1))
    house.until(lambda: ben.client.state.round == 2 and ben.is_to_move)
    assert [player.name for player in ben.match.players] == ["Ben", "Ada"]
    assert ben.match.scores == (10, 0)
    house.finish(ada, ben)
    assert len(ada.store.games(finished=True)) == ada.client.state.round == 2


def strategies(device):
    return [player.strategy for player in device.match.players]


def test_the_computers_of_the_set_up_page_sit_where_they_sat_there(house):
    lineup = "hard", None, None, "random"
    ada = house.open("Ada", "pig", {"head-start": "0,0,9,0"}, seats=2, lineup=lineup)
    assert len(ada.client.state.seated) == 3
    ben = house.add("Ben", ada.link)
    house.until(lambda: ben.session)
    assert strategies(ben) == list(lineup)
    assert ben.match.scores[ben.session.here[0]] == 9


def test_a_computer_gives_the_last_seat_up_to_a_person(house):
    ada, _ = house.table("mastermind", {"mode": "duel"}, lineup=(None, "hard"))
    assert [member.player.name for member in ada.client.state.members] == ["Ada", "Ben"]


def test_in_a_challenge_each_meets_the_chosen_computer(house):
    devices = house.table("pig", challenge=True, lineup=(None, "easy", None))
    assert [strategies(device) for device in devices] == [[None, "easy"]] * 2
