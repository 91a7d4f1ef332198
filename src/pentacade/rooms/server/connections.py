"""One WebSocket from its opening to its end."""

import asyncio
from collections import Counter
from contextlib import suppress

from aiohttp import WSMsgType, web

from pentacade.rooms import limits, messages, wire
from pentacade.rooms.messages import Cause, Ping
from pentacade.rooms.server.hall import Hall
from pentacade.rooms.server.visitor import Refusal, Visitor

HEARTBEAT = 8.0  # Seconds of silence before a ping. Half as long again, and the device is away.
FAREWELL_TIME = 2.0  # seconds
INCOMING = messages.Command | Ping
PING = wire.write(Ping())


class Outbox:
    """Sends in the background, so that a device that does not read holds nobody up."""

    def __init__(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        self._request, self._socket = request, socket
        self._letters: asyncio.Queue[str | None] = asyncio.Queue()
        self._backlog = 0
        self.sending = asyncio.create_task(self._send_all())

    def put(self, letter: str | None) -> None:
        self._backlog += len(letter or "")
        if self._backlog <= limits.BACKLOG:
            self._letters.put_nowait(letter)
        else:
            self.cut()  # It can connect again, and is then sent only how things stand.

    def cut(self) -> None:
        if self._request.transport:
            self._request.transport.abort()

    async def _send_all(self) -> None:
        with suppress(ConnectionError):
            while (letter := await self._letters.get()) is not None:
                await self._socket.send_str(letter)
                self._backlog -= len(letter)
            await self._socket.close()


class Connections:
    """Carries messages between sockets and a hall, within the limits."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._counts = Counter[str]()
        self._outboxes: set[Outbox] = set()

    def cut_all(self) -> None:
        for outbox in self._outboxes:
            outbox.cut()

    async def attend(self, request: web.Request, code: str, address: str) -> web.StreamResponse:
        # Compression would cost each connection more memory than all the rest of it.
        socket = web.WebSocketResponse(
            timeout=FAREWELL_TIME, heartbeat=HEARTBEAT, compress=False, max_msg_size=limits.MESSAGE
        )
        await socket.prepare(request)
        self._outboxes.add(outbox := Outbox(request, socket))
        self._counts[address] += 1
        try:
            self._check_space(address)
            await self._converse(socket, code, Visitor(address, outbox.put))
        except Refusal as refusal:
            outbox.put(wire.write(refusal.message))
        finally:
            self._counts[address] -= 1
            if not self._counts[address]:
                del self._counts[address]
            self._outboxes.remove(outbox)
            outbox.put(None)
            _, stuck = await asyncio.wait([outbox.sending], timeout=FAREWELL_TIME)
            if stuck:
                outbox.sending.cancel()
                outbox.cut()
        return socket

    def _check_space(self, address: str) -> None:
        if len(self._outboxes) > limits.CONNECTIONS:
            raise Refusal(Cause.LIMIT, f"This server is full, at {limits.CONNECTIONS:,} devices.")
        if self._counts[address] > limits.CONNECTIONS_AN_ADDRESS:
            most = limits.CONNECTIONS_AN_ADDRESS
            raise Refusal(Cause.LIMIT, f"At most {most:,} devices can connect from one address.")

    async def _converse(self, socket: web.WebSocketResponse, code: str, visitor: Visitor) -> None:
        try:
            async with asyncio.timeout(limits.GREETING_TIME):
                text = await _receive(socket, visitor)
        except TimeoutError:
            raise Refusal(Cause.PACE, "The connection was too slow to open.") from None
        if text is None:
            return
        room = await self._hall.greet(code, visitor, text)
        try:
            while (text := await _receive(socket, visitor)) is not None:
                command = wire.build(wire.parse(text), INCOMING)
                if isinstance(command, Ping):
                    visitor.deliver(PING)
                elif visitor in room.visitors:
                    room.obey(visitor, command)
                    self._hall.stir(code)
        except wire.Unreadable as error:
            raise Refusal(Cause.INVALID, str(error)) from None
        finally:
            room.exit(visitor)
            self._hall.stir(code)


async def _receive(socket: web.WebSocketResponse, visitor: Visitor) -> str | None:
    """Return the next message, or None at the end. One too large ends it, with code 1009."""
    message = await socket.receive()
    if message.type is WSMsgType.BINARY:
        raise Refusal(Cause.INVALID, "Messages are text.")
    if message.type is not WSMsgType.TEXT:
        return None
    text: str = message.data
    if not visitor.messages.take(1 + len(text) // limits.SHARE):
        most = limits.MESSAGES.per_second
        raise Refusal(Cause.PACE, f"A device may send at most {most} messages a second.")
    return text
