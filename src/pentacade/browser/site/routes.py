"""Serves a built site: its own files by name, and nothing else."""

from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from pentacade.browser.site.builder import MANIFEST, SERVICE_WORKER
from pentacade.browser.site.folder import PAGE, own_files

TYPES = {  # Some systems would call a script plain text, which a browser refuses to run.
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
}
CHANGING = (PAGE, MANIFEST, SERVICE_WORKER)


def add_site(app: web.Application, folder: Path) -> None:
    """Give each of the site's files a route."""
    app.router.add_get("/", _sender(folder, PAGE))
    for name in own_files(folder):
        app.router.add_get(f"/{name}", _sender(folder, name))


def _sender(folder: Path, name: str) -> Handler:
    headers = {
        "Content-Type": TYPES.get(Path(name).suffix, "application/octet-stream"),
        "Cache-Control": "no-cache" if name in CHANGING else "max-age=31536000, immutable",
        "X-Content-Type-Options": "nosniff",
    }

    async def send(_: web.Request) -> web.FileResponse:
        return web.FileResponse(folder / name, headers=headers)

    return send
