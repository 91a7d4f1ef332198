"""The `pentacade` command."""

import errno
import gc
import logging
import os
import sys
from pathlib import Path

from pentacade.cli.exits import UNWRITTEN, mistakes_as_messages
from pentacade.terminal.streams import Notices, notify, prepare_streams

HOME = ("~/", "~\\")
COMPLETING = "_PENTACADE_COMPLETE"  # A shell sets this, and gives no arguments, to ask Click.


def _arguments() -> list[str]:
    """Expand `~/` where the shell does not. Left to Click, `~Zed` and `*` would be paths too."""
    if sys.platform != "win32":
        return sys.argv[1:]
    return [str(Path.home()) + a[1:] if a.startswith(HOME) else a for a in sys.argv[1:]]


def main() -> None:
    """Run the command line."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's idle threads only burn time here.
    prepare_streams()
    logging.getLogger("pentacade").addHandler(Notices())
    try:
        if sys.argv[1:] or COMPLETING in os.environ:
            from pentacade.cli.group import pentacade

            pentacade(_arguments(), prog_name="pentacade")
        else:
            _open_lobby()
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        notify("Error: The output cannot be written, because the disk is full.")
        sys.stdout = None  # Or Python would try again as it exits.
        sys.exit(UNWRITTEN)


def _open_lobby() -> None:
    """Open the lobby without waiting for Click, which would have nothing to read."""
    gc.disable()  # Starting makes no garbage. The window turns this on after its first frame.
    with mistakes_as_messages():
        from pentacade.window.launch import open_lobby

        open_lobby()
