"""The little that the lobby needs of a game, which it can have without loading the game."""

import sys
from pathlib import Path
from typing import NamedTuple


class Listing(NamedTuple):
    """A game's folder holds one in its `__init__.py`, as `LISTING`."""

    package: str
    """The folder's `__name__`, whose last part is the game's id."""
    title: str
    tagline: str
    """The few words under its stall."""
    accent: str
    """Its colour, as `#RRGGBB`."""

    @property
    def id(self) -> str:
        return self.package.rpartition(".")[2]

    @property
    def folder(self) -> Path:
        """Where its `art` and `sounds` are."""
        return Path(sys.modules[self.package].__path__[0])
