"""What a server refuses, and that it goes on for everyone else."""

import asyncio
import json
import socket
import sqlite3
from contextlib import closing, suppress
from http.client import HTTPConnection

import aiohttp
import pytest

from pentacade.core.errors import PentacadeError
from pentacade.core.players import Player
from pentacade.rooms import client, limits, messages, wire
from pentacade.rooms.links import Link, new_link
from pentacade.rooms.messages import Cause, Hello, Ping, Setup
from pentacade.rooms.server import addresses, hall
from pentacade.rooms.server.app import serve
from pentacade.storage.rooms import NotSaved, RoomStore
from tests.rooms.servers import ThreadServer
from tests.rooms.steady import PATIENCE

TOKEN = "t" * 24


def exchange(link, *texts, headers=None):
    """Send texts on a bare connection, and return the last that comes, and the closing code."""

    async def talk():
        async with (
            aiohttp.ClientSession() as http,
            http.ws_connect(link.socket, headers=headers) as ws,
        ):
            for text in texts:
                await (ws.send_bytes(text) if isinstance(text, bytes) else ws.send_str(text))
            answers = [json.loads(message.data) async for message in ws]
            return (answers or [None])[-1], ws.close_code

    return asyncio.run(asyncio.wait_for(talk(), PATIENCE))


def status(server, path="/", **headers):
    with closing(HTTPConnection("127.0.0.1", server.port)) as http:
        http.request("GET", path, headers=headers)
        return http.getresponse().status


