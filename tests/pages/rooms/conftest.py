from contextlib import ExitStack

import pytest

from tests.rooms.conftest import own_server, pytest_pycollect_makemodule, server  # noqa: F401


@pytest.fixture
def party(server, tmp_path):  # noqa: F811
    from tests.pages.rooms.party import Party  # It needs the web extra.

    with ExitStack() as stack:
        yield Party(server.url, tmp_path, stack)
