"""A real server on loopback, with rooms of four that play Yahtzee at a steady pace."""

import asyncio
import gc
import json
import os
import secrets
import subprocess
import tempfile
import time
from contextlib import AsyncExitStack
from random import Random
from statistics import median, quantiles
from typing import Any

import psutil

from benchmarks.figure import MEGABYTE, PENTACADE, Figure, installed
from pentacade import catalog
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.rules import Decision
from pentacade.core.words import plural
from pentacade.rooms import wire
from pentacade.rooms.links import new_link
from pentacade.rooms.messages import Hello, Play, Setup, Start

LOADS = (25, 1), (250, 1), (250, 4)  # Rooms, and moves a second. The last is a stress test.
NAMES = "Ada", "Ben", "Cy", "Di"
SECONDS = 20
IDLE_MOVES = 60
LONGEST_START = 160  # moves, over which the rooms' games are spread when the measuring begins
TIME_LIMIT = 180  # seconds for one size
GAME = catalog.table_game("yahtzee")


class Room:
    """Four sockets, and one copy of the game from which to pick legal moves."""

    def __init__(self, number: int) -> None:
        self.rng = Random(number)
        self.sockets: list[Any] = []
        self.round = self.revision = 0

    async def open(self, http: Any, url: str, closing: AsyncExitStack) -> None:
        link, setup = new_link(url), Setup(GAME.id, seats=len(NAMES))
        for name in NAMES:
            socket = await closing.enter_async_context(http.ws_connect(link.socket))
            opens = None if self.sockets else setup
            await socket.send_str(wire.write(Hello(secrets.token_hex(), Player(name), opens)))
            if name != NAMES[-1]:  # The last one's welcome comes with the game.
                await socket.receive_str()
            self.sockets.append(socket)
        await self._hear()

    async def move(self) -> float:
        """Make a move, and return the seconds until the last seat has it."""
        if self.match.finished:
            await self.sockets[0].send_str(wire.write(Start(self.round)))
            await self._hear()
        pending, name = self.match.pending, self.match.players[self.match.seat].name
        move = str(self.rng.choice(pending.moves)) if isinstance(pending, Decision) else None
        text = wire.write(Play(self.round, self.revision, move))
        started = time.perf_counter()
        await self.sockets[NAMES.index(name)].send_str(text)
        return await self._hear() - started

    async def _hear(self) -> float:
        for socket in self.sockets:
            news: dict[str, Any] = {}
            while "Steps" not in news:
                lines = (await socket.receive_str()).split("\n")
                news = {fields["type"]: fields for fields in map(json.loads, lines)}
                assert not {"MoveRefused", "TurnedAway"} & set(news), news
        heard = time.perf_counter()
        if dealt := news.get("Dealt"):
            players = [Player(player["name"]) for player in dealt["players"]]
            self.round, self.match = dealt["round"], Match(GAME, dealt["options"], players)
        self.revision = news["Steps"]["revision"]
        for move in news["Steps"]["moves"]:
            self.match.follow(move)
        return heard

    async def play(self, start: float, pace: int) -> list[float]:
        delays, offset = [], self.rng.random()
        for move in range(SECONDS * pace):
            await asyncio.sleep(start + (offset + move) / pace - time.perf_counter())
            delays.append(await self.move())
        return delays


async def _stay(rooms: list[Room]) -> None:
    """Give signs of life for sockets that nobody reads yet, or the server would think them gone."""
    while True:
        for socket in [socket for room in rooms for socket in room.sockets]:
            await socket.pong()
        await asyncio.sleep(3)


async def _spread(rooms: list[Room]) -> None:
    """Play each game on some way, since a longer game costs more to save."""
    for move in range(LONGEST_START):
        behind = [room for n, room in enumerate(rooms) if move < LONGEST_START * n / len(rooms)]
        await asyncio.gather(*(room.move() for room in behind))


async def _load(url: str, server: psutil.Process, count: int, pace: int) -> list[Figure]:
    import aiohttp

    async with AsyncExitStack() as closing:
        unlimited = aiohttp.TCPConnector(limit=0)
        http = await closing.enter_async_context(aiohttp.ClientSession(connector=unlimited))
        rooms = [Room(number) for number in range(count)]
        await rooms[0].open(http, url, closing)
        idle = []
        for _ in range(IDLE_MOVES):
            await asyncio.sleep(0.02)
            idle.append(await rooms[0].move())
        staying = asyncio.create_task(_stay(rooms))
        for room in rooms[1:]:
            await room.open(http, url, closing)
        await _spread(rooms)
        staying.cancel()
        closing.callback(gc.enable)
        gc.disable()  # A pause of this process, which is a thousand devices, is not the server's.
        start, used = time.perf_counter(), _cpu_seconds(server)
        played = await asyncio.gather(*(room.play(start, pace) for room in rooms))
        share = (_cpu_seconds(server) - used) / (time.perf_counter() - start)
        memory = sum(process.memory_info().rss for process in _family(server)) / MEGABYTE
    delays = [1000 * delay for room in played for delay in room]
    round_trip, name = 1000 * median(idle), f"{count} rooms, {plural(pace, 'move')} a second"
    return [
        Figure(f"{name}: the server's CPU", 100 * share, "% of a core", at_most=100),
        Figure(f"{name}: the server's memory", memory, "MB", at_most=300),
        Figure(f"{name}: a move's round trip before the others open", round_trip, "ms"),
        Figure(f"{name}: a move reaches all seats, median", median(delays), "ms"),
        Figure(
            f"{name}: 99% of {len(delays):,} moves reach all seats within",
            quantiles(delays, n=100)[-1],
            "ms",
            at_most=max(100, round(10 * round_trip)) if pace == 1 else None,
        ),
    ]


def _family(server: psutil.Process) -> list[psutil.Process]:
    return [server, *server.children(recursive=True)]


def _cpu_seconds(server: psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in _family(server))


def measure() -> list[Figure]:
    """Start a new server for each load."""
    if not installed("The web extra", "aiohttp"):
        return []
    from pentacade.rooms.server.app import allow_many_sockets

    allow_many_sockets()
    figures = []
    for count, pace in LOADS:
        command = [*PENTACADE, "serve", "--no-site", "--port", "0", "--json"]
        with tempfile.TemporaryDirectory() as home:
            env = {**os.environ, "PENTACADE_HOME": home}
            with psutil.Popen(command, env=env, stdout=subprocess.PIPE) as server:
                try:
                    load = _load(json.loads(server.stdout.readline())["url"], server, count, pace)
                    figures += asyncio.run(asyncio.wait_for(load, TIME_LIMIT))
                finally:
                    server.kill()
    return figures
