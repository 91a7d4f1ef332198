"""Serves a site from memory. No request can name a file on the disk."""

from pathlib import PurePosixPath

from aiohttp import web
from aiohttp.typedefs import Handler

from pentacade.browser.site.builder import MANIFEST, SERVICE_WORKER
from pentacade.browser.site.bytecode import Files
from pentacade.browser.site.folder import LAB_PAGE, PAGE

TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".pack": "application/octet-stream",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
}
CHANGING = (PAGE, LAB_PAGE, MANIFEST, SERVICE_WORKER)


def site_routes(files: Files) -> list[web.RouteDef]:
    """Give each of the site's files a route."""
    names = {"/": PAGE} | {f"/{name}": name for name in files}
    return [web.get(path, _sender(name, files[name])) for path, name in names.items()]


def _sender(name: str, content: bytes) -> Handler:
    headers = {
        "Content-Type": TYPES[PurePosixPath(name).suffix],
        "Cache-Control": "no-cache" if name in CHANGING else "max-age=31536000, immutable",
        "X-Content-Type-Options": "nosniff",
    }

    async def send(_: web.Request) -> web.Response:
        return web.Response(body=content, headers=headers)

    return send
