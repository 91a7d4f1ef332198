import os

import pytest

from tests.browser.driver import Chromium, hosted, missing, quick_site


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "site_folder" in item.fixturenames:
            item.add_marker("browser")


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, shared_cache):
    if reason := missing():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return quick_site(tmp_path_factory.mktemp("host") / "class" / "arcade")


@pytest.fixture(scope="session")
def site(site_folder):
    """The site's address: a sub-path of a plain static host."""
    with hosted(site_folder.parent.parent) as address:
        yield f"{address}class/arcade/"


@pytest.fixture(scope="session")
def chromium(site_folder):
    with Chromium() as running:
        yield running


@pytest.fixture
def phone(chromium, site):
    """A new phone with the lobby open. Any console error, or request to another host, fails."""
    with chromium.device() as device:
        yield device.open(site)
