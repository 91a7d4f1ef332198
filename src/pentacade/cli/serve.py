"""`pentacade serve`."""

import io
from pathlib import Path

import click

from pentacade.browser.site.builder import make_site
from pentacade.browser.site.bytecode import Files
from pentacade.browser.site.downloads import SiteError
from pentacade.cli.common import json_flag, report
from pentacade.cli.site import pyodide_option
from pentacade.rooms import need_web
from pentacade.terminal.progress import progress_bar
from pentacade.terminal.streams import notify


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    metavar="N",
    help="The port. 0 picks a free one. [default: 8000]",
)
@click.option("--lan", is_flag=True, help="Let other devices on this network connect.")
@click.option(
    "--public-url",
    "public_urls",
    multiple=True,
    metavar="URL",
    help="The address of a proxy in front of this server. It may be given more than once.",
)
@click.option("--no-site", is_flag=True, help="Serve only rooms, for the window and the terminal.")
@pyodide_option
@json_flag
def serve(
    port: int,
    lan: bool,
    public_urls: tuple[str, ...],
    no_site: bool,
    pyodide: Path | None,
    as_json: bool,
) -> None:
    """Serve the arcade to browsers, and rooms to everyone.

    Only this computer can connect, unless --lan is given. Ctrl-C stops it.
    """
    need_web()
    from pentacade.browser.site.routes import site_routes
    from pentacade.rooms.server import app

    files = {} if no_site else _site_if_possible(pyodide)

    def ready(url: str) -> None:
        more = "Ctrl-C stops it." if lan else "For other devices, add --lan. Ctrl-C stops it."
        report(as_json, {"url": url, "site": bool(files)}, [f"Pentacade is at {url}", more])
        if lan and not as_json:
            click.echo(qr_code(url), nl=False)

    routes = site_routes(files) if files else []
    app.serve(port, lan=lan, public_urls=public_urls, routes=routes, ready=ready)


def _site_if_possible(pyodide: Path | None) -> Files:
    try:
        with progress_bar() as progress:
            return make_site(pyodide, progress)
    except SiteError as error:
        if pyodide:
            raise
        notify(f"{error} Until then, only rooms are served.")
        return {}


def qr_code(url: str) -> str:
    """Draw a QR code in text, white on black whatever the terminal's own colours."""
    import segno

    segno.make_qr(url).terminal(out := io.StringIO(), border=2, compact=True)
    lines = out.getvalue().splitlines()
    return "".join(f"{click.style(line, fg='bright_white', bg='black')}\n" for line in lines)
