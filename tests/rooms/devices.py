"""Devices that play in a room through the real client, and keep every byte that they are sent."""

import json
import threading
import time
from contextlib import ExitStack
from random import Random

from pentacade.core.players import Player
from pentacade.core.rules import Decision
from pentacade.core.thinking import InlineThinker
from pentacade.rooms import wire
from pentacade.rooms.client import RoomClient
from pentacade.rooms.links import new_link
from pentacade.rooms.messages import Notice, Phase, Setup
from pentacade.rooms.remote import RemoteSession
from pentacade.rooms.socket import ThreadSocket
from pentacade.storage import Store
from tests.rooms.steady import PATIENCE


class Tap(ThreadSocket):
    def __init__(self, url, stirred, heard):
        super().__init__(url, stirred)
        self._heard = heard

    def receive(self):
        if (text := super().receive()) is not None:
            self._heard += text.split("\n")
        return text


class Device:
    def __init__(self, house, name, link, store=None, **opening):
        self.house, self.name, self.link = house, name, link
        self.store = store or Store(house.folder / f"device-{len(house.devices)}.db")
        self.heard, self.events, self.notices = [], [], []
        self.session = self.socket = None
        self.rng = Random(ascii(name))
        self.plays = False
        self.load(**opening)

    def load(self, **opening):
        """Start afresh, as a reloaded page does, with only what is stored."""
        player = None if self.name is None else Player(self.name)
        self.client = RoomClient(self._connect, self.store, self.link, player, **opening)
        self.session = None

    def _connect(self, url):
        self.socket = Tap(url, self.house.stirred, self.heard)
        return self.socket

    @property
    def match(self):
        return self.session.match

    @property
    def is_to_move(self):
        session = self.session
        if session is None or session.behind or session.weighing:
            return False
        return session.needs_person and self.match.seat in session.here

    @property
    def standings(self):
        return self.client.scoreboard.standings if self.client.scoreboard else ()

    def told(self, kind):
        return [json.loads(text) for text in self.heard if text.startswith(f'{{"type":"{kind}"')]

    def was_told(self, words):
        return any(isinstance(n, Notice) and words in n.text for n in self.notices)

    def send(self, message):
        """Send a message, or any text, as a device that does not keep to the rules might."""
        self.socket.send(message if isinstance(message, str) else wire.write(message))

    def step(self):
        client = self.client
        client.poll()
        self.notices += client.notices()
        if client.feed and client.feed.revision >= 0:  # Ninja Fight has no steps.
            if self.session is None or self.session.feed is not client.feed:
                self.session = RemoteSession(client, InlineThinker())
            while self.session.poll() | self.session.advance():
                self.events += self.session.events()
            if self.plays and self.is_to_move and client.state.phase is Phase.PLAYING:
                self.session.move(self.match.seat, self.choose())

    def choose(self):
        match, pending = self.match, self.match.pending
        if not isinstance(pending, Decision):
            return self.rng.choice(pending.outcomes)
        strategy = match.game.computers.strategy("random")
        return strategy(match.view(match.seat), pending.moves, self.rng)


class House:
    """Some devices, all run by one loop."""

    def __init__(self, url, folder):
        self.url, self.folder, self.devices = url, folder, []
        self.stirred, self.cleanup = threading.Event(), ExitStack()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cleanup.close()
        for device in self.devices:
            device.client.close()
            device.store.close()

    def add(self, name, link, **opening):
        self.devices.append(device := Device(self, name, link, **opening))
        self.until(lambda: device.client.state or device.client.failure)
        device.link = device.client.link
        return device

    def open(self, name, game, options=None, seed=None, store=None, **settings):
        setup = Setup(game, options or {}, **settings)
        return self.add(name, new_link(self.url), store=store, opens=setup, seed=seed)

    def table(self, game, options=None, names=("Ada", "Ben"), **settings):
        """Open a room, fill it, and wait until its game waits for someone's move."""
        first = self.open(names[0], game, options, seats=len(names), **settings)
        devices = [first, *(self.add(name, first.link) for name in names[1:])]
        assert [device.client.failure for device in devices] == [None] * len(names)
        self.until(lambda: all(d.session for d in devices) and any(d.is_to_move for d in devices))
        return devices

    def move(self, device, move):
        """Make a move, and wait for its answer."""
        self.until(lambda: device.is_to_move)
        device.session.move(device.match.seat, move)
        self.until(lambda: not device.session.weighing)

    def refusal(self, device, message, kind="Notice"):
        """Send a message, and return the words that it is refused with."""
        before = len(device.told(kind))
        device.send(message)
        self.until(lambda: len(device.told(kind)) > before)
        fields = device.told(kind)[-1]
        return fields.get("reason") or fields["text"]

    def finish(self, *devices):
        """Play at random until each has the whole of the latest game that any of them is in."""

        def is_done(device):
            latest = max(d.client.state.round for d in devices if d.link == device.link)
            feed = device.session.feed
            return device.match.finished and feed.whole and feed.dealt.round == latest

        for device in devices:
            device.plays = True
        self.until(lambda: all(d.session and d.client.state for d in devices))
        self.until(lambda: all(map(is_done, devices)))
        for device in devices:
            device.plays = False

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while True:
            self.stirred.clear()
            for device in self.devices:
                device.step()
            if condition():
                return
            assert time.monotonic() < deadline, [
                (device.client.failure, device.heard[-3:]) for device in self.devices
            ]
            self.stirred.wait(0.02)
