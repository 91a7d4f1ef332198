"""Rooms that a released server left behind. `rooms.json` has each device's token and its view."""

import json
import math
import shutil
from pathlib import Path

import pytest

from pentacade.rooms import keeping, limits
from pentacade.rooms.links import Link
from tests.rooms.devices import House
from tests.rooms.servers import ThreadServer

SAMPLES = sorted(Path(__file__).parents[1].glob("released/*/rooms.db"))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.parent.name)
def test_everyone_gets_their_seat_back_and_plays_on(sample, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "IDLE_TIME", math.inf)
    monkeypatch.setattr(limits, "UNUSED_TIME", math.inf)
    shutil.copy(sample, tmp_path)
    seats = json.loads(sample.with_suffix(".json").read_text(encoding="utf-8"))
    with ThreadServer(tmp_path) as server, House(server.url, tmp_path) as house:
        for seat in seats:
            monkeypatch.setattr(keeping, "token_for", lambda *_, token=seat["token"]: token)
            device = house.add(seat["name"], Link(server.url, seat["code"]))
            client = device.client
            assert client.me is not None
            assert client.state.phase == seat["phase"]
            assert (client.feed and client.feed.moves) == seat["moves"]
            assert len(device.store.games()) == seat["games"]
            board = client.scoreboard
            assert (board and [row.score for row in board.standings]) == seat["scores"]
        house.finish(*(device for device in house.devices if device.client.feed))
