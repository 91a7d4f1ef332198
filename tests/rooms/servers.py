"""Real servers on loopback: on a thread of the test, or in a process that can be killed."""

import asyncio
import multiprocessing
import os
import sys
import threading
from concurrent.futures import Future
from unittest.mock import patch

from pentacade.rooms.server.app import serve, serving


class ThreadServer:
    def __init__(self, folder, **settings):
        self.folder, self.settings, self.port = folder, settings, 0

    def __enter__(self):
        ready = Future()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(ready)))
        with patch.dict(os.environ, PENTACADE_HOME=str(self.folder)):
            self._thread.start()
            self.url = ready.result(20)
        self.port = int(self.url.rstrip("/").rpartition(":")[2])
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    def restart(self):
        self.__exit__()
        self.__enter__()

    async def _serve(self, ready):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        try:
            async with serving(self.port, **self.settings) as url:
                ready.set_result(url)
                await self._stop.wait()
        except Exception as error:
            ready.set_exception(error)


class ProcessServer:
    """Each life is forked from a process that has done the imports, so that a kill is cheap."""

    def __init__(self, folder):
        self.folder, self.port = folder, 0
        self._context = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
        if sys.platform != "win32":
            self._context.set_forkserver_preload(["pytest", __name__])

    def __enter__(self):
        told, tell = self._context.Pipe(duplex=False)
        self.process = self._context.Process(target=_serve, args=(self.folder, self.port, tell))
        self.process.start()
        tell.close()
        self.url = told.recv()
        self.port = int(self.url.rstrip("/").rpartition(":")[2])
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.join()

    def restart(self):
        self.__exit__()
        self.__enter__()


def _serve(folder, port, tell):
    os.environ["PENTACADE_HOME"] = str(folder)
    serve(port, ready=tell.send)
