from contextlib import ExitStack

import pytest

from tests.rooms.conftest import (  # noqa: F401
    own_server,
    pytest_pycollect_makemodule,
    server,
    steady_rooms,
)


@pytest.fixture
def party(server, tmp_path):  # noqa: F811
    from tests.pages.rooms.party import Party  # It needs the web extra.

    with ExitStack() as stack:
        yield Party(server.url, tmp_path, stack)
