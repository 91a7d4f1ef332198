import gc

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
