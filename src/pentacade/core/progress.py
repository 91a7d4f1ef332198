"""How long work reports its progress."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[str, float], None]
"""Called with what is being done, and the fraction of it that is finished."""


def unwatched(task: str, fraction: float) -> None:
    """Take a progress report that nobody is waiting for."""
