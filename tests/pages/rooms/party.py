"""Arcades with stores of their own, which meet on a real server."""

import os
import time
from unittest.mock import patch

from pentacade import catalog
from pentacade.core.rules import Decision
from pentacade.kit import access
from pentacade.pages.rooms.usher import Usher
from pentacade.rooms.socket import ThreadSocket
from tests.games.ninja.scene.player import NinjaPlayer
from tests.kit.recording import RecordingPlatform
from tests.pages.driver import ArcadeDriver
from tests.rooms.steady import PATIENCE


class Guest(ArcadeDriver):
    steps, follow = NinjaPlayer.steps, NinjaPlayer.follow
    wait_for_pictures = NinjaPlayer.wait_for_pictures

    @property
    def client(self):
        return next(w for w in self.app.background if isinstance(w, Usher)).visit.client

    @property
    def words(self):
        return " ".join([*self.texts(), access.describe(self.app), *self.app.toasts.waiting])

    def offers(self, label):
        return any(w.usable and w.label == label for w in self.scene.widgets)

    def fill(self, label, text):
        access.set_text(self.app, self.widget(label).serial, text)

    def play_anything(self):
        table = self.scene
        if getattr(table, "listening", False):
            pending = table.match.pending
            table.submit((pending.moves if isinstance(pending, Decision) else pending.outcomes)[0])

    def play_pig(self):
        """Roll once and hold, if it is this device's turn."""
        table = self.scene
        if getattr(table, "listening", False):
            rolled = table.match.view(table.seat).turn_total
            table.submit("hold" if rolled else "roll")


class Party:
    def __init__(self, url, folder, stack):
        self.url, self.folder, self._stack, self.guests = url, folder, stack, []

    def device(self, name, named=True):
        """Open an arcade on a phone. The same name gets the same store, as after a reload."""
        platform = RecordingPlatform((390, 844), touch=True)
        platform.connect, platform.address = ThreadSocket, self.url
        with patch.dict(os.environ, PENTACADE_HOME=str(self.folder / name.encode().hex())):
            guest = self._stack.enter_context(Guest(platform=platform))
        guest.app.preferences.reduced_motion, guest.app.preferences.animation_speed = True, 3.0
        if named:
            guest.arcade.switch_profile(name)
        self.guests.append(guest)
        return guest

    def host(self, game, *switches, name="Mia", seed=None, **options):
        """Open a room from a game's set-up page, after pressing some of its switches."""
        guest = self.device(name)
        guest.arcade.set_up(catalog.find(game), options, seed)
        for label in ("Play in a room", *switches):
            guest.widget(label).activate()
        guest.click("Open the room")
        self.until(lambda: guest.page != "Knock")
        return guest

    def join(self, host, name, watch=None):
        guest = self.device(name)
        guest.arcade.join(host.client.link, watch)
        self.until(lambda: guest.page != "Knock")
        return guest

    def table(self, game="pig", *switches, **options):
        """Return Mia and Theo, at the start of a game."""
        mia = self.host(game, *switches, **options)
        theo = self.join(mia, "Theo")
        self.press(mia, "Start with 2")
        self.until(lambda: all(g.page not in ("WaitingRoom", "Scores") for g in (mia, theo)))
        return mia, theo

    def press(self, guest, label):
        self.until(lambda: guest.offers(label))
        guest.click(label)

    def drop(self, guest):
        """Switch a device off."""
        self.guests.remove(guest)
        guest.app.quit()

    def finish_pig(self, *guests, page="RoomResults"):
        def is_over():
            for guest in guests:
                guest.play_pig()
            return all(guest.page == page for guest in guests)

        self.until(is_over)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, [(g.page, g.words) for g in self.guests]
            for guest in self.guests:
                guest.advance(0.1, step=0.1)
            time.sleep(0.002)
