"""`pentacade serve`, as a browser meets it."""

from urllib.error import HTTPError

import pytest

from tests.cli.test_site import fetch, served

OPEN_A_ROOM = """
from pentacade import catalog
from pentacade.core.players import Player
from pentacade.rooms import links
from pentacade.rooms.client import RoomClient
from pentacade.rooms.messages import Setup
setup = Setup("pig", dict(catalog.find("pig").settle({})))
link = links.new_link(app.platform.address)
client = RoomClient(app.platform.connect, arcade.store, link, Player("Zoë"), opens=setup)
def members():
    client.poll()
    return client.state and " ".join(member.player.name for member in client.state.members)
"""


def test_it_serves_the_site_and_rooms_and_no_other_file(chromium):
    with served() as server, chromium.device() as device:
        assert server["url"].startswith("http://127.0.0.1:")
        tab = device.open(server["url"])
        tab.python(OPEN_A_ROOM)
        assert tab.until("pentacade.python.runPython('members()')") == "Zoë"
        for path in "pyproject.toml", "../pyproject.toml", "%2e%2e/pyproject.toml":
            with pytest.raises(HTTPError, match="404"):
                fetch(server["url"] + path)
