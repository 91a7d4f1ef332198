"""Real servers on loopback: on a thread of the test, or in a process that can be killed."""

import asyncio
import multiprocessing
import os
import socket
import sys
import threading
from concurrent.futures import Future
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from pentacade import catalog
from pentacade.rooms.server.app import serve, serving
from tests.rooms.steady import PATIENCE, steady


class Server:
    """Has one port for all its lives. On Linux, nothing else can take it between them."""

    def __init__(self, folder, **settings):
        self.folder, self.settings = folder, settings

    def __enter__(self):
        self._keeper = socket.socket()
        self._keeper.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._keeper.bind(("127.0.0.1", 0))
        self.port = self._keeper.getsockname()[1]
        if sys.platform != "linux":  # Only there can the server listen on a port that is kept.
            self._keeper.close()
        try:
            self.url = self.start()
        except BaseException:
            self._keeper.close()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        self._keeper.close()

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    def restart(self):
        self.stop()
        self.start()


class ThreadServer(Server):
    def start(self):
        ready = Future()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(ready)))
        with patch.dict(os.environ, PENTACADE_HOME=str(self.folder)):
            self._thread.start()
            return ready.result(PATIENCE)

    def stop(self):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    async def _serve(self, ready):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        try:
            async with serving(self.port, **self.settings) as url:
                ready.set_result(url)
                await self._stop.wait()
        except Exception as error:
            ready.set_exception(error)


class ProcessServer(Server):
    """Each life is forked from a process that has done the imports, so that a kill is cheap."""

    lives = 0

    def start(self):
        context = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
        if sys.platform != "win32":
            games = [f"pentacade.games.{game.id}.game" for game in catalog.GAMES]
            context.set_forkserver_preload([__name__, *games])
        self.lives += 1
        told, tell = context.Pipe(duplex=False)
        self._process = context.Process(
            target=_serve, args=(self.folder, self.port, self.lives, tell)
        )
        self._process.start()
        tell.close()
        with told:
            return told.recv()

    def stop(self):
        self._process.kill()
        self._process.join()


def _serve(folder, port, seed, tell):
    os.environ["PENTACADE_HOME"] = str(folder)
    steady(pytest.MonkeyPatch(), seed)
    serve(port, ready=tell.send)
