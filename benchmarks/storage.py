"""What a save costs, and whether the lobby and the records slow down as games pile up."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any
from unittest import mock

from benchmarks.figure import Figure
from pentacade import catalog
from pentacade.career.ribbons import earned_in, ribbons_of
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.thinking import InlineThinker
from pentacade.session.session import Session
from pentacade.storage import Store
from pentacade.storage.people import Grade
from tests.conformance import play_out

FEW, MANY = 10, 10_000
REPEATS = 15


def fill(path: Path, games: int) -> None:
    """Store whole games of each kind, all by one player."""
    played = [
        play_out(Match.new(game, {}, [Player("Mia")], seed), "expert")
        for seed in range(100)
        for game in catalog.TABLE_GAMES
    ]
    kept = [(match.record(), match.summary()) for match in played]
    connect = sqlite3.connect

    def without_waiting_for_the_disk(*arguments: Any, **named: Any) -> sqlite3.Connection:
        connection = connect(*arguments, **named)
        connection.execute("PRAGMA synchronous = OFF")
        return connection

    with mock.patch("sqlite3.connect", without_waiting_for_the_disk), Store(path) as store:
        store.remember("profile", "Mia")
        for number in range(games):
            record, summary = kept[number % len(kept)]
            save = store.save()
            save.write(replace(record, seed=number), summary)
            store.people.add_grade("Mia", record.game, Grade(save.id, 20, 15, 0.5))


def open_pages(path: Path) -> None:
    """Draw the lobby, and then the tabs of the records that read no whole history."""
    from pentacade.pages.arcade import Arcade
    from tests.kit.driver import Driver
    from tests.kit.recording import RecordingPlatform

    with Store(path) as store, Driver(Arcade(store, RecordingPlatform((1280, 720))).app) as driver:
        for key in "R1234":
            driver.draw()
            driver.press(key)
        driver.draw()


def seconds(work: Callable[[], object]) -> float:
    """Time some work by the clock, since waiting for the disk is part of it."""
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def measure() -> list[Figure]:
    """Compare a store of many games with a store of few, turn about."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as folder:
        few, many = Path(folder, "few.db"), Path(folder, "many.db")
        fill(few, FEW)
        fill(many, MANY)
        ratios = [
            seconds(lambda: open_pages(many)) / seconds(lambda: open_pages(few))
            for _ in range(REPEATS)
        ]
        with Store(many) as store:
            every = median(seconds(lambda: ribbons_of(store, "Mia")) for _ in range(3))
            latest = (partial(earned_in, store, MANY - n, [Player("Mia")]) for n in range(REPEATS))
            new = median(map(seconds, latest))
            match = play_out(Match.new(catalog.table_game("yahtzee"), seed=1))
            session = Session(match, InlineThinker(), store.save())
            save = median(seconds(session.keep) for _ in range(REPEATS))
    return [
        Figure("Lobby and records with 10,000 games ÷ 10", median(ratios), "×", at_most=1.25),
        Figure("Saving a move among 10,000 games", save * 1000, "ms"),
        Figure("A game's new ribbons among 10,000 games", new * 1000, "ms"),
        Figure("All of a person's ribbons from 10,000 games", every * 1000, "ms"),
    ]
