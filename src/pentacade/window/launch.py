"""The ways to open the window. Each returns when it has been closed."""

from __future__ import annotations

import gc
import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from pentacade import catalog
from pentacade.core.folders import cache_folder
from pentacade.kit.app import App
from pentacade.kit.notices import Notices
from pentacade.kit.toasts import Toasts
from pentacade.pages.arcade import Arcade, new_record
from pentacade.storage import Store
from pentacade.window.desktop import Desktop
from pentacade.window.display import require_screen
from pentacade.window.kept_screen import KeptScreen
from pentacade.window.rendering import tidy_disk
from pentacade.window.sprites import SPRITES

if TYPE_CHECKING:
    from pentacade.core.game import Game
    from pentacade.core.options import Options
    from pentacade.core.players import Player
    from pentacade.core.record import Record
    from pentacade.rooms.links import Link

FRAME, IDLE_FRAME = 1 / 60, 1 / 30  # seconds


def open_lobby() -> None:
    """Open the lobby."""
    SPRITES.kept = KeptScreen(cache_folder() / "lobby.pixels")
    try:
        with _arcade():
            pass
    finally:
        SPRITES.kept = None


def open_play(
    game: Game,
    options: Options,
    players: Sequence[Player],
    seed: int | None,
    challenge: bool = False,
) -> None:
    """Start a game, or show its set-up page if no players are named."""
    new_record(game, options, players, seed)  # A mistake belongs on the command line.
    with _arcade() as arcade:
        if challenge and seed is not None:
            arcade.challenge_seeds.add(seed)
        if players:
            arcade.play(game, options, players, seed)
        else:
            arcade.set_up(game, options, seed)


def open_saved(saved_id: int) -> None:
    """Continue a stored game."""
    with _arcade() as arcade:
        arcade.resume(saved_id)


def open_room(link: Link, name: str | None, watch: bool) -> None:
    """Watch a room, or take a seat in it. With no name, that is for whoever played last."""
    with _arcade() as arcade:
        if name is not None:
            arcade.switch_profile(name)
        arcade.join(link, watch)


def open_watch(record: Record) -> None:
    """Show a record."""
    catalog.game_of(record).replay(record)
    with _arcade() as arcade:
        arcade.watch(record)


@contextmanager
def _arcade() -> Iterator[Arcade]:
    """Open the arcade, let the caller choose its first screen, and run it."""
    require_screen("To play without one, try: pentacade play GAME --terminal")
    toasts = Toasts()
    with notices_in(toasts), Store() as store:
        arcade = Arcade(store, Desktop())
        arcade.app.toasts = toasts
        try:
            yield arcade
            run(arcade.app)
        finally:
            arcade.app.shut_down()
            tidy_disk()


def run(app: App) -> None:
    """Play until the last scene closes."""
    show_first_frame(app)
    last = time.perf_counter()
    while app.scenes:
        now = time.perf_counter()
        app.step(now - last)
        last = now
        pace = FRAME if app.draw() else IDLE_FRAME
        time.sleep(max(0.0, now + pace - time.perf_counter()))


def show_first_frame(app: App) -> None:
    """End the launch. From here on, frames are kept short."""
    app.draw()
    gc.freeze()  # All that was loaded stays, so no collection need look through it.
    gc.enable()
    SPRITES.live = True


@contextmanager
def notices_in(toasts: Toasts) -> Iterator[None]:
    """Show the program's warnings, such as a save that failed, as toasts."""
    logger, handler = logging.getLogger("pentacade"), Notices(toasts.add)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
