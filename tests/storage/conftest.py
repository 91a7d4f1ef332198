from functools import cache

import pytest

from pentacade.storage import Store, database, values
from tests.storage.family import HEALTHY, fill

replayed = cache(values.replayed)


@pytest.fixture
def replay_each_record_once(monkeypatch):
    """Most of a merge is playing the records through, and the same text gives the same game."""
    monkeypatch.setattr(values, "replayed", replayed)


@pytest.fixture
def file(home):
    return home / "pentacade.db"


@pytest.fixture(scope="session")
def healthy(tmp_path_factory):
    """A database of 50 games. Never change it."""
    path = tmp_path_factory.mktemp("healthy") / "pentacade.db"
    with Store(path) as store:
        fill(store, HEALTHY)
        store.add_profile("Gran")
        store.remember("profile", "Ben")
    return path


@pytest.fixture
def short_waits(monkeypatch):
    for name in ("PLAY_WAIT", "COMMAND_WAIT", "LAST_WAIT"):
        monkeypatch.setattr(database, name, 0.01)
