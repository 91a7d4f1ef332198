import time
from dataclasses import replace
from functools import partial

import pytest

from pentacade import catalog
from pentacade.career.cup.words import verdict
from pentacade.career.ribbons import ribbons_of
from pentacade.core.cup_plan import Result
from pentacade.rooms import limits, messages
from pentacade.rooms.cup import cup_at, keep_if_finished
from pentacade.rooms.links import read_link
from pentacade.rooms.messages import Phase
from pentacade.rooms.server.hall import Lot, _has_expired
from tests.cli.command import answer
from tests.games.ninja.regenerate_runs import run_file
from tests.rooms.test_commands import Terminal


def gather(house, games, names=("Ada", "Ben"), **settings):
    host = house.open(names[0], "pig", cup=tuple(games.split()), **settings)
    devices = [host, *(house.add(name, host.link) for name in names[1:])]
    start(house, *devices)
    return devices


def start(house, *devices):
    house.until(lambda: devices[0].client.is_host)
    number = devices[0].client.state.round
    devices[0].client.send(messages.Start(number))
    house.until(lambda: all(d.client.feed and d.client.feed.dealt.round > number for d in devices))


def over(house, *devices):
    house.until(lambda: all(d.client.state.phase is Phase.OVER for d in devices))
    return cup_at(devices[0].client)


def give_up(device):
    device.client.send(messages.GiveUp(device.client.state.round))


def hold_at(points, device):
    return "hold" if device.match.view(device.match.seat).turn_total >= points else "roll"


def crack(house, device):
    match = device.match
    careful = match.game.computers.strategy("medium")
    device.choose = lambda: careful(match.view(match.seat), match.pending.moves, device.rng)
    device.plays = True
    house.until(lambda: match.finished)
    device.plays = False
    del device.choose


def test_a_cup_is_played_to_its_end_through_restarts_of_the_server(own_house, own_server):
    house = own_house
    ada, ben = gather(house, "mastermind pig", gentle=True)
    ada.client.send(messages.AskHelp(1))
    crack(house, ada)
    house.until(lambda: cup_at(ben.client).latest)
    own_server.restart()
    for device in (ada, ben):
        device.load()
    house.until(lambda: ada.client.feed and ben.client.feed)
    assert cup_at(ben.client).next_turn.players == ("Ben",)
    secret_seed = ben.client.cup.events[0].seeds
    give_up(ben)
    cup = over(house, ada, ben)
    assert [(line.name, line.total) for line in cup.standings] == [("Ada", 3), ("Ben", 1)]
    assert cup.latest.results["Ada"].helped
    assert secret_seed != cup.plan.events[0].seeds == (ada.client.feed.whole.seed,) * 2

    own_server.restart()
    for device in (ada, ben):
        device.load()
    house.until(lambda: ada.client.state and ben.client.state)
    start(house, ada, ben)
    assert [player.name for player in ada.match.players] == ["Ben", "Ada"]
    assert (ada.match.options["goal"], ada.client.setup.challenge) == ("50", False)
    house.finish(ada, ben)
    cup = over(house, ada, ben)
    winner = ada.match.players[ada.match.winners[0]].name
    assert (cup.finished, cup.latest.points[winner]) == (True, 3)
    for _ in range(2):
        keep_if_finished(ben.store, ben.client)
    assert [plan.events for plan in ben.store.cups()] == [cup.plan.events]

    start(house, ada, ben)
    assert (cup_at(ben.client).done, ben.client.setup.game) == ([], "mastermind")


def test_a_run_that_is_given_up_counts_as_far_as_it_came(house):
    ada, ben = gather(house, "ninja", gentle=True)
    record = catalog.load_record(run_file("1", 1))
    ada.client.send_run(replace(record, events=record.events[:6]), giving_up=True)
    give_up(ben)
    cup = over(house, ada, ben)
    assert (cup.leaders, cup.latest.results["Ben"]) == (["Ada"], Result(stopped=True))
    assert 0 < cup.latest.results["Ada"].progress < 100


def test_the_cups_ribbon_goes_to_its_winner_and_never_to_a_namesake(house):
    first, second = gather(house, "pig pig pig", ("Ada", "Ada"), gentle=True)
    first.choose, second.choose = partial(hold_at, 1, first), partial(hold_at, 15, second)
    for event in range(3):
        if event:
            start(house, first, second)
        house.finish(first, second)
    assert over(house, first, second).leaders == ["Ada 2"]
    for device in (first, second):
        keep_if_finished(device.store, device.client)
        quests = ribbons_of(device.store, "Ada")
        won = any(quest.earned for quest in quests if quest.ribbon.title == "Cup winner")
        assert won == (device is second)


def test_a_table_that_the_host_ends_is_played_again(house):
    ada, ben = gather(house, "pig highlow")
    ada.client.send(messages.End(1))
    assert over(house, ada, ben).done == []
    assert "no computers" in house.refusal(ada, messages.AddComputer("easy"))
    start(house, ada, ben)
    assert ben.client.setup.game == "pig"


def test_someone_who_leaves_keeps_their_line_and_can_come_back_between_events(house):
    ada, ben, cy = gather(house, "mastermind pig", ("Ada", "Ben", "Cy"))
    assert "another device" in house.add("cy", ada.link).client.failure.reason
    cy.client.send(messages.Leave())
    house.until(lambda: cy.client.failure)
    assert "under way" in house.add("cy", ada.link).client.failure.reason
    give_up(ada)
    give_up(ben)
    assert over(house, ada, ben).latest.points == {"Ada": 1, "Ben": 1, "Cy": 1}
    assert "has begun" in house.add("Dee", ada.link).client.failure.reason
    assert house.add("cy", ada.link).client.me.player.name == "Cy"


def test_nobody_starts_a_cup_alone(house):
    ada = house.open("Ada", "pig", cup=("pig",))
    assert "2 to 6 people" in house.refusal(ada, messages.Start(0))


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"cup": ("chess",)}, "chess"),
        ({"cup": ("pig",) * 8}, "at most 7"),
        ({"cup": ("pig",), "seats": 7}, "2 to 6"),
    ],
)
def test_a_cup_that_cannot_be_played_is_refused(house, settings, cause):
    assert cause in house.open("Ada", "pig", **settings).client.failure.reason


def test_a_cup_that_has_begun_waits_a_month():
    lot, fortnight = Lot({"cup": "{}"}, time.time(), 1), 14 * 24 * 3600
    assert not _has_expired(lot, fortnight)
    assert _has_expired(lot, limits.CUP_TIME + 1)
    assert _has_expired(replace(lot, parts={}), fortnight)


def test_a_terminal_plays_a_cup_and_is_told_the_standings_and_the_winner(house):
    opened = answer(f"room cup ninja highlow --gentle --seats 2 --server {house.url}")
    ada = house.add("Ada", read_link(opened["url"]))
    ben = Terminal(house, ada.link, "Ben", ["higher"] * 30)
    house.until(lambda: ada.client.feed)
    give_up(ada)
    over(house, ada)
    ada.plays = True
    start(house, ada)
    result, cup = ben.result(), over(house, ada)
    assert (result["finished"], result["standings"][0]["total"]) == (True, cup.standings[0].total)
    for said in ("needs the window", "After 1 of 2 events", "Final standings", *verdict(cup)):
        assert said in " ".join(ben.said.split())