@pytest.mark.parametrize(
    ("headers", "expected"),
    [
        ({}, 200),
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 200),
        ({"Host": "rebound.example", "Origin": "http://rebound.example"}, 403),
        ({"Host": "192.168.1.20"}, 403),
        ({"Host": "["}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_it_answers_only_to_its_own_name_and_its_own_pages(server, headers, expected):
    assert status(server, **headers) == expected
    assert (status(server, "/rooms/BCDFGH", **headers) == 403) == (expected == 403)


def test_behind_a_proxy_it_answers_to_the_public_name_and_counts_by_the_forwarded_address(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(limits, "WRONG_CODES", limits.Rate(1, 0))
    with ThreadServer(tmp_path, public_urls=["https://Games.example:443/arcade"]) as server:
        assert status(server, Host="games.example", Origin="https://games.example") == 200
        assert status(server, Host="games.example", Origin="https://other.example") == 403
        causes = [
            exchange(
                new_link(server.url),
                wire.write(Hello(TOKEN, None)),
                headers={"X-Forwarded-For": chain},
            )
            for chain in ("192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1")
        ]
    assert [answer["cause"] for answer, _ in causes] == ["unknown", "unknown", "limit"]


@pytest.mark.parametrize("path", ["/rooms.db", "/../rooms.db", "/rooms/../rooms.db", "/rooms/x"])
def test_it_serves_no_file_of_its_own(server, path):
    assert status(server, path) == 404


def test_the_home_networks_address_is_preferred_to_a_containers_or_a_tunnels(monkeypatch):
    import ifaddr

    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2", "wlan0": "10.0.0.7"}
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert addresses.lan_address() == "10.0.0.7"
    del adapters[1:]
    assert addresses.lan_address() is None


def test_a_port_in_use_is_named(server):
    with pytest.raises(PentacadeError, match=f"Port {server.port} is in use"):
        serve(server.port, ready=print)


@pytest.mark.parametrize(
    ("protocol", "advice"), [(0, "Update this device"), (2, "Update the server")]
)
def test_another_version_is_told_which_side_to_update(server, protocol, advice):
    answer, _ = exchange(new_link(server.url), json.dumps({"protocol": protocol, "new": []}))
    assert answer["cause"] == Cause.VERSION
    assert advice in answer["reason"]


@pytest.mark.parametrize(
    "text",
    [
        b"\x80\x04",
        "",
        "[]",
        "[" * 100_000,
        '{"type":"Hello"}',
        '{"type":["Hello"],"token":1}',
        f'{{"type":"Hello","token":"{TOKEN}","player":{{"name":7}}}}',
        f'{{"type":"Hello","token":"{TOKEN}","player":null,"opens":{{"game":"pig","seats":true}}}}',
        wire.write(Hello("short", None)),
        wire.write(Hello(TOKEN, Player("Ada", "bot.py"))),
        wire.write(Hello(TOKEN, Player("A" * 600))),
        wire.write(Hello(TOKEN, None, Setup("pig"), seed=1)),
        wire.write(Hello(TOKEN, None, Setup("pig", challenge=True), seed=2**70)),
    ],
    ids=lambda text: repr(text[-30:]),
)
def test_a_bad_greeting_is_refused(server, text):
    assert exchange(new_link(server.url), text)[0]["cause"] == Cause.INVALID


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        (Setup("chess"), "There is no game"),
        (Setup("pig", seats=7), "seats 1 to 6 people"),
        (Setup("pig", seats=41, challenge=True), "seats 1 to 40 people"),
        (Setup("pig", {"head-start": "0,5"}, seats=3), "head start"),
        (Setup("pig", lineup=(None, "bot.py")), "no computer 'bot.py'"),
        (Setup("pig", lineup=("easy",) * 7), "seats 6 players"),
        (Setup("mastermind", seats=2), "A challenge room"),
        (Setup("mastermind", {"mode": "notepad"}, challenge=True), "cannot be a challenge"),
        (Setup("ninja", {"stage": "a" * 3000}), "stage"),
        (Setup("ninja", ghost="a" * (limits.GHOST + 1)), "ghost is at most 200,000"),
    ],
)
def test_a_room_that_could_not_be_played_is_not_opened(server, setup, words):
    answer, _ = exchange(new_link(server.url), wire.write(Hello(TOKEN, None, setup)))
    assert words.lower() in answer["reason"].lower()


def test_an_option_is_never_taken_as_a_path(house, tmp_path):
    (deck := tmp_path / "deck.csv").write_text("AS\nKS\n")
    assert house.open("Ada", "highlow", {"deck": str(deck)}).client.failure.cause == Cause.INVALID


def test_a_message_that_is_too_large_ends_its_connection(server, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE", 1000)
    assert exchange(new_link(server.url), "x" * 1001) == (None, aiohttp.WSCloseCode.MESSAGE_TOO_BIG)


def test_a_flood_is_cut_off_and_a_true_device_comes_back(house, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", limits.Rate(20, 0.001))
    ada = house.open("Ada", "pig")
    for _ in range(20):
        ada.send(Ping())
    house.until(lambda: len(ada.told("Welcome")) == 2)
    assert ada.was_told("at most 0.001 messages a second")


def test_a_connection_that_says_nothing_is_closed(server, monkeypatch):
    monkeypatch.setattr(limits, "GREETING_TIME", 0.05)
    assert exchange(new_link(server.url))[0]["cause"] == Cause.PACE


def test_guessing_codes_shuts_out_newcomers_but_nobody_who_has_a_seat(own_house, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES", limits.Rate(3, 0))
    ada = own_house.open("Ada", "pig")
    failures = [own_house.add("Eve", new_link(own_house.url)).client.failure for _ in range(4)]
    assert [failure.cause for failure in failures] == [Cause.UNKNOWN] * 3 + [Cause.LIMIT]
    assert own_house.add("Eve", ada.link).client.failure.cause == Cause.LIMIT
    ada.socket.close()
    own_house.until(lambda: len(ada.told("Welcome")) == 2)


@pytest.mark.parametrize(
    "limit", ["ROOMS", "ROOMS_AN_ADDRESS", "CONNECTIONS", "CONNECTIONS_AN_ADDRESS"]
)
def test_one_too_many_is_refused_with_the_limit(own_house, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    failures = [own_house.open("Ada", "pig").client.failure for _ in range(3)]
    assert failures[:2] == [None, None]
    assert failures[2].cause == Cause.LIMIT
    assert " 2 " in failures[2].reason


def test_watchers_are_limited(house, monkeypatch):
    monkeypatch.setattr(limits, "WATCHERS", 1)
    link = house.open("Ada", "pig").link
    assert [bool(house.add(None, link).client.failure) for _ in range(2)] == [False, True]


def test_a_code_that_is_in_use_is_not_opened_again(house):
    ada = house.open("Ada", "pig")
    ben = house.add("Ben", ada.link, opens=Setup("yahtzee"))
    assert ben.link != ada.link
    assert (ben.client.setup.game, len(ada.client.state.members)) == ("yahtzee", 1)


def test_idle_rooms_expire_but_a_game_in_play_lasts_longer(own_server, own_house, monkeypatch):
    house = own_house
    waiting, (ada, _) = house.open("Cy", "pig"), house.table("pig")
    with monkeypatch.context() as later:
        later.setattr(hall, "SWEEP", 0)
        later.setattr(limits, "UNUSED_TIME", 0)
        house.until(lambda: waiting.client.failure)
        assert "expired" in waiting.client.failure.reason
        house.move(ada, "roll")
        later.setattr(limits, "IDLE_TIME", 0)
        house.until(lambda: ada.client.failure)
    assert house.open("Di", "pig").client.state  # This is saved after the others' deletion.
    own_server.restart()
    assert house.add("Ed", ada.link).client.failure.cause == Cause.UNKNOWN


def test_an_empty_room_is_put_away_and_brought_out_as_it_was(own_house, monkeypatch):
    made, put_away = [], []

    class Noted(hall.RoomThinker):
        def __init__(self, *given):
            super().__init__(*given)
            made.append(self)

        def close(self):
            put_away.append(self)

    monkeypatch.setattr(hall, "RoomThinker", Noted)
    [ada] = own_house.table("yahtzee", names=("Ada",))
    own_house.move(ada, "keep")
    moves = ada.client.feed.moves
    monkeypatch.setattr(hall, "SWEEP", 0)
    monkeypatch.setattr(hall, "REST", 0)
    ada.client.close()
    own_house.until(lambda: put_away)
    ada.load()
    own_house.until(lambda: ada.is_to_move)
    assert (ada.client.feed.moves, len(made)) == (moves, 2)


def test_a_device_that_does_not_read_is_cut_off_and_holds_nobody_up(house, server, monkeypatch):
    monkeypatch.setattr(limits, "BACKLOG", 100_000)
    monkeypatch.setattr(limits, "MESSAGES", limits.Rate(10**6, 1))
    ada, ben = house.table("yahtzee")
    hello, ping = (wire.write(m).encode() for m in (Hello(TOKEN, None), Ping()))
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(
            f"GET /rooms/{ada.link.code} HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        deaf.recv(1)
        deaf.sendall(frame(hello))
        house.until(lambda: ada.client.state.watchers == 1)
        house.move(ada, "score chance")
        monkeypatch.setattr("pentacade.rooms.server.connections.PING", "x" * 50_000)

        def is_cut_off():
            with suppress(ConnectionError):
                deaf.sendall(20 * frame(ping))
            return ada.client.state.watchers == 0

        house.until(is_cut_off)
    house.move(ben, "score chance")


def frame(payload):
    """Make a short WebSocket text frame, with a mask of zeros."""
    return bytes([0x81, 0x80 | len(payload), 0, 0, 0, 0]) + payload


def test_nobody_is_shown_a_move_until_it_is_saved(own_house, monkeypatch):
    house = own_house
    ada, ben = house.table("pig")

    def fail(*_):
        raise NotSaved("The disk is full.")

    with monkeypatch.context() as disk:
        disk.setattr(RoomStore, "write", fail)
        ada.session.move(0, "roll")
        house.until(lambda: ada.was_told("cannot save") and ben.was_told("cannot save"))
        assert ada.client.feed.moves == ben.client.feed.moves == []
    house.until(lambda: len(ben.client.feed.moves) == 2)


def test_a_damaged_room_is_named_and_the_others_go_on(own_server, own_house):
    (ada, _), (cy, _) = own_house.table("pig"), own_house.table("pig", names=("Cy", "Di"))
    with own_server.stopped(), closing(sqlite3.connect(own_server.folder / "rooms.db")) as db, db:
        db.execute("UPDATE parts SET body = '{' WHERE room = ? AND name = 'table'", [ada.link.code])
    own_house.until(lambda: ada.client.failure)
    assert "damaged" in ada.client.failure.reason
    own_house.move(cy, "roll")


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "rooms.db").write_text("My shopping list, which is long enough to be read.")
    with pytest.raises(PentacadeError, match=r"rooms\.db.*Move that file"), ThreadServer(tmp_path):
        pass
    assert "shopping" in (tmp_path / "rooms.db").read_text()


def test_two_servers_in_one_folder_keep_their_rooms_apart(own_server, own_house, monkeypatch):
    monkeypatch.setattr("pentacade.storage.rooms.LOCK_TIME", 0)
    ada = own_house.open("Ada", "pig")
    with ThreadServer(own_server.folder) as second:
        stranger = own_house.add("Ben", Link(second.url, ada.link.code))
    assert stranger.client.failure.cause == Cause.UNKNOWN
    assert (own_server.folder / f"rooms-{second.port}.db").exists()


def test_a_server_that_is_not_there_is_given_up(house, tmp_path, monkeypatch):
    monkeypatch.setattr(client, "FIRST_ANSWER_TIME", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        link = new_link(f"127.0.0.1:{unused.getsockname()[1]}")
        failure = house.add("Ada", link).client.failure
    assert failure.cause == messages.Cause.UNREACHABLE
    assert link.server in failure.reason
