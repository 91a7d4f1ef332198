"""Solved tables: computed once, cached with a version and a checksum, and rebuilt if damaged."""

import hashlib
import io
import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pentacade.core.folders import cache_folder, write_whole
from pentacade.core.progress import Progress, unwatched

Arrays: TypeAlias = Mapping[str, NDArray[Any]]

CHECKSUM_BYTES = 32
KEPT_IN_MEMORY = 6  # tables

log = logging.getLogger(__name__)
_loaded: dict["SolverCache", Arrays] = {}


@dataclass(frozen=True)
class SolverCache:
    """Named arrays that take long to compute. Raise `version` when their meaning changes."""

    name: str
    version: int
    build: Callable[[Progress], Arrays] = field(compare=False)

    @property
    def path(self) -> Path:
        return cache_folder() / "tables" / f"{self.name}.v{self.version}.table"

    def load(self, progress: Progress = unwatched, fresh: bool = False) -> Arrays:
        """Return the arrays from memory or the cache, or else build and cache them."""
        arrays = None if fresh else _loaded.pop(self, None) or self._read()
        if arrays is None:
            arrays = self.build(progress)
            self._write(arrays)
        _loaded[self] = arrays
        if len(_loaded) > KEPT_IN_MEMORY:
            del _loaded[next(iter(_loaded))]
        return arrays

    def _checksum(self, payload: bytes) -> bytes:
        return hashlib.sha256(self.path.name.encode() + payload).digest()

    def _read(self) -> Arrays | None:
        try:
            content = self.path.read_bytes()
        except OSError:
            return None
        checksum, payload = content[:CHECKSUM_BYTES], content[CHECKSUM_BYTES:]
        if checksum != self._checksum(payload):
            log.warning("The saved table %s was damaged, so it is being rebuilt.", self.name)
            return None
        with np.load(io.BytesIO(payload), allow_pickle=False) as archive:
            return dict(archive)

    def _write(self, arrays: Arrays) -> None:
        archive = io.BytesIO()
        np.savez(archive, allow_pickle=False, **arrays)
        payload = archive.getvalue()
        write_whole(self.path, self._checksum(payload) + payload)
