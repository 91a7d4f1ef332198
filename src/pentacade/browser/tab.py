"""The arcade in one tab. `web/main.js` makes a `Tab`, tells it what happens, and ticks it."""

import gc
import logging
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qs, urlsplit

from pentacade import catalog
from pentacade.browser.input import KEY_NAMES
from pentacade.browser.mirror import Mirror
from pentacade.browser.page import Message, Page
from pentacade.browser.platform import Browser
from pentacade.browser.saves import BrowserSaves
from pentacade.browser.screen import View
from pentacade.browser.worker import NO_BOTS
from pentacade.career.codes import read_code
from pentacade.core.errors import PentacadeError
from pentacade.core.folders import data_folder
from pentacade.core.options import Options
from pentacade.core.players import Player
from pentacade.kit.actions import CHORD, COMMON
from pentacade.kit.notices import Notices
from pentacade.kit.platform import events
from pentacade.pages.arcade import Arcade
from pentacade.rooms.links import read_link
from pentacade.storage.store import FILE_NAME

SYSTEM_MOTION = "system-reduced-motion"  # The store remembers how the device was last set.


class Tab:
    """It never waits, and draws only when something has changed: nothing sways on an idle page."""

    def __init__(self, page: Page, start: Mapping[str, Any]) -> None:
        self._notices: list[str] = []  # Opening the saves may give some before there is an app.
        logging.getLogger("pentacade").addHandler(Notices(self._notices.append))
        self.platform = Browser(page, View(**start["view"]), start["keyboard"], start["address"])
        self.saves = BrowserSaves(page.saves, data_folder() / FILE_NAME, _as_bytes(start["copies"]))
        self.arcade = Arcade(self.saves.store, self.platform)
        self.app = self.arcade.app
        self._mirror = Mirror(page.mirror, self.app)
        gc.freeze()  # All that has been imported lives for ever, and need not be searched again.

    def tick(self, seconds: float) -> bool:
        """Let time pass, and say whether a frame was drawn."""
        self._step(seconds)
        drawn = self.app.frames.stale and self.app.draw()
        self._mirror.update(seconds, drawn)
        return drawn

    def hear(self, message: Message) -> None:
        """Act on a message at once: a browser opens a picker or a keyboard only during a touch."""
        scene = self.app.scene
        listeners = self._mirror.obey, self._from_elsewhere, self._from_storage, self._from_tab
        if not any(listener(message) for listener in listeners):
            self.platform.waiting += self.platform.input.read(message, self.platform.screen.density)
        self._step(0)
        if self.app.scene is not scene:
            self._mirror.reflect()
            self.platform.pool.warm_up()

    def claims(self, code: str, command: bool) -> bool:
        """Say whether a key is the arcade's, so that the browser should not act on it too."""
        if code not in KEY_NAMES or not command:
            return code in KEY_NAMES
        bound = self.app.controls.bound
        return any(CHORD + KEY_NAMES[code] in bound(action, "keys") for action in COMMON)

    def _step(self, seconds: float) -> None:
        self.app.step(seconds)
        self.platform.update(seconds)
        self.saves.flush()
        while self._notices:
            self.app.toast(self._notices.pop(0))

    def _from_elsewhere(self, message: Message) -> bool:
        """Hear from a worker or a server."""
        match message:
            case ["news", number, news]:
                self.platform.pool.hear(number, bytes(news))
            case ["lost", number]:
                self.platform.pool.lose(number)
            case ["received", number, text]:
                self.platform.sockets.hear(number, text)
            case ["closed", number]:
                self.platform.sockets.end(number)
            case _:
                return False
        return True

    def _from_storage(self, message: Message) -> bool:
        """Hear from the browser's storage, or of a file on the device."""
        match message:
            case ["written", key, worked]:
                self.saves.written(key, worked)
            case ["unsaved"]:
                self.saves.warn()
            case ["copies", copies]:
                if self.saves.catch_up(_as_bytes(copies)) and len(self.app.scenes) == 1:
                    self.arcade.lobby()
            case ["file", name, content]:
                self._open_file(name, bytes(content))
            case ["notice", text]:
                self.app.toast(text)
            case _:
                return False
        return True

    def _from_tab(self, message: Message) -> bool:
        """Hear of changes to the browser itself."""
        match message:
            case ["view", view]:
                self.platform.screen.fit(View(**view))
                self.app.redraw()
            case ["blur"] if not self.app.scenes[-1].real_time:
                self.app.controls.release_all()  # Tabbing past the last control must not pause.
            case ["audible"]:
                self.platform.speaker.allowed = True
            case ["full-screen", full]:
                self._follow_full_screen(full)
            case ["reduced-motion", reduced]:
                self._follow_motion(reduced)
            case ["back", depth]:
                self.app.restack(self.app.scenes[: depth + 1])
                self.app.strays.clear()  # The player asked for this page.
            case ["link", address]:
                self._open_link(address)
                self.app.strays.clear()
            case ["bot", game_id, options, path]:
                self._play_against(game_id, options, path)
            case _:
                return False
        return True

    def _follow_full_screen(self, full: bool) -> None:
        if full != self.app.preferences.full_screen:
            self.app.preferences.full_screen = full
            self.app.apply_preferences()

    def _follow_motion(self, reduced: bool) -> None:
        """Follow the device's setting when it changes. In between, Settings has the last word."""
        store = self.saves.store
        if reduced != bool(store.recall(SYSTEM_MOTION)):
            store.remember(SYSTEM_MOTION, "yes" if reduced else "")
            self.app.preferences.reduced_motion = reduced
            self.app.apply_preferences()

    def _open_file(self, name: str, content: bytes) -> None:
        if name.lower().endswith(".py"):
            self.app.toast(NO_BOTS)
        else:
            path = self.platform.files.receive(name, content)
            self.platform.waiting.append(events.FileGiven(path))

    def _play_against(self, game_id: str, options: Options, path: str) -> None:
        """Seat the lab page's bot. This arcade is then in a frame there, and stores nothing."""
        game = catalog.table_game(game_id)
        players = Player(self.arcade.profile), Player(strategy=path)
        self.arcade.play(game, {**options, **game.together}, players)

    def _open_link(self, address: str) -> None:
        parts = urlsplit(address)
        fields = parse_qs(parts.query) | parse_qs(parts.fragment)
        try:
            if parts.fragment.lower().startswith("stage"):  # It may be mangled, or cut off.
                self.arcade.open_stage(address)
            elif "code" in fields:
                self.arcade.play_challenge(read_code(fields["code"][0]))
            elif "room" in fields:
                self.arcade.join(read_link(fields["room"][0], self.platform.address))
        except PentacadeError as error:
            self.app.toast(str(error))


def _as_bytes(copies: Mapping[str, memoryview]) -> dict[str, bytes]:
    return {key: bytes(content) for key, content in copies.items()}
