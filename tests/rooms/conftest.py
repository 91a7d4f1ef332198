import os

import pytest


@pytest.fixture(scope="session", autouse=True)
def web_extra():
    if not os.environ.get("CI"):
        for name in ("aiohttp", "ifaddr"):
            pytest.importorskip(name, reason="Rooms need the web extra")


@pytest.fixture(scope="session")
def server(web_extra, tmp_path_factory):
    """One server for most tests, so that its worker starts only once."""
    from tests.rooms.servers import ThreadServer

    with ThreadServer(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    from tests.rooms.servers import ThreadServer

    with ThreadServer(tmp_path / "server") as running:
        yield running


@pytest.fixture
def house(server, tmp_path):
    from tests.rooms.devices import House

    with House(server.url, tmp_path) as devices:
        yield devices


@pytest.fixture
def own_house(own_server, tmp_path):
    from tests.rooms.devices import House

    with House(own_server.url, tmp_path) as devices:
        yield devices
