"""`pentacade serve`, as a browser meets it."""

import re
from urllib.error import HTTPError

import pytest

from tests.cli.test_site import fetch, served


def test_it_serves_no_file_outside_the_site(site_folder):
    with served() as server:
        assert server["url"].startswith("http://127.0.0.1:")
        for path in "pyproject.toml", "../pyproject.toml", "%2e%2e/pyproject.toml":
            with pytest.raises(HTTPError, match="404"):
                fetch(server["url"] + path)


def test_a_phone_opens_a_room_plays_in_it_and_has_its_seat_after_a_reload(chromium):
    with served() as server, chromium.device() as device:
        tab = device.open(server["url"]).tap("Pig").tap("Play in a room")
        tab.page.get_by_label("Your name").fill("<b>Zoë")
        tab.tap("Open the room").tap("Add a computer").tap("Easy").assert_accessible()
        assert "<b>Zoë (Host)" in tab.description
        assert re.search("#room=[A-Z]{6}$", tab.page.url)
        tab.tap("Start with 2").tap("Roll")
        tab.until("pentacade.tab.app.scene.match.steps.length > 1")
        tab.reload().area("Room")
        assert tab.python("list(app.scene.here)") == [0]
        assert tab.python("len(app.scene.match.steps)") > 1
