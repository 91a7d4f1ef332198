"""How a command ends when it could not do its work."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from pentacade.core.errors import PentacadeError
from pentacade.terminal.streams import notify

UNWRITTEN, BAD_INPUT, INTERRUPTED = 1, 2, 130  # exit codes


@contextmanager
def mistakes_as_messages() -> Iterator[None]:
    """End with a message and an exit code, and never a traceback, on a mistake or Ctrl-C."""
    try:
        yield
    except PentacadeError as error:
        notify(f"Error: {error}")
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        notify()
        sys.exit(INTERRUPTED)
