"""Playing together from separate devices. Start at `client.RoomClient`, or at `server.app`.

Only `socket` and `server` need aiohttp and threads. The rest runs in a browser too.
"""

from importlib.util import find_spec

from pentacade.core.errors import PentacadeError

WEB_EXTRA = "aiohttp", "ifaddr", "segno"


def need_web() -> None:
    """Raise, saying what to install, unless this computer can serve and join rooms."""
    if not all(map(find_spec, WEB_EXTRA)):
        raise PentacadeError('This needs the web extra. In the project, run: pip install ".[web]"')
