"""The `fast` extra: when Numba is used, and how it is loaded. Nothing may require it."""

import gc
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from typing import TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., object])

# Numba would load SciPy for this, which the solvers never use, and add a sixth to their time.
SCIPY_BLAS = "scipy.linalg.cython_blas"


def wanted(by_default: bool) -> bool:
    """Say whether to use Numba: it must be installed, and `PENTACADE_FAST` has the last word."""
    asked = {"0": False, "1": True}.get(os.environ.get("PENTACADE_FAST", ""), by_default)
    return asked and find_spec("numba") is not None


@contextmanager
def starting_numba() -> Iterator[None]:
    """Import and first call compiled code in this block, which is left if Numba will not load."""
    # Numba starts up by making a great many objects that live for ever. Searching them for garbage,
    # over and over, would take longer than solving a game.
    gc.disable()
    try:
        # It refuses to load beside a NumPy newer than it knows.
        with suppress(ImportError), _hidden(SCIPY_BLAS):
            yield
    finally:
        gc.freeze()
        gc.enable()


@contextmanager
def _hidden(module: str) -> Iterator[None]:
    """Make a module's import fail for now, unless it is loaded already."""
    modules = cast("dict[str, object]", sys.modules)
    modules.setdefault(module, None)
    try:
        yield
    finally:
        if modules[module] is None:
            del modules[module]


def compiled(function: Function) -> Function:
    """Compile a function on first use, and keep the machine code if there is a place for it."""
    import numba

    options = {"error_model": "numpy", "fastmath": {"nnan", "nsz"}}  # No reordering of sums.
    try:
        return cast("Function", numba.njit(cache=True, **options)(function))
    except RuntimeError:  # Numba found no folder that it could write to.
        return cast("Function", numba.njit(**options)(function))
