"""Real servers on loopback: on a thread of the test, or in a process that can be killed."""

import asyncio
import os
import threading
from concurrent.futures import Future
from unittest.mock import patch

from pentacade.rooms.server.app import serving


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
