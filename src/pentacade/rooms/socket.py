"""The socket of a desktop or a terminal: aiohttp, on a thread of its own."""

import asyncio
import threading
from collections import deque
from contextlib import suppress
from http import HTTPStatus

import aiohttp

from pentacade.rooms import wire
from pentacade.rooms.messages import NOT_ITS_NAME, Cause, TurnedAway

CONNECT_TIME = 10.0  # seconds
FAREWELL_TIME = 2.0  # Seconds for sending what is left, on closing.


class ThreadSocket:
    """Implements `core.sockets.Socket`. `stirred` is set at all news, for a caller that waits."""

    def __init__(self, url: str, stirred: threading.Event | None = None) -> None:
        self.closed = False
        self._stirred = stirred or threading.Event()
        self._received: deque[str] = deque()
        self._unsent: asyncio.Queue[str | None] = asyncio.Queue()
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._talk(url))
        threading.Thread(target=self._run, daemon=True).start()

    def send(self, text: str) -> None:
        with suppress(RuntimeError):  # The connection has ended.
            self._loop.call_soon_threadsafe(self._unsent.put_nowait, text)

    def receive(self) -> str | None:
        return self._received.popleft() if self._received else None

    def close(self) -> None:
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._finish)

    def _finish(self) -> None:
        self._unsent.put_nowait(None)
        self._loop.call_later(FAREWELL_TIME, self._task.cancel)

    def _run(self) -> None:
        try:
            with suppress(aiohttp.ClientError, OSError, ValueError, asyncio.CancelledError):
                self._loop.run_until_complete(self._task)
        finally:
            self._loop.close()
            self.closed = True
            self._stirred.set()

    async def _talk(self, url: str) -> None:
        """Trying again would not mend these two faults, so they are told as a server's refusal."""
        try:
            await self._converse(url)
        except aiohttp.ClientConnectorCertificateError as error:
            self._refuse(f"The server's certificate is not trusted: {error.certificate_error}")
        except aiohttp.WSServerHandshakeError as error:
            if error.status == HTTPStatus.FORBIDDEN:
                self._refuse(NOT_ITS_NAME)

    def _refuse(self, reason: str) -> None:
        self._received.append(wire.write(TurnedAway(Cause.UNREACHABLE, reason)))

    async def _converse(self, url: str) -> None:
        patience = aiohttp.ClientTimeout(total=CONNECT_TIME)
        async with aiohttp.ClientSession(timeout=patience) as http, http.ws_connect(url) as socket:
            sending = asyncio.create_task(self._send_all(socket))
            try:
                async for message in socket:
                    if message.type is aiohttp.WSMsgType.TEXT:
                        self._received.append(message.data)
                        self._stirred.set()
            finally:
                sending.cancel()
                await asyncio.gather(sending, return_exceptions=True)

    async def _send_all(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        while (text := await self._unsent.get()) is not None:
            await socket.send_str(text)
        await socket.close()
