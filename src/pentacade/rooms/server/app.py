"""The web application: rooms at `/rooms/CODE`, and beside them whatever routes it is given."""

import asyncio
import errno
import logging
import socket
import sys
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from aiohttp.typedefs import Handler

from pentacade.core.errors import PentacadeError
from pentacade.core.folders import data_folder
from pentacade.rooms import limits
from pentacade.rooms.links import CODE
from pentacade.rooms.server.addresses import LOOPBACK, Door, lan_address
from pentacade.rooms.server.connections import Connections
from pentacade.rooms.server.garbage import collect_as_memory_grows
from pentacade.rooms.server.hall import Hall
from pentacade.storage.rooms import InUse, RoomStore

BACKLOG = 1024  # After a restart, every device connects at once.
NO_SITE = """\
This Pentacade server has rooms, but no site to play them in a browser.
Join from the window, or with: pentacade join LINK
"""

log = logging.getLogger(__name__)


def serve(
    port: int,
    *,
    lan: bool = False,
    public_urls: Sequence[str] = (),
    routes: Iterable[web.AbstractRouteDef] = (),
    ready: Callable[[str], object],
) -> None:
    """Serve until interrupted. `ready` is given the address that players should use."""

    async def run() -> None:
        async with serving(port, lan=lan, public_urls=public_urls, routes=routes) as url:
            ready(url)
            await collect_as_memory_grows()

    allow_many_sockets()
    asyncio.run(run())


@asynccontextmanager
async def serving(
    port: int,
    *,
    lan: bool = False,
    public_urls: Sequence[str] = (),
    routes: Iterable[web.AbstractRouteDef] = (),
) -> AsyncIterator[str]:
    """Serve inside a block, which is given the server's own address."""
    door = Door(lan, public_urls)
    with _listen("0.0.0.0" if lan else LOOPBACK, port) as listener:
        port = listener.getsockname()[1]
        hall = Hall(_open_store(port))
        connections = Connections(hall)
        app = _application(door, connections, list(routes))
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        try:
            await runner.setup()
            await web.SockSite(runner, listener, backlog=BACKLOG).start()
            yield f"http://{_own_address(lan)}:{port}/"
        finally:
            connections.cut_all()
            await runner.cleanup()
            await hall.close()


def _application(
    door: Door, connections: Connections, routes: Sequence[web.AbstractRouteDef]
) -> web.Application:
    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        if objection := door.objection(request):
            raise web.HTTPForbidden(text=objection)
        return await handler(request)

    async def room(request: web.Request) -> web.StreamResponse:
        return await connections.attend(request, request.match_info["code"], door.sender(request))

    async def no_site(request: web.Request) -> web.Response:
        return web.Response(text=NO_SITE)

    app = web.Application(middlewares=[guard])
    app.add_routes([web.get(f"/rooms/{{code:{CODE.pattern}}}", room)])
    app.add_routes(routes or [web.get("/", no_site)])
    return app


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), backlog=BACKLOG)
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else "cannot be used here"
        raise PentacadeError(f"Port {port} {cause}. Give another with --port.") from None


def _own_address(lan: bool) -> str:
    address = lan_address() if lan else LOOPBACK
    if address is None:
        log.warning("This computer is on no network, so other devices cannot reach it yet.")
    return address or LOOPBACK


def _open_store(port: int) -> RoomStore:
    """A second server in one folder gets a file named after its port, and keeps to it."""
    own = data_folder() / f"rooms-{port}.db"
    if not own.exists():
        with suppress(InUse):
            return RoomStore(data_folder() / "rooms.db")
    return RoomStore(own)


def allow_many_sockets() -> None:
    """Raise the limit on open files, which often starts at 1,024 or less."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.CONNECTIONS
        if 0 <= soft < wanted:
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (min(wanted, hard) if hard > 0 else wanted, hard)
            )
