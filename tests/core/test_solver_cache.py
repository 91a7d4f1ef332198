import numpy as np
import pytest

from pentacade.core import solver_cache
from pentacade.core.solver_cache import SolverCache


@pytest.fixture
def builds(empty_cache):
    return []


def load(builds, version=1, **how):
    """Load a table as a new process would."""

    def build(progress):
        builds.append(version)
        return {"squares": np.arange(100) ** 2}

    table = SolverCache("squares", version, build)
    solver_cache._loaded.pop(table, None)
    assert table.load(**how)["squares"][7] == 49
    return table


def test_a_table_is_computed_once(builds):
    load(builds)
    load(builds)
    assert builds == [1]


def test_a_new_version_or_a_fresh_load_computes_it_again(builds):
    load(builds)
    load(builds, version=2)
    load(builds, version=2, fresh=True)
    assert builds == [1, 2, 2]


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[:-9], lambda b: b[:400] + b"\xff" + b[401:]]
)
def test_a_damaged_table_is_rebuilt_and_says_so(builds, damage, caplog):
    path = load(builds).path
    path.write_bytes(damage(path.read_bytes()))
    load(builds)
    load(builds)
    assert builds == [1, 1]
    assert caplog.text.count("damaged") == 1


def test_a_cache_that_cannot_be_written_costs_only_time(builds, empty_cache):
    empty_cache.write_text("a file where the folder should be")
    load(builds)
    load(builds)
    assert builds == [1, 1]
