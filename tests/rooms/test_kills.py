"""Real kills of a real server, and dropped connections, while games go on at full speed."""

import os
from random import Random

from pentacade import catalog
from pentacade.rooms.messages import Phase, Start
from tests.rooms.devices import House
from tests.rooms.servers import ProcessServer

KILLS = 100 if os.environ.get("CI") else 12


class Witness:
    """Holds a device to all that it was ever shown, and calls a rematch whenever it can."""

    def __init__(self, device):
        self.device, self.shown = device, {}
        device.plays = True

    def look(self, rematch=True):
        client = self.device.client
        assert client.failure is None
        if client.feed and client.feed.revision >= 0:
            number, moves = client.feed.dealt.round, client.feed.moves
            before = self.shown.get(number, [])
            assert moves[: len(before)] == before
            assert number >= max(self.shown, default=0)
            self.shown[number] = list(moves)
        if rematch and client.connected and client.is_host and client.state.phase is Phase.OVER:
            client.send(Start(client.state.round))


def test_nothing_that_was_shown_is_lost_and_nothing_is_played_twice(tmp_path):
    rng = Random(1)
    with ProcessServer(tmp_path / "server") as server, House(server.url, tmp_path) as house:
        house.table("yahtzee", names=("Ada", "Ben", "Cy"))
        house.table("pig", {"goal": "60"}, names=("Di", "Ed"))
        house.table("mastermind", {"mode": "duel"}, names=("Flo", "Gus"))
        witnesses = [Witness(device) for device in house.devices]

        def play_until(condition, rematch=True):
            house.until(lambda: [w.look(rematch) for w in witnesses] and condition())

        def play_a_moment():
            enough = steps_shown(witnesses) + rng.randrange(20)
            play_until(lambda: steps_shown(witnesses) >= enough)

        for _ in range(KILLS):
            play_a_moment()
            victim = rng.choice(house.devices)
            victim.socket.close()
            if rng.random() < 0.3:  # It reloads as well.
                victim.client.close()
                victim.load()
            play_a_moment()
            with server.stopped():
                play_until(lambda: not any(device.client.connected for device in house.devices))
            play_until(lambda: all(device.client.connected for device in house.devices))
        play_until(lambda: all(map(has_all_its_games, house.devices)), rematch=False)

        for witness in witnesses:
            store = witness.device.store
            records = [store.record(saved.id) for saved in store.games(finished=True)]
            kept = [moves_of(record) for record in records]
            for moves in witness.shown.values():
                assert any(is_start_of(moves, whole) for whole in kept)


def steps_shown(witnesses):
    return sum(len(moves) for witness in witnesses for moves in witness.shown.values())


def has_all_its_games(device):
    state = device.client.state
    is_over = state is not None and state.phase is Phase.OVER
    return is_over and len(device.store.games(finished=True)) == state.round


def moves_of(record):
    return [str(step.move) for step in catalog.match_of(record).steps]


def is_start_of(shown, whole):
    """A record has dice in the order in which they lay, so that is not compared."""
    return len(shown) <= len(whole) and all(
        a is None or sorted(a) == sorted(b) for a, b in zip(shown, whole, strict=False)
    )
