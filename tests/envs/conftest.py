import os
from importlib.util import find_spec

import pytest

RL_EXTRA = ("gymnasium", "matplotlib", "pettingzoo")


class NeedsRl(pytest.Module):
    """Skips a whole file before it can fail to import Gymnasium."""

    def collect(self):
        if not (os.environ.get("CI") or all(map(find_spec, RL_EXTRA))):
            pytest.skip("The environments need the rl extra.", allow_module_level=True)
        return super().collect()


def pytest_pycollect_makemodule(module_path, parent):
    return NeedsRl.from_parent(parent, path=module_path)
