import os
from importlib.util import find_spec

import pytest

from pentacade.rooms import WEB_EXTRA
from tests.rooms.steady import steady


class NeedsWeb(pytest.Module):
    """Skips a whole file before it can fail to import aiohttp."""

    def collect(self):
        if not (os.environ.get("CI") or all(map(find_spec, WEB_EXTRA))):
            pytest.skip("Rooms need the web extra.", allow_module_level=True)
        return super().collect()


def pytest_pycollect_makemodule(module_path, parent):
    return NeedsWeb.from_parent(parent, path=module_path)


@pytest.fixture(autouse=True)
def steady_rooms(monkeypatch):
    steady(monkeypatch)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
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
