"""`pentacade site`."""

from pathlib import Path

import click

from pentacade.browser.site.builder import build_site
from pentacade.cli.common import json_flag, report
from pentacade.core.words import printable
from pentacade.terminal.progress import progress_bar

pyodide_option = click.option(
    "--pyodide",
    type=click.Path(path_type=Path),
    envvar="PENTACADE_PYODIDE",
    metavar="FOLDER",
    help="Take Pyodide from this folder, instead of fetching it with npm.",
)


@click.command()
@click.argument("folder", type=click.Path(readable=False, path_type=Path))
@pyodide_option
@json_flag
def site(folder: Path, pyodide: Path | None, as_json: bool) -> None:
    """Build the arcade as a static site, for any web host.

    The folder must be new or empty, or hold an earlier build.
    """
    with progress_bar() as progress:
        size = build_site(folder, pyodide, progress)
    lines = [f"Built the site in {printable(str(folder))} ({size / 1e6:.1f} MB)."]
    report(as_json, {"folder": str(folder), "bytes": size}, lines)
