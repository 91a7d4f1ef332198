import gc
import sys

import pytest

from pentacade.core import fast


@pytest.mark.parametrize(
    ("setting", "by_default", "wanted"),
    [("", True, True), ("", False, False), ("0", True, False), ("1", False, True)],
)
def test_the_setting_overrules_a_solvers_default(monkeypatch, setting, by_default, wanted):
    monkeypatch.setenv("PENTACADE_FAST", setting)
    monkeypatch.setattr(fast, "find_spec", lambda _: object())
    assert fast.wanted(by_default) is wanted
    monkeypatch.setattr(fast, "find_spec", lambda _: None)
    assert not fast.wanted(by_default)


def test_a_numba_that_will_not_load_is_done_without():
    with fast.starting_numba():
        raise ImportError("Numba needs an older NumPy")
    assert gc.isenabled()


def test_a_module_is_hidden_from_numba_only_while_it_starts(monkeypatch):
    monkeypatch.setattr(fast, "SCIPY_BLAS", "colorsys")
    monkeypatch.delitem(sys.modules, "colorsys", raising=False)
    with fast.starting_numba(), pytest.raises(ImportError):
        __import__("colorsys")
    loaded = __import__("colorsys")
    with fast.starting_numba():
        assert __import__("colorsys") is loaded
    assert sys.modules["colorsys"] is loaded
