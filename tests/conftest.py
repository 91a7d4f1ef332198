import gc
import os
import random
import signal

import pytest
from hypothesis import settings

from pentacade.core import draws
from pentacade.storage import Store

pytest.register_assert_rewrite("tests.conformance")

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does: idle threads burn time
# A shell's background job ignores Ctrl-C, and so would the commands that the tests send it to.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    """Spare the garbage collector every search through the modules and the tests, which stay."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def shared_cache(tmp_path_factory):
    """Build each table and picture once for the whole run, parallel workers included."""
    base = tmp_path_factory.getbasetemp()
    run = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    os.environ.setdefault("PENTACADE_CACHE", str(run / "cache"))
    os.environ["PENTACADE_HOME"] = str(base / "home")
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):  # Or each new process would compile it all.
        os.environ["PYTHONPYCACHEPREFIX"] = str(run / "bytecode")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Give every test a data folder of its own."""
    monkeypatch.setenv("PENTACADE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def fixed_luck(monkeypatch):
    """Give games that have no seed the same ones in every run."""
    luck = random.Random(1)
    monkeypatch.setattr(draws, "SystemRandom", lambda: luck)


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PENTACADE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def store(home):
    with Store() as opened:
        yield opened
